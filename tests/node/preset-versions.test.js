// A version may follow a preset's name wherever one is taken. tests/core/preset_versions.c has presets that improved.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { load } from 'undercroft';
import { load as loadLean } from 'undercroft/generate';

const undercroft = await load();
const fileOf = (name) => readFileSync(new URL(import.meta.resolve(`undercroft/presets/${name}.json`)), 'utf8');
const main = fileURLToPath(new URL('../../wasm/cli/main.js', import.meta.url));
const command = (...args) => spawnSync(process.execPath, [main, ...args], { encoding: 'utf8' });
const firstCrypt = undercroft.compile(undercroft.preset('crypt@1')).generate({ seed: 1 });

test('the package has a file for each preset, and for its first version', () => {
  for (const name of undercroft.presets.flatMap((preset) => [preset, `${preset}@1`])) {
    assert.equal(fileOf(name), undercroft.presetText(name), name);
  }
});

test('a version that does not exist is refused, with the newest that does', () => {
  assert.throws(() => undercroft.preset('crypt@999'), { code: 'invalid', message: /newest is "crypt@\d+"/ });
});

test('a short share link takes a version', () => {
  assert.deepEqual(undercroft.openLink('#preset=crypt@1&seed=1').dungeon, firstCrypt);
});

test('the command line takes a version', () => {
  assert.equal(command('presets', 'crypt@1').stdout, undercroft.presetText('crypt@1'));
  assert.deepEqual(JSON.parse(command('generate', 'crypt@1', '--seed', '1').stdout), firstCrypt);
  for (const verb of ['presets', 'check']) {
    const { status, stderr } = command(verb, 'crypt@999');
    assert.equal(status, 1);
    assert.match(stderr, /^undercroft: .*newest is "crypt@\d+"\.\n$/);
  }
});

test('a landmark takes a version, in the lean generator too', async () => {
  const config = undercroft.preset('forest@1');
  config.templates['cave mouth'].landmark.config = 'cave@1';
  const lean = await loadLean();
  const dungeon = lean.compile(config).generate({ seed: 1 });
  assert.ok(dungeon.rooms.some(({ landmark }) => landmark?.config === 'cave@1'));
  assert.deepEqual(dungeon, undercroft.compile(config).generate({ seed: 1 }));
  config.templates['cave mouth'].landmark.config = 'cave@999';
  assert.throws(() => lean.compile(config), { code: 'invalid' });
});
