import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { childrenOf, cross, eachSeed, line, poolsOf } from '../support/grown.js';

const undercroft = await load();

/** The first template is the start, and the others are the pool, unless `pools` says otherwise. */
function grown(templates, growth, { pools, ...rest } = {}) {
  const [start, ...others] = Object.keys(templates);
  const Any = others.length ? others : [start];
  return {
    format: 1,
    generator: 'growth',
    templates,
    pools: poolsOf({ Start: [start], Any, ...pools }),
    growth,
    ...rest,
  };
}

const generate = (config, options) => undercroft.compile(config).generate({ seed: 1, ...options });
const templatesOf = ({ rooms }) => rooms.map(({ template }) => template);
const usesOf = (dungeon, name) => templatesOf(dungeon).filter((template) => template === name).length;
const joinedPairs = ({ rooms, links }) =>
  links.map(({ a, b }) => [rooms[a].template, rooms[b].template].sort().join('-'));
const square = cross(3);
const cap = cross(3, ['north']);
const bend = cross(3, ['north', 'east']);

test('there are exactly as many rooms as asked for', () => {
  for (const rooms of [1, 2, 17, 3000]) {
    assert.equal(generate(grown({ hall: { size: [5, 3] } }, { rooms })).rooms.length, rooms);
  }
});

test('each attachment point becomes a door by chance', () => {
  const config = (doorChance) => grown({ square }, { rooms: 5, doorChance, branching: 1 });
  eachSeed(undercroft, config(1), 20, (dungeon) => assert.equal(childrenOf(dungeon, 0).length, 4));
  const doors = new Set();
  eachSeed(undercroft, config(0.5), 60, (dungeon) => doors.add(childrenOf(dungeon, 0).length));
  assert.deepEqual([...doors].sort(), [1, 2, 3, 4]);
});

test('walls reopen when growth dies out', () => {
  const { rooms, steps } = generate(grown({ square }, { rooms: 4, doorChance: 0 }), { steps: true });
  assert.equal(rooms.length, 4);
  assert.equal(steps.filter(({ label }) => /reopen a wall/.test(label)).length, 3);
});

test('a free wall is one attachment point', () => {
  const config = grown(
    { hall: { size: [20, 20] }, cell: { size: [1, 1] } },
    { rooms: 30, doorChance: 1, branching: 1 },
  );
  assert.equal(childrenOf(generate(config), 0).length, 4);
});

test('a new room is turned to fit, and tries its other doors on a collision', () => {
  // Entered by its side, the bar would stick out of the one row that the bounds leave.
  const doors = [
    { at: [0, 1], side: 'east' },
    { at: [0, 1], side: 'west' },
    { at: [0, 0], side: 'north' },
  ];
  const config = grown({ start: line(1, ['east']), bar: { size: [1, 3], doors } }, { rooms: 2 });
  eachSeed(undercroft, { ...config, layout: { bounds: [9, 1, 1] } }, 20, ({ rooms, links }) => {
    assert.deepEqual([rooms[1].rotation, links[0].doors[1].socket], [270, 2]);
  });
});

test('when a template does not fit, the nearest in difficulty is tried next', () => {
  const room = (difficulty, length = 1) => ({ ...line(length), difficulty });
  const templates = { start: line(1, ['east']), huge: room(7, 50), easy: room(1), near: room(6), hard: room(9) };
  const rare = ['easy', 'near', 'hard'].map((template) => ({ template, weight: 0.001 }));
  const pools = { Any: [{ template: 'huge', weight: 1e6 }, ...rare] };
  const dungeon = generate(grown(templates, { rooms: 9 }, { pools, layout: { bounds: [20, 1, 1] } }));
  assert.deepEqual(templatesOf(dungeon), ['start', ...Array(8).fill('near')]);
});

test('templates are drawn by weight, within their counts', () => {
  const templates = { start: square, often: square, seldom: square, capped: square, owed: square };
  const Any = [
    { template: 'often', weight: 3 },
    'seldom',
    { template: 'capped', weight: 50, max: 4 },
    { template: 'owed', weight: 0, min: 3 },
  ];
  const dungeon = generate(grown(templates, { rooms: 2000 }, { pools: { Any } }));
  assert.equal(Math.round(usesOf(dungeon, 'often') / usesOf(dungeon, 'seldom')), 3);
  assert.deepEqual([usesOf(dungeon, 'capped'), usesOf(dungeon, 'owed')], [4, 3]);
});

