import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { load } from 'undercroft';
import { root } from '../../scripts/lib/shell.js';
import { output, scratchFolder } from '../support/scratch.js';

/** A new repository with the checkout's files as they are now, committed or not. */
function snapshot() {
  const folder = scratchFolder();
  output(['git', 'init', '--bare', folder]);
  const git = [
    'git',
    `--git-dir=${folder}`,
    `--work-tree=${root}`,
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@localhost',
  ];
  output([...git, 'add', '--all'], { cwd: root });
  output([...git, 'commit', '--no-gpg-sign', '--no-verify', '--message', 'Snapshot'], { cwd: root });
  return folder;
}

test('the package builds itself when it is installed from a git URL', async () => {
  const cwd = scratchFolder({ 'package.json': '{}' });
  output(['npm', 'install', '--no-audit', '--prefer-offline', `git+${pathToFileURL(snapshot())}`], { cwd });
  const printed = output([join(cwd, 'node_modules/.bin/undercroft'), 'generate', 'crypt', '--seed', '42']);
  const undercroft = await load();
  assert.deepEqual(JSON.parse(printed), undercroft.compile(undercroft.preset('crypt')).generate({ seed: 42 }));
});
