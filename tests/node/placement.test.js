import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  chain,
  clearance,
  corridorLength,
  extent,
  fixedDoors,
  graphConfig,
  roomOf,
  soundDungeons,
  undercroft,
} from '../support/placing.js';
import { KITS, plant } from '../support/plant.js';

const SHARED_LOOPS = 'start-a-b-c-d-a b-e-f-c f-g-h-d e-goal g-leaf h-nook';
const uses = ({ rooms }, name) => rooms.filter((room) => room.template === name).length;

for (const [kit, rooms, loops, wings] of [
  ['free', 40, 5],
  ['fixed', 60, 5],
  ['free', 1000, 50, 10],
  ['fixed', 400, 12, 4],
]) {
  test(`planted graphs of ${rooms} rooms and ${loops} loops are solved with ${kit} doors`, () => {
    for (let graph = 0; graph < 3; graph++) {
      const dungeons = soundDungeons(plant(undercroft, { kit, rooms, loops, wings }, graph), 4);
      assert.equal(new Set(dungeons.map((dungeon) => JSON.stringify(dungeon.links))).size, 4);
      for (const dungeon of dungeons) assert.equal(dungeon.links.length, rooms - 1 + loops);
    }
  });
}

test('triangles, a wheel and a hub with many doors are solved', () => {
  const templates = { ...KITS.free, hub: { size: [14, 14] }, axle: { size: [6, 6] } };
  const pools = { Any: Object.keys(KITS.free), Hub: ['hub', 'axle'] };
  const spokes = (ids) => [...ids].map((id) => `hub-${id}`).join(' ');
  for (const ways of [
    'start-a-goal-start a-b-goal',
    `start-a-b-c-d-e-f-g-h-a e-goal ${spokes('aceg')}`,
    `start-hub-goal ${spokes('abcdefgh')}`,
  ]) {
    assert.equal(
      soundDungeons(graphConfig(ways, { templates, pools, nodes: { hub: { slot: 'Hub' } } }), 10).length,
      10,
    );
  }
});

test('doors join only their own width and type', () => {
  const doors = [
    { at: [0, 1], side: 'west', width: 2, type: 'gate' },
    { at: [3, 1], side: 'east', width: 2 },
    { at: [1, 0], side: 'north' },
  ];
  const kinds = new Set();
  for (const { links } of soundDungeons(graphConfig(chain(8), { templates: { hall: { size: [4, 4], doors } } }), 20)) {
    for (const [a, b] of links.map((link) => link.doors)) {
      assert.deepEqual([a.width, a.type], [b.width, b.type]);
      kinds.add(`${a.width} ${a.type}`);
    }
  }
  assert.equal(kinds.size, 3);
});

for (const width of [1, 2, 3]) {
  test(`corridors ${width} wide keep their lengths, and bend where rooms that can't turn need it`, () => {
    const doors = [
      { at: [0, 0], side: 'north', width },
      { at: [0, 0], side: 'west', width },
    ];
    const layout = { corridors: { min: 3, max: 20, bends: 2 } };
    const config = graphConfig(chain(5), { templates: { hall: { size: [4, 4], doors, rotate: false } }, layout });
    for (const link of soundDungeons(config, 20).flatMap((dungeon) => dungeon.links)) {
      assert.ok(corridorLength(link) >= 3 && corridorLength(link) <= 20);
      assert.ok(link.corridor.length <= 3);
    }
  });
}

test('with a min of 0, doors face each other wherever they can', () => {
  const config = graphConfig(SHARED_LOOPS, { templates: KITS.free, layout: { corridors: { max: 6, bends: 1 } } });
  const links = soundDungeons(config, 30).flatMap((dungeon) => dungeon.links);
  assert.ok(links.filter((link) => link.corridor.length).length < links.length / 5);
});

test('rooms that are not linked keep their spacing', () => {
  const layout = { corridors: { max: 5, bends: 1 }, spacing: 2 };
  for (const { rooms, links } of soundDungeons(graphConfig(SHARED_LOOPS, { templates: KITS.free, layout }), 20)) {
    const linked = new Set(links.map(({ a, b }) => [a, b].sort().join()));
    rooms.forEach((room, i) => {
      for (let j = 0; j < i; j++) assert.ok(linked.has([i, j].sort().join()) || clearance(room, rooms[j]) >= 2);
    });
  }
});

