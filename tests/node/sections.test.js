import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { childrenOf, cross, eachSeed, line, poolsOf } from '../support/grown.js';

const undercroft = await load();

/** A dungeon that can only run east in one row: a start of one cell, then pieces of two. */
function row(sections, { templates, pools, ...rest } = {}) {
  return {
    format: 1,
    generator: 'sections',
    templates: {
      start: line(1, ['east']),
      ...Object.fromEntries(['r1', 'r2', 'r3', 'c1', 'c2', 'c3'].map((name) => [name, line(2)])),
      ...templates,
    },
    pools: poolsOf({ Start: ['start'], Combat: ['r1', 'r2', 'r3'], Connector: ['c1', 'c2', 'c3'], ...pools }),
    sections: { roomDepth: 2, connectorDepth: 1, closedExits: 0, ...sections },
    ...rest,
  };
}

const generate = (config, options) => undercroft.compile(config).generate({ seed: 1, steps: true, ...options });
const LETTERS = { 'Room.Start': 'S', 'Room.Combat': 'R', 'Room.Connector': 'c', 'Room.Boss': 'B' };
const spell = ({ rooms }) => rooms.map(({ slot }) => LETTERS[slot]).join('');
const stepsLike = ({ steps }, pattern) => steps.filter(({ label }) => pattern.test(label));
const boss = { templates: { boss: line(3, ['west']) }, pools: { Boss: ['boss'] } };

test('success: pieces attach door to door, and the two kinds of section take turns', () => {
  const dungeon = generate(row({ maxDepth: 6 }));
  assert.equal(spell(dungeon), 'ScRRcRR');
  assert.deepEqual(
    dungeon.rooms.map(({ origin }) => origin[0]),
    [0, 1, 3, 5, 7, 9, 11],
  );
  assert.equal(dungeon.goal, 6, 'with no boss pool the deepest room is the goal');
});

test('a section is as deep as its range allows, and every depth in the range occurs', () => {
  const seen = new Set();
  eachSeed(undercroft, row({ maxDepth: 30, roomDepth: [1, 3], connectorDepth: [2, 3] }), 10, (dungeon) => {
    for (const run of spell(dungeon).match(/R+(?=c)|c+/g)) seen.add(run);
  });
  assert.deepEqual([...seen].sort(), ['R', 'RR', 'RRR', 'cc', 'ccc']);
});

test('no template repeats within a section, over all of its branches', () => {
  eachSeed(undercroft, undercroft.preset('gauntlet@1'), 50, ({ rooms, links }) => {
    const sections = rooms.map(() => []);
    for (const { a, b } of links) if (rooms[a].slot === rooms[b].slot) sections[b] = sections[a];
    rooms.forEach(({ template }, i) => sections[i].push(template));
    for (const section of sections) assert.equal(new Set(section).size, section.length);
  });
});

test('a section that runs out of templates flips if it is deep enough, and fails if not', () => {
  const pools = { Combat: ['r1'] };
  assert.equal(spell(generate(row({ maxDepth: 4, roomDepth: [1, 3] }, { pools }))), 'ScRcR');
  assert.equal(spell(generate(row({ maxDepth: 4, roomDepth: [2, 3] }, { pools }))), 'ScR');
});

test('failure: a doorway where nothing fits is closed, and its branch ends', () => {
  const dungeon = generate(row({ maxDepth: 9 }, { layout: { bounds: [6, 1, 1] } }));
  assert.equal(spell(dungeon), 'ScR');
  assert.equal(stepsLike(dungeon, /^Nothing fits/).length, 1);
  assert.deepEqual(
    dungeon.sealed.map(({ room, side }) => [room, side]),
    [[2, 'east']],
  );
});

test('maximum depth: a section that reached its optimal depth stays', () => {
  const dungeon = generate(row({ maxDepth: 3 }));
  assert.equal(spell(dungeon), 'ScRR');
  assert.equal(stepsLike(dungeon, /rewind/).length, 0);
  assert.equal(stepsLike(dungeon, /^Greatest depth/).length, 1);
});

test('maximum depth: a section that is too short is rewound to its root, a bounded number of times', () => {
  for (const maxRewinds of [0, 1, 5]) {
    const dungeon = generate(row({ maxDepth: 3, roomDepth: 3, maxRewinds }));
    assert.deepEqual(stepsLike(dungeon, /rewind/).map(spell), Array(maxRewinds).fill('Sc'));
    assert.equal(spell(dungeon), 'ScRR');
  }
});

