import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/lib/shell.js';
import { load } from '../../wasm/js/index.js';
import { execute, output, scratchFolder } from '../support/scratch.js';

const undercroft = await load();
const command = (args) => [process.execPath, join(root, 'wasm/cli/main.js'), ...args.split(' ')];
const EDITS = '[{"op":"add","beside":0}]';

const recipe = undercroft.compile(undercroft.preset('keep@1'));
const dungeon = recipe.generate({ seed: 7 });
const edited = (seed) => recipe.edit(dungeon, JSON.parse(EDITS), { seed });
const OWN = { generator: 'cyclic', name: 'Mine' };
const ownDungeon = undercroft.compile(OWN).generate({ seed: 1 });
const cwd = scratchFolder({
  'keep.json': JSON.stringify(dungeon, null, 2),
  'edits.json': EDITS,
  'own.json': JSON.stringify(ownDungeon),
  'config.json': JSON.stringify(OWN),
  'bad.json': '{ "generator": "cyclik" }',
});
const printed = (args, input) => output(command(args), { cwd, input });

test("a preset's file or a link is edited by a list that is inline, in a file or piped", () => {
  assert.deepEqual(JSON.parse(printed(`edit keep.json --edits ${EDITS} --seed 3`)), edited(3));
  assert.deepEqual(JSON.parse(printed(`edit ${undercroft.toLink(dungeon, recipe)} --edits edits.json`)), edited(0));
  const link = printed('edit keep.json --edits - --format link', EDITS.slice(1, -1));
  assert.deepEqual(undercroft.readLink(link.trim()).dungeon, edited(0));
});

test('any other file takes its config, and comes out in any format', () => {
  printed('edit own.json --config config.json --edits edits.json --out own.svg');
  assert.match(readFileSync(join(cwd, 'own.svg'), 'utf8'), /<svg/);
  assert.equal(printed('open own.json --config config.json --format link').trim(), undercroft.toLink(ownDungeon, OWN));
});

test('a dungeon is written as a config', () => {
  const written = (args) => JSON.parse(printed(`${args} --format config`));
  assert.deepEqual(written('generate keep@1 --seed 7'), undercroft.toConfig(dungeon, recipe));
  assert.deepEqual(written('edit keep.json --edits edits.json'), undercroft.toConfig(edited(0), recipe));
  assert.deepEqual(written('open own.json'), undercroft.toConfig(ownDungeon));
});

test('what is wrong is named, and no input is replaced', () => {
  const cases = [
    ['edit keep.json', 2, /needs --edits/],
    ['edit - --edits -', 2, /only one input/],
    ['edit own.json --edits edits.json', 2, /--config/],
    ['edit own.json --edits edits.json --config bad.json', 1, /^bad.json:1:\d+: /],
    ['edit keep.json --edits [{', 1, /--edits is not JSON/],
    ['edit keep.json --edits [{"op":"remove","room":999}]', 1, /at \/0\/room/],
    ['edit keep.json --edits edits.json --out edits.json', 1, /edits.json/],
    ['edit own.json --edits edits.json --config config.json --out config.json', 1, /config.json/],
    [`edit ${undercroft.toLink(dungeon, null, { player: true })} --edits edits.json`, 1, /player's link/],
  ];
  for (const [args, expected, message] of cases) {
    const { status, stdout, stderr } = execute(command(args), { cwd, input: '' });
    assert.match(stderr, message);
    assert.deepEqual({ status, stdout }, { status: expected, stdout: '' }, args);
  }
  assert.equal(readFileSync(join(cwd, 'edits.json'), 'utf8'), EDITS);
});