test('bounds hold, even when the rooms must fill them', () => {
  for (const [config, bounds] of [
    [graphConfig(chain(16)), [20, 20, 1]],
    [graphConfig(chain(30), { templates: KITS.free }), [150, 10, 1]],
    [graphConfig(SHARED_LOOPS, { templates: KITS.free }), [25, 25, 1]],
  ]) {
    for (const dungeon of soundDungeons({ ...config, layout: { bounds } }, 10)) {
      assert.ok(extent(dungeon).every((size, axis) => size <= bounds[axis]));
    }
  }
});

test('pool limits hold, and neighbours differ on request', () => {
  const templates = { ...KITS.free, vault: { size: [9, 9], doors: fixedDoors(['north', 4]) } };
  const pool = [
    { template: 'vault', weight: 0, min: 2 },
    { template: 'closet', weight: 50, max: 3 },
    'study',
    'gallery',
    'tee',
  ];
  const config = graphConfig(SHARED_LOOPS, { templates, pools: { Any: pool }, layout: { distinctNeighbours: true } });
  for (const dungeon of soundDungeons(config, 30)) {
    assert.equal(uses(dungeon, 'vault'), 2);
    assert.ok(uses(dungeon, 'closet') <= 3);
    for (const { a, b } of dungeon.links) assert.notEqual(dungeon.rooms[a].template, dungeon.rooms[b].template);
  }
});

test('weights hold in a graph full of loops, whichever template is easier to fit', () => {
  const templates = { small: { size: [4, 4] }, large: { size: [11, 9] } };
  for (const weight of [0.25, 1, 4]) {
    const pools = { Any: ['small', { template: 'large', weight }] };
    const dungeons = soundDungeons(graphConfig(SHARED_LOOPS, { templates, pools }), 150);
    const share = dungeons.reduce((sum, d) => sum + uses(d, 'large') / d.rooms.length, 0) / dungeons.length;
    assert.ok(Math.abs(share - weight / (1 + weight)) < 0.04, `a weight of ${weight} gave a share of ${share}`);
  }
});

test('a graph that is not planar is solved once it may cross levels', () => {
  const templates = { hall: { size: [6, 6] }, tall: { size: [6, 6, 2] } };
  const config = graphConfig('start-x-a-y-goal-z-start start-y a-z goal-x', {
    templates,
    layout: { corridors: { max: 8, bends: 1 } },
  });
  for (const dungeon of soundDungeons(config, 10)) assert.ok(extent(dungeon)[2] > 1);
});

test('the start is on level 0 unless it has a level, and nodes reach theirs by stairs or hatches', () => {
  const stairs = { size: [3, 3, 2] };
  const hatch = { size: [2, 2], doors: fixedDoors(['up'], ['down', 1, 1], ['north'], ['south', 1, 1]) };
  for (const climber of [stairs, hatch]) {
    const templates = { hall: { size: [5, 5] }, climber };
    for (const [nodes, levels] of [
      [{ goal: { level: -3 } }, [0, -3]],
      [{ start: { level: 2 }, goal: { level: 4 } }, [2, 4]],
    ]) {
      for (const dungeon of soundDungeons(graphConfig(chain(9), { templates, nodes }), 10)) {
        assert.deepEqual(
          ['start', 'goal'].map((node) => roomOf(dungeon, node).origin[2]),
          levels,
        );
      }
    }
    for (const { rooms, start } of soundDungeons(graphConfig(SHARED_LOOPS, { templates }), 10)) {
      assert.equal(rooms[start].origin[2], 0);
    }
  }
});

test('the tower has four levels within its bounds', () => {
  for (const hq of [false, true]) {
    for (const dungeon of soundDungeons(undercroft.preset('tower@1'), 40, { hq })) assert.equal(extent(dungeon)[2], 4);
  }
});

test('a large cyclic graph with many loops is placed with templates', () => {
  const slots = Object.keys(undercroft.preset('temple').pools);
  const config = {
    generator: 'cyclic',
    templates: KITS.free,
    pools: Object.fromEntries(slots.map((slot) => [slot, Object.keys(KITS.free)])),
    cyclic: { rooms: 'templates', grid: [24, 24], targetRooms: 400, minorCycles: { count: 40 } },
  };
  for (const { rooms, links } of soundDungeons(config, 3))
    assert.ok(rooms.length >= 400 && links.length > rooms.length + 30);
});
