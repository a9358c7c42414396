// Pins that are taken from a dungeon.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../wasm/js/index.js';

const undercroft = await load();
const RELEASED = ['catacombs', 'cave', 'crypt', 'forest', 'gauntlet', 'keep', 'temple', 'tower'].map((n) => `${n}@1`);
const recipeOf = (name) => undercroft.compile(undercroft.preset(name));
const pose = ({ node, template, rotation, mirrored, origin }) => ({ node, template, rotation, mirrored, origin });
const withoutPins = (dungeon) => ({ ...dungeon, pins: undefined, format: undefined });

function assertStand(dungeon, rooms, message) {
  for (const room of rooms) {
    const found = dungeon.rooms.find(({ origin }) => String(origin) === String(room.origin));
    assert.deepEqual(found && [pose(found), found.boxes], [pose(room), room.boxes], message);
  }
}

test('rooms that are pinned where they stand change nothing, in any preset', () => {
  for (const name of [...undercroft.presets, ...RELEASED]) {
    const recipe = recipeOf(name);
    for (const seed of [13, 18, 37, 51]) {
      const first = recipe.generate({ seed });
      for (const pins of [first.rooms, first.rooms.map(pose), first.rooms.filter((_, i) => i % 3 === seed % 3)]) {
        const again = recipe.generate({ seed, pins });
        assert.equal(again.pins.length, pins.length);
        assert.deepEqual(withoutPins(again), withoutPins(first), `${name} ${seed}`);
      }
    }
    const pinned = recipe.generate({ seed: 1, pins: recipe.generate({ seed: 1 }).rooms });
    assert.deepEqual(undercroft.readLink(undercroft.toLink(pinned, recipe)).dungeon, pinned, name);
  }
});

test('all rooms of an authored graph can be pinned under a reroll or another seed', () => {
  for (const name of ['crypt@1', 'tower@1', 'forest@1', 'crypt', 'forest', 'labyrinth']) {
    const recipe = recipeOf(name);
    for (const seed of [13, 18, 37, 51]) {
      const { rooms: pins, topology } = recipe.generate({ seed });
      assertStand(recipe.generate({ seed, reroll: 1, pins }), pins, `${name} ${seed}`);
      assertStand(recipe.generate({ seed: seed + 1, topology, pins }), pins, name);
    }
  }
});

test("pins that the seed's graph can't keep take the graph that they came from, unless another is asked for", () => {
  const recipe = recipeOf('crypt@1');
  const dungeons = [1, 2, 3, 4, 5, 6].map((seed) => recipe.generate({ seed }));
  const [{ rooms: pins, topology }] = dungeons;
  const other = dungeons.find((dungeon) => dungeon.topology !== topology);
  const dungeon = recipe.generate({ seed: other.seed, pins });
  assertStand(dungeon, pins);
  assert.equal(dungeon.topology, topology);
  assert.deepEqual(undercroft.readLink(undercroft.toLink(dungeon, recipe)).dungeon, dungeon);
  assert.throws(() => recipe.generate({ seed: other.seed, topology: other.topology, pins }), /Unknown pinned node/);
});

test('a pin on the remnant room, or on its host, brings that room to any seed', () => {
  const recipe = recipeOf('forest@1');
  const { rooms, remnant, topology } = recipe.generate({ seed: 37 });
  for (const pinned of [[remnant.host], [remnant.room], [remnant.host, remnant.room]]) {
    const pins = pinned.map((index) => rooms[index]);
    for (let seed = 0; seed < 4; seed++) {
      const dungeon = recipe.generate({ seed, topology, pins });
      assertStand(dungeon, pins, `${pinned}, seed ${seed}`);
      assert.equal(dungeon.rooms[dungeon.remnant.room].slot, 'Room.RemnantRealm');
    }
  }
});

test('the ends of a generated graph hold under a reroll, and other rooms are left to editing', () => {
  for (const name of ['cave@1', 'keep@1', 'temple@1']) {
    const recipe = recipeOf(name);
    for (const seed of [1, 2]) {
      const { rooms, start, goal } = recipe.generate({ seed });
      const pins = [rooms[start], rooms[goal]];
      assertStand(recipe.generate({ seed, reroll: 1, pins }), pins, `${name} ${seed}`);
      assert.throws(() => recipe.generate({ seed: seed + 10, pins: rooms }), {
        code: 'invalid',
        message: /edit the dungeon/,
      });
    }
  }
});

test('a generated graph that misses its pinned goal begins anew', () => {
  for (const [name, seed] of Object.entries({ 'catacombs@1': 34, 'gauntlet@1': 48 })) {
    const recipe = recipeOf(name);
    const { rooms, start, goal } = recipe.generate({ seed });
    const pins = [rooms[start], rooms[goal]];
    assertStand(recipe.generate({ seed: seed + 500, pins }), pins, name);
  }
});

test('a pin that turns a block is refused', () => {
  for (const turn of [{ rotation: 90 }, { mirrored: true }]) {
    assert.throws(() => recipeOf('keep@1').generate({ seed: 1, pins: [{ role: 'start', ...turn }] }), {
      code: 'invalid',
      message: /blocks, which never turn/,
    });
  }
});

test('a pinned room that could not be joined does not count as placed', () => {
  const recipe = undercroft.compile({
    generator: 'topology',
    templates: { cell: { size: [3, 3] } },
    pools: { Room: ['cell'] },
    layout: { corridors: { max: 4 }, budget: 20 },
    topology: {
      standard: [
        {
          name: 'pair',
          nodes: [
            { id: 'a', role: 'start', slot: 'Room' },
            { id: 'b', slot: 'Room' },
            { id: 'c', role: 'terminal', slot: 'Room' },
          ],
          edges: [
            ['a', 'b'],
            ['b', 'c'],
          ],
        },
      ],
    },
  });
  const pins = [
    { node: 'a', template: 'cell', origin: [0, 0, 0] },
    { node: 'b', template: 'cell', origin: [3, 3, 0] },
    { node: 'c', template: 'cell', origin: [6, 3, 0] },
  ];
  assert.throws(() => recipe.generate({ seed: 1, pins }), {
    code: 'exhausted',
    message: /placed at best [12] of 3 rooms/,
  });
});

test('pinned rooms are joined where the nearest door is one that another link needs', () => {
  const door = (side, at) => ({ side, at });
  const node = (id, slot, role) => ({ id, slot, role });
  const recipe = undercroft.compile({
    generator: 'topology',
    templates: {
      below: { size: [1, 1], doors: [door('north', [0, 0])] },
      hub: { size: [5, 5], doors: [door('west', [0, 2]), door('south', [2, 4])] },
      beside: { size: [1, 1], doors: [door('east', [0, 0])] },
    },
    pools: { a: ['below'], b: ['hub'], c: ['beside'] },
    layout: { corridors: { max: 12, bends: 2 }, budget: 500 },
    topology: {
      standard: [
        {
          name: 'g',
          nodes: [node('a', 'a', 'start'), node('b', 'b'), node('c', 'c', 'terminal')],
          edges: [
            ['a', 'b'],
            ['b', 'c'],
          ],
        },
      ],
    },
  });
  const pins = [
    { node: 'a', template: 'below', origin: [0, 7, 0] },
    { node: 'b', template: 'hub', origin: [3, 0, 0] },
    { node: 'c', template: 'beside', origin: [-2, 2, 0] },
  ];
  assert.equal(recipe.generate({ seed: 1, pins }).links[0].doors[1].side, 'south');
});
