import assert from 'node:assert/strict';
import { test } from 'node:test';
import { failure, fixedDoors, graphConfig, soundDungeons, undercroft } from '../support/placing.js';

const templates = { hall: { size: [7, 5] }, den: { size: [5, 3] }, cell: { size: [3, 3] } };
const pools = Object.fromEntries(
  ['Start', 'Any', 'Combat', 'Connector'].map((slot) => [`Room.${slot}`, Object.keys(templates)]),
);
const corridors = { min: 1, max: 6, bends: 1 };

/** A config for each way of placing rooms. */
function everyGenerator(rules) {
  const layout = { corridors, ...rules };
  return Object.entries({
    topology: graphConfig('start-a-b-c-d-goal a-e-f-c b-g', { templates, layout }),
    blocks: { generator: 'cyclic', cyclic: { targetRooms: 14 }, layout },
    cyclic: { generator: 'cyclic', cyclic: { targetRooms: 12, rooms: 'templates' }, templates, pools, layout },
    sections: { generator: 'sections', sections: { maxDepth: 8, minRooms: 6 }, templates, pools, layout },
    growth: { generator: 'growth', growth: { rooms: 14, loopChance: 0.5 }, templates, pools, layout },
  });
}

const cellsOf = (boxes) =>
  boxes.flatMap(([x, y, , w, h]) => Array.from({ length: w * h }, (_, i) => [x + (i % w), y + Math.floor(i / w)]));
const partsOf = ({ rooms, links }) => [
  ...rooms.map(({ boxes }) => cellsOf(boxes)),
  ...links.map(({ corridor }) => cellsOf(corridor)),
];
const has = ({ boxes }, [x, y]) => cellsOf(boxes).some((cell) => cell[0] === x && cell[1] === y);

function withEdges(ways, fields, rest) {
  const config = graphConfig(ways, rest);
  const [graph] = config.topology.standard;
  graph.edges = graph.edges.map(([from, to], i) => ({ from, to, ...fields[i] }));
  return config;
}

test('an edge keeps its sides and its type of door', () => {
  const doors = fixedDoors(['north', 1], ['south', 1, 2], ['west', 0, 1], ['east', 2, 1]);
  doors[2].type = doors[3].type = 'iron';
  const config = withEdges('start-a-b-goal', [{ side: 'south' }, { doorType: 'iron', side: ['east', 'up'] }], {
    templates: { cell: { size: [3, 3], doors } },
  });
  for (const { links } of soundDungeons(config, 40)) {
    assert.equal(links[0].doors[0].side, 'south');
    assert.deepEqual([links[1].doors[0].side, links[1].doors[1].type], ['east', 'iron']);
  }
});

test('doors keep their use, and free doors take each width', () => {
  const doors = fixedDoors(['west', 0, 1], ['east', 2, 1]).map((door, i) => ({ ...door, use: ['in', 'out'][i] }));
  const grown = (room) => ({
    generator: 'growth',
    growth: { rooms: 8 },
    templates: { room },
    pools: { 'Room.Start': ['room'], 'Room.Any': ['room'] },
  });
  const both = (room) => [grown(room), graphConfig('start-a-b-goal', { templates: { room } })];
  for (const config of both({ size: [3, 3], doors })) {
    const links = soundDungeons(config, 10).flatMap((dungeon) => dungeon.links);
    assert.ok(links.every((link) => link.doors[0].socket === 1 && link.doors[1].socket === 0));
  }
  for (const config of both({ size: [6, 6], doors: { width: [3, 1] } })) {
    const widths = soundDungeons(config, 20).flatMap(({ links }) => links.map((link) => link.doors[0].width));
    assert.deepEqual([...new Set(widths)].sort(), [1, 3]);
  }
});

