// Graphs on which the greedy search stalls, so that deduction and repair must place them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HARD_GRAPHS } from '../support/hard-graphs.js';
import { distance, extent, graphConfig, roomOf, soundDungeons, undercroft } from '../support/placing.js';

// The benchmark `hard` shows how often a small budget is enough.
const budget = 80000;

for (const [name, family] of Object.entries(HARD_GRAPHS)) {
  test(`a hard graph is placed: ${name}`, () => {
    const config = family(1);
    const [dungeon] = soundDungeons(config, 1, { budget });
    assert.equal(dungeon.rooms.length, config.topology.standard[0].nodes.length);
    config.layout.bounds?.forEach((most, axis) => assert.ok(extent(dungeon)[axis] <= most));
  });
}

test('a hard graph keeps pins all over it', () => {
  for (const name of ['Screens, 12 by 12', 'Warren of L-shaped rooms']) {
    const recipe = undercroft.compile(HARD_GRAPHS[name](2));
    const pins = recipe
      .generate({ seed: 1, budget })
      .rooms.filter((_, i) => i % 6 === 0)
      .map(({ node, template, rotation, mirrored, origin }) => ({ node, template, rotation, mirrored, origin }));
    const dungeon = recipe.generate({ seed: 2, pins, budget });
    for (const pin of pins) assert.deepEqual(roomOf(dungeon, pin.node).origin, pin.origin);
  }
});

test('a hard graph keeps weights, pool limits and distinct neighbours', () => {
  const config = HARD_GRAPHS['Screens, 12 by 12'](3);
  const { screen } = config.templates;
  const names = ['rare', 'a', 'b', 'c', 'd', 'common'];
  config.templates = Object.fromEntries(names.map((name) => [name, screen]));
  config.pools.Any = [{ template: 'rare', min: 2, max: 3 }, 'a', 'b', 'c', 'd', { template: 'common', weight: 16 }];
  const uses = ({ rooms }, name) => rooms.filter(({ template }) => template === name).length;
  const [dungeon] = soundDungeons(config, 1);
  assert.ok([2, 3].includes(uses(dungeon, 'rare')));
  assert.ok(uses(dungeon, 'common') > 0.65 * dungeon.rooms.length);

  config.pools.Any = names;
  config.layout.distinctNeighbours = true;
  const [{ rooms, links }] = soundDungeons(config, 1);
  for (const { a, b } of links) assert.notEqual(rooms[a].template, rooms[b].template);
});

test('a landmark is reached that is nearly as far as the rooms can stretch', () => {
  const config = graphConfig('start-hall-goal', {
    nodes: { goal: { slot: 'Room.Landmark' } },
    templates: { hall: { size: [7, 5] } },
    pools: { Any: ['hall'], 'Room.Landmark': ['hall'] },
    layout: { corridors: { max: 6, bends: 2 } },
    topology: { landmarkMinCells: 24 },
  });
  for (const dungeon of soundDungeons(config, 5)) {
    assert.ok(distance(roomOf(dungeon, 'start'), roomOf(dungeon, 'goal')) >= 24);
  }
});

test('a larger budget continues the same search', () => {
  const recipe = undercroft.compile(HARD_GRAPHS['Warren, 64 by 56'](1));
  assert.equal(recipe.generate({ seed: 1, budget: 200000 }).hash, recipe.generate({ seed: 1 }).hash);
});

test('a full grid of thousands of rooms takes few steps for each', () => {
  const recipe = undercroft.compile({
    generator: 'cyclic',
    cyclic: { rooms: 'templates', targetRooms: 3000 },
    templates: { square: { size: [5, 5] }, oblong: { size: [7, 4] } },
    pools: { 'Room.Combat': ['square', 'oblong'] },
  });
  assert.equal(recipe.generate({ seed: 1, budget: 16000 }).rooms.length, 3000);
});

test('a full house leaves the way to its entrance free', () => {
  const config = HARD_GRAPHS['House with corridors'](2);
  config.layout.entrance = 'south';
  assert.equal(soundDungeons(config, 1)[0].entrance.side, 'south');
});
