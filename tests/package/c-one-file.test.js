// The C library as one file, and its typed access to a dungeon, through a program that is built from that file.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { load } from 'undercroft';
import { root } from '../../scripts/lib/shell.js';
import { output, scratchFolder } from '../support/scratch.js';

const build = scratchFolder();
output(['cmake', '-S', root, '-B', build]);
output(['cmake', '--build', build, '--target', 'undercroft_one_file']);
const cwd = join(build, 'one-file');
const source = join(root, 'tests/package/read-dungeon.c');
output(['cc', '-Wall', '-Werror', '-I.', source, 'undercroft.c', '-lcjson', '-lm', '-o', 'read-dungeon'], { cwd });

const undercroft = await load();
const SEEDS = ['1', '2', '3', '4', '5', '地下聖堂'];

/** Has `data` wherever it may stand, and the other fields that no preset is sure to have. */
const furnished = {
  generator: 'topology',
  data: { of: 'dungeon' },
  templates: {
    hall: { size: [5, 5], data: { of: 'template' }, doors: { type: 'arch', data: { of: 'door' } } },
  },
  pools: { Hall: ['hall'], 'Room.Boss': ['hall'], 'Room.Junction': ['hall'], 'Room.RemnantRealm': ['hall'] },
  topology: {
    remnant: { chance: 1 },
    standard: [
      {
        name: 'three',
        nodes: [
          { id: 'in', role: 'start', slot: 'Hall', data: [1, null] },
          { id: 'between', slot: 'Hall' },
          { id: 'out', role: 'terminal', slot: 'Hall' },
        ],
        edges: [{ from: 'in', to: 'between', data: 'link' }, ['between', 'out']],
      },
    ],
  },
};

furnished.topology.hq = structuredClone(furnished.topology.standard);
furnished.topology.hq[0].nodes[2].slot = 'Room.Boss';

const parseTyped = (line) => JSON.parse(line, (key, item) => (key === 'configJson' ? JSON.parse(item) : item));
const withoutNulls = (value) => JSON.parse(JSON.stringify(value), (_, item) => item ?? undefined);

/** All of a dungeon's JSON, less how it was made and what other headers give. A new field must be in C or named here. */
function expectedInC(dungeon) {
  const expected = { fields: [], modifiers: [], ...structuredClone(dungeon) };
  for (const field of ['format', 'attempts', 'floors', 'tiles', 'configs']) delete expected[field];
  for (const layer of expected.fill) for (const field of ['radius', 'border', 'enclosedGaps']) delete layer[field];
  if (expected.remnant?.skipped) delete expected.remnant;
  for (const { landmark } of expected.rooms.filter((room) => room.landmark)) {
    landmark.version ??= 1;
    landmark.configJson =
      dungeon.configs?.[landmark.config] ?? undercroft.preset(`${landmark.config}@${landmark.version}`);
  }
  return withoutNulls(expected);
}

const configs = { ...Object.fromEntries(undercroft.presets.map((name) => [name, undercroft.preset(name)])), furnished };
for (const [name, config] of Object.entries(configs)) {
  test(`${name}: the one file writes the package's JSON, and typed access agrees with it`, () => {
    const lines = output([join(cwd, 'read-dungeon'), ...SEEDS], { input: JSON.stringify(config) }).split('\n');
    const recipe = undercroft.compile(config);
    SEEDS.forEach((seed, index) => {
      const [json, ...typed] = lines.slice(3 * index, 3 * index + 3);
      const dungeon = recipe.generate({ seed, hq: index % 2 === 1 });
      assert.equal(json, JSON.stringify(dungeon));
      assert.deepEqual(
        typed.map((line) => withoutNulls(parseTyped(line))),
        [expectedInC(dungeon), expectedInC(dungeon)],
      );
    });
  });
}