for (const [name, config] of everyGenerator({ frame: [1, 1, 0, 78, 23, 1], clearance: 1 })) {
  test(`${name}: ten floors line up their stairs, and a whole room is a pin`, () => {
    const recipe = undercroft.compile(config);
    let covers = [1, 1, 0];
    for (let seed = 0; seed < 10; seed++) {
      const { rooms, start, goal } = recipe.generate({ seed, pins: [{ role: 'start', covers }] });
      assert.ok(has(rooms[start], covers));
      covers = rooms[goal].boxes[0].slice(0, 3);
      const again = recipe.generate({ seed: seed + 10, pins: [rooms[goal]] });
      assert.deepEqual(again.rooms[again.goal].boxes, rooms[goal].boxes);
    }
  });
}

const mask = Array.from({ length: 44 }, (_, y) =>
  y >= 16 && y < 26 ? `${'#'.repeat(24)}${'.'.repeat(12)}${'#'.repeat(24)}` : '#'.repeat(60),
);
for (const [name, config] of everyGenerator({ frame: [-5, 7, 0, 60, 44, 1], mask, clearance: 1, entrance: 'south' })) {
  test(`${name}: the mask, the clearance and the entrance hold`, () => {
    for (const dungeon of soundDungeons(config, 10)) {
      const parts = partsOf(dungeon);
      const owners = new Map(parts.flatMap((cells, part) => cells.map((cell) => [String(cell), part])));
      const isEnd = (corridor, room) =>
        ['a', 'b'].some((end) => dungeon.links[corridor - dungeon.rooms.length]?.[end] === room);
      const { at, side } = dungeon.entrance;
      assert.deepEqual([side, owners.get(String(at.slice(0, 2)))], ['south', dungeon.start]);
      parts.forEach((cells, part) => {
        for (const [x, y] of cells) {
          assert.equal(mask[y - 7]?.[x + 5], '#');
          assert.ok(x !== at[0] || y <= at[1]);
          const near = cellsOf([[x - 1, y - 1, 0, 3, 3]]).map((cell) => owners.get(String(cell)) ?? part);
          assert.ok(near.every((other) => other === part || isEnd(part, other) || isEnd(other, part)));
        }
      });
    }
  });
}

for (const [name, config] of everyGenerator({}).filter(([name]) => name !== 'blocks')) {
  test(`${name}: a template's max counts over all slots`, () => {
    const limited = { ...config, templates: { ...templates, hall: { ...templates.hall, max: 1 } } };
    const uses = soundDungeons(limited, 15).map(
      ({ rooms }) => rooms.filter(({ template }) => template === 'hall').length,
    );
    assert.equal(Math.max(...uses), 1);
  });
}

test('free doors do not touch where the wall has space', () => {
  for (const { links } of soundDungeons(undercroft.preset('crypt'), 50)) {
    const doors = links.flatMap((link) => link.doors.map((door, end) => ({ ...door, room: end ? link.b : link.a })));
    const free = doors.filter(({ socket }) => socket === undefined);
    const starts = new Set(free.map(({ room, side, at }) => `${room} ${side} ${at}`));
    for (const { room, side, at, width } of free) {
      const next = side === 'east' || side === 'west' ? [at[0], at[1] + width, at[2]] : [at[0] + width, at[1], at[2]];
      assert.ok(!starts.has(`${room} ${side} ${next}`));
    }
  }
});