test('rules say which rooms may join, by name or tag, in both directions and in loops too', () => {
  const wet = { ...square, tags: ['wet'] };
  const templates = { hall: square, vault: square, pool: wet, well: wet };
  const joins = [
    { room: 'vault', only: ['hall'] },
    { room: 'wet', never: 'wet' },
  ];
  const config = grown(templates, { rooms: 300, loopChance: 1, joins }, { pools: { Any: Object.keys(templates) } });
  assert.deepEqual([...new Set(joinedPairs(generate(config)))].sort(), [
    'hall-hall',
    'hall-pool',
    'hall-vault',
    'hall-well',
  ]);
});

test('doors join only doors of their own type and width', () => {
  const doors = [
    { at: [0, 0], side: 'north', type: 'red' },
    { at: [0, 0], side: 'west', width: 2 },
    { at: [3, 3], side: 'south' },
  ];
  const only = (door) => ({ size: [2, 2], doors: [{ at: [0, 0], side: 'north', ...door }] });
  const templates = {
    hub: { size: [4, 4], doors },
    red: only({ type: 'red' }),
    wide: only({ width: 2 }),
    plain: only(),
  };
  eachSeed(undercroft, grown(templates, { rooms: 4 }), 10, ({ rooms, links }) => {
    const bySocket = Object.fromEntries(links.map(({ b, doors }) => [doors[0].socket, rooms[b].template]));
    assert.deepEqual(bySocket, { 0: 'red', 1: 'wide', 2: 'plain' });
  });
});

test('stairs and up doors lead to other levels', () => {
  const levels = (template) => generate(grown({ template }, { rooms: 4 })).rooms.map(({ origin }) => origin[2]);
  const stair = { ...line(2), size: [2, 1, 2], doors: [line(2).doors[0], { at: [1, 0, 1], side: 'east' }] };
  const shaft = { size: [1, 1], doors: ['up', 'down'].map((side) => ({ at: [0, 0], side })) };
  for (const template of [stair, shaft]) assert.equal(new Set(levels(template)).size, 4);
});

test('branching runs from long to bushy', () => {
  const [long, middle, bushy] = [0, 0.5, 1].map(
    (branching) =>
      undercroft.survey(grown({ square }, { rooms: 60, branching }), { count: 30 }).metrics.pathLength.mean,
  );
  assert.ok(long > 1.5 * middle && middle > 1.3 * bushy, `${long}, ${middle}, ${bushy}`);
});

test('loops open where unused doors meet, and move no room', () => {
  const block = (loopChance) =>
    generate(grown({ square }, { rooms: 9, loopChance }, { layout: { bounds: [9, 9, 1] } }));
  assert.equal(block(0).links.length, 8);
  assert.equal(block(1).links.length, 12);
  assert.deepEqual(
    block(1).rooms.map(({ origin }) => origin),
    block(0).rooms.map(({ origin }) => origin),
  );
});

test('the goal is the furthest room once the loops are open, with a boss too', () => {
  const pools = { Any: ['square'], Boss: ['boss'] };
  const config = grown(
    { square, boss: cross(7, ['north']) },
    { rooms: 40, loopChance: 0.5, branching: 0.2 },
    { pools },
  );
  for (const hq of [false, true]) {
    const visit = (dungeon) => {
      const { rooms, goal, mainPath } = dungeon;
      assert.equal(rooms.length, 40);
      assert.equal(rooms[goal].depth, Math.max(...rooms.map(({ depth }) => depth)));
      assert.equal(mainPath.length, rooms[goal].depth + 1);
      assert.deepEqual([rooms[goal].template, usesOf(dungeon, 'boss')], hq ? ['boss', 1] : ['square', 0]);
    };
    eachSeed(undercroft, config, 50, visit, { hq });
  }
});

test('growth gets out of traps, past dead ends, and into bounds with no cell to spare', () => {
  const configs = [
    grown({ bend }, { rooms: 500 }),
    grown({ square, cap }, { rooms: 200 }, { pools: { Any: [{ template: 'cap', weight: 50 }, 'square'] } }),
    grown({ hall: { size: [4, 4] } }, { rooms: 25 }, { layout: { bounds: [20, 20, 1] } }),
  ];
  for (const config of configs) {
    eachSeed(undercroft, config, 10, ({ rooms }) => assert.equal(rooms.length, config.growth.rooms));
  }
});

