import assert from 'node:assert/strict';
import { chmodSync, cpSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { root } from '../../scripts/lib/shell.js';
import { execute, output, scratchFolder } from '../support/scratch.js';

const node = (script) => [process.execPath, '--input-type=module', '--eval', script];

/** A folder of shell scripts, given as { name: commands }. */
function programs(scripts) {
  const folder = scratchFolder(
    Object.fromEntries(Object.entries(scripts).map(([name, text]) => [name, `#!/bin/sh\n${text}`])),
  );
  for (const name of Object.keys(scripts)) chmodSync(join(folder, name), 0o755);
  return folder;
}

test('in a fresh clone, set-up gets the npm packages once, and before it imports any', () => {
  const cwd = scratchFolder();
  for (const name of ['scripts', 'package.json', 'package-lock.json']) {
    cpSync(join(root, name), join(cwd, name), { recursive: true });
  }
  const stubs = programs({ npm: `echo "npm $1"; ln -s '${join(root, 'node_modules')}' node_modules` });
  const script = "import './scripts/lib/package.js'; import './scripts/lib/criterion.js';";
  const visit = () => execute(node(script), { cwd, env: { PATH: stubs + delimiter + process.env.PATH } });
  const [first, second] = [visit(), visit()];
  assert.deepEqual([first.status, first.stderr], [0, 'undercroft: installing npm packages\nnpm ci\n']);
  assert.deepEqual([second.status, second.stderr], [0, '']);
});

test('on a mock of Windows, a batch file is found by its bare name and started through the shell', () => {
  const folder = programs({ 'emcmake.BAT': '', 'cmd.exe': 'echo "$@"' });
  const script = `Object.defineProperty(process, 'platform', { value: 'win32' });
    const { capture, which } = await import('${pathToFileURL(join(root, 'scripts/lib/shell.js'))}');
    console.log(which('emcmake'));
    console.log(capture(['emcmake', 'cmake']).stdout);`;
  const env = { PATH: folder, PATHEXT: '.BAT', comspec: join(folder, 'cmd.exe') };
  const [found, command] = output(node(script), { env }).split('\n');
  assert.equal(found, join(folder, 'emcmake.BAT'));
  assert.match(command, /\/c .*emcmake.*"cmake/);
});