test('what has no layout is explained', () => {
  const ways = 'start-a-goal';
  const growth = (layout) => ({ generator: 'growth', growth: { rooms: 200 }, templates, pools, layout });
  const closed = { hall: { size: [3, 3], rotate: false, doors: fixedDoors(['west'], ['east', 2], ['north']) } };
  for (const [config, message, pins] of [
    [withEdges(ways, [{ side: 'down' }]), /from "start" to "a" must face down/],
    [withEdges('start-a-goal-start', Array(3).fill({ side: 'east' })), /each room lies farther east/],
    [graphConfig(ways, { layout: { frame: [0, 0, 0, 9, 9, 1] } }), /can't fit the frame/],
    [
      graphConfig(ways, { layout: { frame: [0, 0, 0, 20, 20, 1], mask: Array(6).fill('######') } }),
      /can't fit the mask/,
    ],
    [graphConfig(ways, { templates: closed, layout: { entrance: 'south' } }), /can't have the entrance/],
    [graphConfig(ways, { layout: { clearance: 3, corridors: { min: 1, max: 2 } } }), /corridors may be only 2 long/],
    [
      graphConfig(ways, {
        templates: { hall: { size: [3, 3], max: 2 } },
        pools: { Any: ['hall'], B: ['hall'] },
        nodes: { a: { slot: 'B' } },
      }),
      /"max" of 2 over all slots/,
    ],
    [growth({ bounds: [30, 30] }), /At most 100 fit/],
    [
      growth({ frame: [0, 0, 0, 99, 99, 1] }),
      /can lie there within the frame/,
      [{ role: 'start', covers: [-1, 0, 0] }],
    ],
  ]) {
    const error = failure(config, { pins });
    assert.equal(error.code, 'impossible', error.message);
    assert.match(error.message, message);
  }
});

test('every generator of templates proves that a demand cannot be met', () => {
  const each = (change) => (config) => ({
    ...config,
    templates: Object.fromEntries(Object.entries(templates).map(([name, room]) => [name, { ...room, ...change }])),
  });
  const doors = fixedDoors(['west', 0, 1], ['west', 0, 2], ['north', 1], ['north', 2]);
  const levels = [
    { role: 'start', covers: [0, 0, 0] },
    { role: 'terminal', covers: [9, 0, 1] },
  ];
  for (const [rules, message, change = (config) => config, pins] of [
    [{ frame: [0, 0, 0, 2, 90, 1] }, /frame/],
    [{ frame: [0, 0, 0, 60, 60, 1], mask: Array(60).fill('##.'.repeat(20)) }, /fits anywhere in the mask/],
    [{ clearance: 7 }, /corridors may be only 6 long/],
    [{ entrance: 'south' }, /can't have the entrance/, each({ doors, rotate: false })],
    [{}, /"max"/, each({ max: 1 })],
    [{}, /levels|too far apart/, undefined, levels],
  ]) {
    for (const [name, config] of everyGenerator(rules).filter(([name]) => name !== 'blocks')) {
      const error = failure(change(config), { pins });
      assert.equal(error.code, 'impossible', `${name}: ${error.message}`);
      assert.match(error.message, message);
    }
  }
});

test('corridors and the entrance move along their walls to pass other pinned rooms', () => {
  const config = graphConfig('start-a-goal', {
    templates: { long: { size: [13, 3], rotate: false }, cell: { size: [3, 3] } },
    layout: { corridors: { min: 1, max: 7 }, clearance: 1, entrance: 'south' },
  });
  const pins = [
    { node: 'start', template: 'long', origin: [0, 0, 0] },
    { node: 'a', template: 'long', origin: [-4, 10, 0] },
    { node: 'goal', template: 'cell', origin: [3, 5, 0] },
  ];
  const recipe = undercroft.compile(config);
  for (let seed = 0; seed < 5; seed++) {
    const { links, entrance } = recipe.generate({ seed, pins });
    assert.ok([0, 1, 7, 8].includes(links[0].doors[0].at[0]));
    assert.ok(entrance.at[0] > 8);
  }
});

test('blocks shrink for a start that is pinned near the edge of a mask', () => {
  const [w, h] = [67, 49];
  const inOval = (x, y) => Math.hypot(x / w - 0.5, y / h - 0.5) < 0.52;
  const oval = Array.from({ length: h }, (_, y) =>
    Array.from({ length: w }, (_, x) => (inOval(x, y) ? '#' : '.')).join(''),
  );
  const layout = { frame: [0, 0, 0, w, h, 1], mask: oval, clearance: 1, entrance: 'south' };
  const recipe = undercroft.compile({ generator: 'cyclic', cyclic: { targetRooms: 10 }, layout });
  for (let seed = 0; seed < 10; seed++) {
    const { rooms, start } = recipe.generate({ seed, pins: [{ role: 'start', covers: [15, 11, 0] }] });
    assert.ok(has(rooms[start], [15, 11]));
  }
});
