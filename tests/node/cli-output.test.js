// What the command line does when its output is cut short, interrupted or hard to name.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { root } from '../../scripts/lib/shell.js';
import { HEAVY_CONFIGS, hopeless } from '../support/heavy-configs.js';

const MAIN = join(root, 'wasm/cli/main.js');
const run = (args, options) => spawnSync(process.execPath, [MAIN, ...args], { encoding: 'utf8', ...options });
const posix = { skip: process.platform === 'win32' };

function newFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), 'undercroft-'));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

test('a short write fails the command', posix, (t) => {
  for (const output of ['> cut.json', '--out whole.json']) {
    const cwd = newFolder(t);
    const script = `trap "" XFSZ; ulimit -f 4; "$0" "$1" generate crypt ${output}`;
    const { status, stderr } = spawnSync('sh', ['-c', script, process.execPath, MAIN], { cwd, encoding: 'utf8' });
    assert.match(stderr, /can't write .*past the size/);
    assert.deepEqual([status, readdirSync(cwd).filter((name) => name !== 'cut.json')], [1, []]);
  }
});

test('Ctrl-C ends a search at once, and leaves the files as they were', posix, async (t) => {
  const cwd = newFolder(t);
  writeFileSync(join(cwd, 'config.json'), JSON.stringify(hopeless));
  writeFileSync(join(cwd, 'old.dot'), 'old');
  // The third seed never ends.
  const child = spawn(process.execPath, [MAIN, ...'generate config.json --seed 1 --count 3 --out old.dot'.split(' ')], {
    cwd,
  });
  t.after(() => child.kill('SIGKILL'));
  await setTimeout(1500);
  child.kill('SIGINT');
  assert.deepEqual(await once(child, 'exit', { signal: AbortSignal.timeout(30000) }), [null, 'SIGINT']);
  assert.deepEqual(
    [readdirSync(cwd).sort(), readFileSync(join(cwd, 'old.dot'), 'utf8')],
    [['config.json', 'old.dot'], 'old'],
  );
});

test('different seeds get different files, even where case and accents are ignored', (t) => {
  const cwd = newFolder(t);
  const seeds = ['a b', 'a?b', 'a_b', 'A_b', '\u00c5', '\u212b', `${'x'.repeat(40)}1`, `${'x'.repeat(40)}2`];
  for (const seed of seeds) run(['generate', 'keep', '--seed', seed, '--out', './'], { cwd });
  assert.equal(new Set(readdirSync(cwd).map((name) => name.normalize().toLowerCase())).size, seeds.length);
});

test("players' files and opened links don't replace each other in a folder, and only the latter tell the seed", (t) => {
  const cwd = newFolder(t);
  const svgInto = (out, ...args) => assert.equal(run([...args, '--format', 'svg', '--out', out], { cwd }).status, 0);
  for (const seed of ['unguessable', 'unknown']) {
    svgInto('players/', 'generate', 'crypt', '--seed', seed, '--player');
    run(['generate', 'keep', '--seed', seed, '--out', `${seed}.json`], { cwd });
    svgInto('players/', 'open', `${seed}.json`, '--player');
    svgInto('links/', 'open', run(['generate', 'keep', '--seed', seed, '--format', 'link']).stdout.trim());
  }
  assert.match(readdirSync(join(cwd, 'players')).join(' '), /^(player1-[\da-f]{8}\.svg ?){4}$/);
  assert.deepEqual(readdirSync(join(cwd, 'links')).sort(), ['dungeon-unguessable.svg', 'dungeon-unknown.svg']);
});

test('generate sets the area', () => {
  const { stdout } = run('generate forest --encounter wights --modifier mist --modifier hail'.split(' '));
  assert.deepEqual(JSON.parse(stdout).area, { encounter: 'wights', modifiers: ['mist', 'hail'] });
});

test('open says how to raise the allowance of a large link, and takes it', () => {
  const input = run(['generate', '-', '--format', 'link'], { input: JSON.stringify(HEAVY_CONFIGS.passes) }).stdout;
  const refused = run(['open', '-'], { input });
  assert.deepEqual([refused.status, refused.stdout], [1, '']);
  assert.match(refused.stderr, /--allowance/);
  assert.equal(JSON.parse(run(['open', '-', '--allowance', '20'], { input }).stdout).rooms.length, 2);
});
