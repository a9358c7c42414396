import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { root } from '../../scripts/lib/shell.js';
import { load } from '../../wasm/js/index.js';
import { dice } from '../support/random-config.js';
import { OPS, randomEdits } from '../support/random-edits.js';

const undercroft = await load();
const SEEDS = Number(process.env.DESIGN_SEEDS ?? 2);

/** All that a graph says of a dungeon. */
function graphOf({ rooms, links, keys, start, goal }) {
  const names = (indices = []) => indices.map((key) => keys[key].name);
  return {
    ends: [start, goal],
    rooms: rooms.map((room) => [room.slot, room.tag, room.origin[2], room.switch, room.optional, room.data]),
    links: links.map((link) => [
      link.a,
      link.b,
      link.kind,
      link.lock,
      names(link.keys),
      names(link.backKeys),
      link.when,
      link.data,
    ]),
    keys: keys.map(({ name, room, spent, held }) => JSON.stringify([name, room, spent, held])).sort(),
  };
}

function cellsOf({ boxes }) {
  const cells = boxes.flatMap(([x, y, z, w, h, levels]) =>
    Array.from({ length: w * h * levels }, (_, i) => [
      x + (i % w),
      y + (Math.floor(i / w) % h),
      z + Math.floor(i / w / h),
    ]),
  );
  return cells.map(String).sort();
}

function assertIsDesignOf(dungeon, source, seed) {
  const config = undercroft.toConfig(dungeon, source);
  const [graph, ...others] = [...(config.topology.standard ?? []), ...(config.topology.hq ?? [])];
  assert.deepEqual([config.generator, config.locks, others], ['topology', undefined, []]);
  assert.deepEqual(
    graph.nodes.map(({ id }) => id),
    dungeon.rooms.map(({ node }, index) => node ?? `room ${index}`),
  );
  const design = undercroft.compile(config);
  design.check();
  assert.deepEqual(graphOf(design.generate({ seed, hq: dungeon.hq })), graphOf(dungeon));
  const pinned = design.generate({ seed, hq: dungeon.hq, pins: dungeon.rooms });
  assert.deepEqual(pinned.rooms.map(cellsOf), dungeon.rooms.map(cellsOf));
  return pinned;
}

function editedAtRandom(recipe, config, dungeon, roll) {
  for (const op of OPS) {
    try {
      dungeon = recipe.edit(dungeon, randomEdits(roll, op, dungeon, config));
    } catch (error) {
      assert.equal(error.name, 'UndercroftError');
    }
  }
  return dungeon;
}

for (const name of undercroft.presets) {
  test(`any dungeon of ${name} becomes a design, which gives its graph, and its layout from pins`, () => {
    const config = undercroft.preset(name);
    const recipe = undercroft.compile(config);
    for (let seed = 0; seed < SEEDS; seed++) {
      const dungeon = recipe.generate({ seed, hq: seed % 2 === 1 });
      for (const subject of [dungeon, editedAtRandom(recipe, config, dungeon, dice(seed))]) {
        try {
          assertIsDesignOf(subject, recipe, seed + 100);
          assertIsDesignOf(JSON.parse(JSON.stringify(subject)), undefined, seed + 100);
        } catch (error) {
          throw new Error(`Seed ${seed}${subject.edited ? ', edited' : ''}: ${error.message}`, { cause: error });
        }
      }
    }
  });
}

test('a design keeps what furnishes and describes the dungeon', () => {
  const config = undercroft.preset('forest');
  const design = undercroft.toConfig(undercroft.compile(config).generate({ seed: 1 }), config);
  for (const field of ['name', 'templates', 'fill', 'passes', 'encounters', 'style', 'words', 'configs']) {
    assert.deepEqual(design[field], config[field], field);
  }
});

test("the passes that choose rooms by a generator's tags go on doing so", () => {
  const scatter = (name, tags) => ({ type: 'scatter', table: [name], count: 1, tags });
  const config = {
    generator: 'cyclic',
    cyclic: { cycles: { simple: 1 }, minorCycles: { lockChance: 0 } },
    passes: [scatter('throne', ['goal', 'keyRoom']), scatter('chest', 'keyRoom')],
  };
  const dungeon = undercroft.compile(config).generate({ seed: 1 });
  const design = undercroft.toConfig(dungeon, config);
  assert.deepEqual(design.passes, [scatter('throne', ['goal'])]);
  const { entities, goal } = undercroft.compile(design).generate({ seed: 2 });
  assert.deepEqual(
    entities.map(({ name, room }) => [name, room]),
    [['throne', goal]],
  );
});

test('traced templates have the fixed doors and the markers of the real ones', () => {
  const dungeon = undercroft.compile(undercroft.preset('gauntlet@1')).generate({ seed: 1 });
  const pinned = assertIsDesignOf(dungeon, undefined, 1);
  const sockets = ({ links, sealed }) =>
    [...links.flatMap(({ doors }) => doors), ...sealed]
      .filter(({ socket }) => socket !== undefined)
      .map(({ at, side, width, socket }) => String([at, side, width, socket]))
      .sort();
  assert.ok(sockets(dungeon).length && dungeon.markers.length);
  assert.deepEqual([sockets(pinned), pinned.markers], [sockets(dungeon), dungeon.markers]);
});

test("a player's map and another config's dungeon are refused", () => {
  const dungeon = undercroft.compile(undercroft.preset('crypt')).generate({ seed: 1 });
  const map = undercroft.readLink(undercroft.toLink(dungeon, null, { player: true })).dungeon;
  assert.throws(() => undercroft.toConfig(map), { code: 'invalid', message: /player's map/ });
  assert.throws(() => undercroft.toConfig(dungeon, undercroft.preset('keep')), {
    message: /not made from this config/,
  });
  assert.equal(undercroft.presetOf(map), null);
});

test('a file finds its preset, in the version that made it', () => {
  for (const name of undercroft.presets) {
    const recipe = undercroft.compile(undercroft.preset(name));
    const dungeon = recipe.generate({ seed: 5 });
    assert.deepEqual([dungeon, recipe.edit(dungeon, [])].map(undercroft.presetOf), [name, name]);
  }
  const folder = join(root, 'tests/fixtures/dungeons');
  for (const name of readdirSync(folder).filter((found) => undercroft.presets.includes(found))) {
    const file = readFileSync(join(folder, name, 'dungeon.json'), 'utf8');
    const preset = undercroft.presetOf(file);
    assert.match(preset, new RegExp(`^${name}(@\\d+)?$`));
    assert.equal(
      undercroft.readLink(undercroft.toLink(file, undercroft.preset(preset))).dungeon.hash,
      JSON.parse(file).hash,
    );
  }
  const changed = { ...undercroft.preset('crypt'), passes: [] };
  assert.equal(undercroft.presetOf(undercroft.compile(changed).generate({ seed: 5 })), null);
});