test('maximum depth: a rewound section aims for a depth that fits', () => {
  const rewinds = new Set();
  const visit = (dungeon) => rewinds.add(stepsLike(dungeon, /rewind/).length);
  eachSeed(undercroft, row({ maxDepth: 2, roomDepth: [1, 3], maxRewinds: 9 }), 20, visit, { steps: true });
  assert.deepEqual([...rewinds].sort(), [0, 1]);
});

test('maximum section depth: the flipped doorway goes to the front of the queue', () => {
  const { steps } = generate(row({ maxDepth: 2, roomDepth: 1 }, { templates: { start: line(1) } }));
  assert.deepEqual(
    steps.slice(1, 7).map(({ label }) => label.split(' ').slice(0, 3).join(' ')),
    [
      'Attach the connector',
      'Attach the connector',
      'Flip to rooms',
      'Attach the room',
      'Flip to rooms',
      'Attach the room',
    ],
  );
});

test('a range of each room’s exits is closed, while connectors keep theirs', () => {
  // Three rooms far apart around one crossing, each with three exits that have space beyond them.
  const config = row(
    { maxDepth: 3, closedExits: [1, 2] },
    {
      templates: { start: line(1, ['east']), hub: cross(41), room: cross(9), r1: cross(1), r2: cross(1), r3: cross(1) },
      pools: { Connector: ['hub'], Combat: ['room', 'r1', 'r2', 'r3'] },
    },
  );
  const open = new Set();
  eachSeed(undercroft, config, 30, (dungeon) => {
    assert.equal(childrenOf(dungeon, 1).length, 3);
    for (const room of childrenOf(dungeon, 1)) {
      if (dungeon.rooms[room].template === 'room') open.add(childrenOf(dungeon, room).length);
    }
  });
  assert.deepEqual([...open].sort(), [1, 2]);
});

test('the boss is attached at the deepest exit, one past maxDepth, and is the goal', () => {
  for (const hq of [false, true]) {
    const dungeon = generate(row({ maxDepth: 3 }, boss), { hq });
    assert.equal(spell(dungeon), 'ScRRB');
    assert.equal(dungeon.goal, 4);
  }
});

test('the boss goes to a shallower exit if it fits at no deeper one', () => {
  const withRedDoor = { ...line(2), doors: [...line(2).doors, { at: [0, 0], side: 'north', type: 'red' }] };
  const redBoss = { size: [2, 2], doors: { type: 'red' } };
  const config = row(
    { maxDepth: 6 },
    { templates: { c1: withRedDoor, boss: redBoss }, pools: { Connector: ['c1'], Boss: ['boss'] } },
  );
  const dungeon = generate(config);
  assert.equal(spell(dungeon), 'ScRRcRRB');
  assert.deepEqual(dungeon.mainPath, [0, 1, 2, 3, 4, 7]);
});

test('the boss lies at three quarters of the greatest depth or more', () => {
  eachSeed(undercroft, undercroft.preset('gauntlet'), 150, ({ rooms, goal, seed }) => {
    assert.ok(4 * rooms[goal].depth >= 3 * Math.max(...rooms.map(({ depth }) => depth)), `seed ${seed}`);
  });
});

test('a boss that can only join the start does so, and costs no rooms', () => {
  const start = {
    size: [1, 1],
    rotate: false,
    doors: [...line(1, ['east']).doors, { at: [0, 0], side: 'north', type: 'red' }],
  };
  const templates = { start, boss: { size: [2, 2], doors: { type: 'red' } } };
  assert.equal(spell(generate(row({ maxDepth: 6 }, { templates, pools: { Boss: ['boss'] } }))), 'ScRRcRRB');
});

test('rules say which rooms may join', () => {
  const joins = [{ room: 'r1', only: ['r2', 'c1'] }];
  const neighbours = new Set();
  eachSeed(undercroft, row({ maxDepth: 12, joins }), 30, ({ rooms, links }) => {
    for (const pair of links.map(({ a, b }) => [rooms[a].template, rooms[b].template])) {
      if (pair.includes('r1')) neighbours.add(pair.find((name) => name !== 'r1'));
    }
  });
  assert.deepEqual([...neighbours].sort(), ['c1', 'r2']);
});