test('reroll varies the layout, and steps do not', () => {
  const hash = (options) => generate(undercroft.preset('catacombs'), options).hash;
  assert.equal(hash({ steps: true }), hash());
  assert.notEqual(hash({ reroll: 1 }), hash());
});

test('what is proved impossible gives its reason', () => {
  const any = (entry) => ({ pools: { Any: [{ template: 'square', ...entry }] } });
  const cases = [
    [grown({ square }, { rooms: 9 }, any({ max: 7 })), /must give 8 rooms/],
    [grown({ square }, { rooms: 9 }, any({ min: 9 })), /"min" counts/],
    [grown({ square }, { rooms: 10 }, { layout: { bounds: [9, 9, 1] } }), /more cells than the bounds/],
    [grown({ square, cap }, { rooms: 6 }), /ends at 5 rooms/],
    [grown({ square, wide: { size: [4, 4], doors: { width: 2 } } }, { rooms: 2 }), /width and type/],
  ];
  for (const [config, message] of cases) assert.throws(() => generate(config), { code: 'impossible', message });
});

test('a search that finds nothing is exhausted, with a reason and a partial layout', () => {
  // Sixteen rooms would fit side by side, but no proof counts the space that corridors keep between them.
  const layout = { bounds: [14, 14, 1], corridors: { min: 1, max: 1 } };
  assert.throws(
    () => generate(grown({ square }, { rooms: 10 }, { layout }), { budget: 20 }),
    ({ code, message, partial }) => code === 'exhausted' && /died out/.test(message) && partial.rooms.length === 9,
  );
});

test('wrong settings name their place', () => {
  assert.throws(
    () => undercroft.compile(grown({ square }, { joins: [{ room: 'sqare', only: [] }] })),
    ({ faults: [{ path, message }] }) => path === '/growth/joins/0/room' && /Did you mean "square"/.test(message),
  );
  assert.throws(() => undercroft.compile(grown({ square }, { rooms: 1e9 })), { code: 'limit' });
  assert.throws(() => generate(grown({ square }, {}), { hq: true }), { code: 'invalid', message: /Room\.Boss/ });
});

test('loops open along corridors far longer than the rooms', () => {
  const layout = { corridors: { min: 0, max: 256 } };
  const config = grown({ cell: { size: [1, 1] } }, { rooms: 3000, loopChance: 1 }, { layout });
  const { rooms, links } = undercroft.compile(config).generate({ seed: 1 });
  assert.ok(links.length >= rooms.length);
  const taken = new Set();
  for (const [x, y, , w, h] of [...rooms.flatMap(({ boxes }) => boxes), ...links.flatMap(({ corridor }) => corridor)]) {
    for (let i = 0; i < w * h; i++) {
      const cell = `${x + (i % w)} ${y + Math.floor(i / w)}`;
      assert.ok(!taken.has(cell), cell);
      taken.add(cell);
    }
  }
});

test('a range of rooms gives every count that the pools allow, and settles for what the bounds hold', () => {
  const counts = (rooms, Any, layout, options) => {
    const templates = { cell: { size: [3, 3] }, den: { size: [3, 3] } };
    const pools = poolsOf({ Start: ['cell'], Boss: ['cell'], Any });
    const seen = new Set();
    const config = { generator: 'growth', templates, pools, growth: { rooms }, layout };
    eachSeed(undercroft, config, 60, (dungeon) => seen.add(dungeon.rooms.length), options);
    return [...seen].sort((a, b) => a - b);
  };
  assert.deepEqual(counts([5, 8], ['cell']), [5, 6, 7, 8]);
  assert.deepEqual(counts([1, 50], [{ template: 'den', min: 3, max: 5 }]), [4, 5, 6]);
  for (const hq of [false, true]) {
    const cramped = counts([5, 500], ['cell', { template: 'den', min: 2 }], { bounds: [11, 11, 1] }, { hq });
    assert.ok(cramped[0] >= 5 && cramped.at(-1) <= 9 && cramped.length > 1, cramped.join());
  }
  assert.throws(() => counts([14, 20], ['cell'], { bounds: [11, 11, 1] }), {
    code: 'impossible',
    message: /most 9 fit/,
  });
});