test('rooms make way for a boss that fits nowhere', () => {
  assert.equal(spell(generate(row({ maxDepth: 9 }, { ...boss, layout: { bounds: [9, 1, 1] } }))), 'ScRB');
});

test('dead-end connectors are dropped until none is left, but not those that lead to the boss', () => {
  const settings = { maxDepth: 7, roomDepth: 1, connectorDepth: 3 };
  const dungeon = generate(row(settings));
  assert.equal(spell(stepsLike(dungeon, /^Greatest depth/)[0]), 'ScccRccc');
  assert.equal(spell(dungeon), 'ScccR');
  assert.equal(spell(generate(row(settings, boss))), 'ScccRcccB');
});

test('every remaining exit is closed, on fixed doors and on free walls', () => {
  const gates = { open: ['arch'], closed: ['bricks'] };
  const config = row(
    { maxDepth: 2, roomDepth: 1, decorateChance: 0, gates },
    { templates: { start: line(1, ['east']), r1: { size: [3, 3] } }, pools: { Combat: ['r1'] } },
  );
  const { links, sealed, closedExits } = generate(config);
  assert.deepEqual(
    links.map(({ gate }) => gate),
    ['arch', 'arch'],
  );
  assert.deepEqual(sealed, []);
  assert.deepEqual(
    closedExits.map(({ room, side, closedBy, gate }) => [room, side, closedBy, gate]),
    ['north', 'east', 'south'].map((side) => [2, side, 'closedGate', 'bricks']),
  );
  assert.deepEqual(
    generate(row({ maxDepth: 3, decorateChance: 0, gates })).sealed.map(({ closedBy, gate }) => [closedBy, gate]),
    [['closedGate', 'bricks']],
  );
});

test('some closed gates are swapped for decorated ones, and gates are drawn by weight', () => {
  const decorated = [{ name: 'mural', weight: 3 }, 'niche', { name: 'never', weight: 0 }];
  const counts = {};
  eachSeed(undercroft, row({ maxDepth: 3, decorateChance: 0.4, gates: { decorated } }), 2000, ({ sealed }) => {
    const name = `${sealed[0].closedBy} ${sealed[0].gate}`;
    counts[name] = (counts[name] ?? 0) + 1;
  });
  const tenths = Object.entries(counts).map(([name, count]) => [name, Math.round(count / 200)]);
  assert.deepEqual(Object.fromEntries(tenths), {
    'closedGate closed': 6,
    'decoratedGate mural': 3,
    'decoratedGate niche': 1,
  });
});

test('minRooms is met, or the error says why not', () => {
  const fickle = { maxDepth: 9, closedExits: [0, 1] };
  const sizes = [];
  eachSeed(undercroft, row(fickle), 20, ({ rooms }) => sizes.push(rooms.length));
  assert.ok(Math.min(...sizes) < 7);
  eachSeed(undercroft, row({ ...fickle, minRooms: 7 }), 20, ({ rooms }) => assert.ok(rooms.length >= 7));

  assert.throws(() => generate(row({ maxDepth: 3, minRooms: 5 })), { code: 'impossible', message: /maxDepth/ });
  assert.throws(
    () => generate(row({ maxDepth: 9, minRooms: 5 }, { layout: { bounds: [6, 6, 1] } })),
    (error) => error.code === 'exhausted' && /minRooms/.test(error.message) && spell(error.partial) === 'ScR',
  );
});

test('a dungeon too shallow for connectors starts with rooms', () => {
  assert.equal(spell(generate(row({ maxDepth: 1 }))), 'SR');
  assert.equal(spell(generate(row({ maxDepth: 0 }, boss))), 'SB');
});

test('wrong settings are all reported, and hq needs a boss pool', () => {
  assert.throws(
    () => undercroft.compile(row({ roomDepth: [3, 1], maxDeph: 3, gates: { open: [], closed: [{ weight: 1 }] } })),
    ({ code, faults }) => {
      assert.deepEqual(
        faults.map(({ path }) => path).sort(),
        ['gates/closed/0', 'gates/open', 'maxDeph', 'roomDepth'].map((path) => `/sections/${path}`),
      );
      return code === 'invalid';
    },
  );
  assert.throws(() => generate(row({}), { hq: true }), { code: 'invalid', message: /Room\.Boss/ });
});
