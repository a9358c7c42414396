import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { distances, linksOfKind, sample } from '../support/graphs.js';

const undercroft = await load();
const cyclic = (settings, rest) => ({ format: 1, generator: 'cyclic', cyclic: settings, ...rest });
const some = (settings, count = 100, options = {}) => sample(undercroft, cyclic(settings), count, options);
const gridDistance = (a, b) =>
  (Math.abs(a.mapPosition[0] - b.mapPosition[0]) + Math.abs(a.mapPosition[1] - b.mapPosition[1])) / 2;
const graphOf = ({ rooms, links, keys }) => [
  rooms.map(({ mapPosition, tag }) => [mapPosition, tag]),
  links.map(({ a, b, kind }) => [a, b, kind]),
  keys.map(({ room }) => room),
];
const BARE = { minorCycles: { count: 0 }, hiddenShortcutChance: 0 };

for (const [preset, seeds] of [
  ['keep@1', 1000],
  ['temple', 200],
]) {
  test(`${preset} shows every cycle type, door kind and tag, and never repeats itself`, () => {
    const dungeons = sample(undercroft, undercroft.preset(preset), seeds);
    const kinds = (pick) => [...new Set(dungeons.flatMap(pick))].sort().join(' ');
    assert.equal(
      kinds(({ cycle }) => cycle),
      'lockAndKey oneWayReturn simple twoKeys',
    );
    assert.equal(
      kinds(({ links }) => links.map(({ kind }) => kind)),
      'hidden locked oneWay open',
    );
    assert.equal(
      kinds(({ rooms }) => rooms.map(({ tag }) => tag)),
      'branch cycle deadEnd goal keyRoom lockedArea start',
    );
    assert.equal(new Set(dungeons.map(({ rooms }) => JSON.stringify(rooms.map(({ boxes }) => boxes)))).size, seeds);
  });
}

test('every setting has a default, and the grid and the target follow from each other', () => {
  assert.equal(undercroft.compile({ format: 1, generator: 'cyclic' }).generate({ seed: 1 }).rooms.length, 20);
  assert.equal(some({ targetRooms: 500 }, 1)[0].rooms.length, 500);
  assert.equal(some({ grid: [9, 6] }, 1)[0].rooms.length, 36);
  assert.equal(sample(undercroft, cyclic({}, { layout: { bounds: [13, 13] } }), 1)[0].rooms.length, 9);
  assert.equal(some({ minGoalDistance: 10, grid: [5, 7] }, 1)[0].rooms.length, 23);
});

const cramped = (targetRooms) =>
  cyclic({ targetRooms, blocks: { roomSize: [4, 7] } }, { layout: { bounds: [24, 24, 1] } });
const minorCyclesOf = ({ rooms, links }) => links.filter(({ kind }) => kind !== 'hidden').length - rooms.length;

test('a stated count that cannot fit is refused, by check too, with how many do', () => {
  for (const [config, path, message] of [
    [cramped(30), 'targetRooms', /asks for 30 rooms, but only 16 fit: "layout.bounds"/],
    [cramped([17, 30]), 'targetRooms', /only 16 fit/],
    [cyclic({ grid: [2, 2], targetRooms: 30 }), 'targetRooms', /only 4 fit: the grid is 2 by 2/],
    [cyclic({ grid: [8, 8], targetRooms: 10, minGoalDistance: 6 }), 'minGoalDistance', /cycle of 12 rooms/],
    [cyclic({ targetRooms: 12, minorCycles: { count: 5, length: 2 } }), 'minorCycles/count', /at most 4 fit/],
  ]) {
    const recipe = undercroft.compile(config);
    for (const call of [() => recipe.check(), () => recipe.generate({ seed: 1 })]) {
      assert.throws(call, { code: 'impossible', message });
      assert.throws(call, ({ faults }) => faults[0].path === `/cyclic/${path}`);
    }
  }
});

test('a range of rooms gives every count in it that fits', () => {
  const counts = new Set(sample(undercroft, cramped([12, 30]), 60).map(({ rooms }) => rooms.length));
  assert.deepEqual([...counts].sort(), [12, 13, 14, 15, 16]);
});

test('a stated number of minor cycles is met, or the error says how many were', () => {
  for (const settings of [{ targetRooms: 25, minorCycles: { count: 6 } }, { minorCycles: { count: 10 } }]) {
    assert.ok(some(settings, 50).every((dungeon) => minorCyclesOf(dungeon) === settings.minorCycles.count));
  }
  assert.throws(() => some({ targetRooms: 5, minorCycles: { count: 1 } }), {
    code: 'exhausted',
    message: /only 0 fit/,
  });
});

test('the goal lies at minGoalDistance or beyond, as the seed has it', () => {
  const dungeons = some({ grid: [8, 8], targetRooms: 26, minGoalDistance: 8 });
  const seen = new Set(dungeons.map(({ rooms, start, goal }) => gridDistance(rooms[start], rooms[goal])));
  assert.ok(Math.min(...seen) === 8 && seen.size >= 3, [...seen].join());
});

test('start and goal keep their distance, and links join neighbours on the grid', () => {
  for (const { rooms, links, start, goal } of some({ grid: [8, 8], targetRooms: 40, minGoalDistance: 9 })) {
    assert.equal(rooms.length, 40);
    assert.ok(gridDistance(rooms[start], rooms[goal]) >= 9);
    assert.ok(links.every(({ a, b }) => gridDistance(rooms[a], rooms[b]) === 1));
  }
});

test('each cycle type treats the two links of the goal in its own way', () => {
  const expected = {
    simple: 'open 0, open 0',
    lockAndKey: 'locked 1, oneWay 0',
    twoKeys: 'locked 2, oneWay 0',
    oneWayReturn: 'open 0, oneWay 0',
  };
  for (const [type, doors] of Object.entries(expected)) {
    for (const { cycle, links, goal, keys } of some({ ...BARE, cycles: { [type]: 1 } }, 30)) {
      const atGoal = links.filter(({ a, b }) => a === goal || b === goal);
      assert.equal(cycle, type);
      assert.equal(atGoal.map((link) => `${link.kind} ${link.keys.length}`).join(', '), doors);
      if (type !== 'simple') assert.equal(atGoal[1].a, goal);
      if (keys.length) assert.equal(keys[0].room, atGoal[1].b);
    }
  }
});

test('cycle types come by weight', () => {
  const simple = some({ cycles: { simple: 3, twoKeys: 1 } }, 1000).filter(({ cycle }) => cycle === 'simple').length;
  assert.ok(simple > 700 && simple < 800, `${simple} of 1000`);
});

test('a locked minor cycle has one way in, a one-way way out, and its key outside', () => {
  const settings = { targetRooms: 60, cycles: { simple: 1 }, minorCycles: { count: 4, lockChance: 1 } };
  for (const dungeon of some(settings)) {
    const open = distances(dungeon, dungeon.start, ({ kind }) => kind === 'open' || kind === 'hidden');
    const [locks, exits] = [linksOfKind(dungeon, 'locked'), linksOfKind(dungeon, 'oneWay')];
    assert.ok(locks.length >= 3 && exits.length === locks.length);
    assert.ok(locks.every(({ a, b, keys }) => open.has(a) && !open.has(b) && open.has(dungeon.keys[keys[0]].room)));
    assert.ok(locks.every(({ a, keys }) => dungeon.keys[keys[0]].room !== a));
    assert.ok(exits.every(({ a, b }) => !open.has(a) && open.has(b)));
    dungeon.rooms.forEach(({ tag, deadEnd }, room) => assert.equal(tag === 'lockedArea', !open.has(room) && !deadEnd));
  }
});

test('a sure hidden shortcut is there, and joins rooms that are at least three doors apart in depth', () => {
  for (const dungeon of [12, 20, 50].flatMap((targetRooms) => some({ targetRooms, hiddenShortcutChance: 1 }))) {
    const [shortcut, second] = linksOfKind(dungeon, 'hidden');
    const depths = distances(dungeon, dungeon.start, ({ kind }) => kind !== 'hidden');
    assert.ok(shortcut && !second && depths.get(shortcut.b) - depths.get(shortcut.a) >= 3);
  }
  assert.ok(some({ hiddenShortcutChance: 0 }).every((dungeon) => !linksOfKind(dungeon, 'hidden').length));
});

test('locks and keys take the kinds that the config names, and each key has a name of its own', () => {
  const kinds = { major: { lock: 'gate', key: 'seal' }, minor: 'brass' };
  const [dungeon] = some(
    { targetRooms: 40, cycles: { twoKeys: 1 }, minorCycles: { count: 2, lockChance: 1 }, kinds },
    1,
  );
  assert.deepEqual(
    dungeon.keys.map(({ name, kind }) => `${kind}: ${name}`),
    ['seal: seal', 'seal: seal 2', 'brass: brass', 'brass: brass 2'],
  );
  assert.deepEqual(
    linksOfKind(dungeon, 'locked').map(({ lock }) => lock),
    ['gate', 'brass', 'brass'],
  );
});

test('blocks keep their sizes, and each straight corridor has its door in the middle', () => {
  for (const { rooms, links } of some({ blocks: { roomSize: [4, 9], corridorLength: 3, corridorWidth: 2 } }, 20)) {
    assert.ok(rooms.every(({ boxes: [[, , , w, h]] }) => Math.min(w, h) >= 4 && Math.max(w, h) <= 9));
    for (const { doors, corridor, doorway } of links) {
      const axis = ['east', 'west'].includes(doorway.side) ? 0 : 1;
      const [before, after] = doors.map(({ at }) => Math.abs(at[axis] - doorway.at[axis]));
      assert.ok(corridor.length === 1 && corridor[0][3 + axis] >= 3 && corridor[0][4 - axis] === 2);
      assert.ok(doorway.side === doors[0].side && Math.abs(before - after) <= 1);
    }
  }
});

test('the layout has a stream of its own: a reroll or other room sizes leave the graph as it was', () => {
  const [[first], [rerolled], [resized]] = [
    some({}, 1),
    some({}, 1, { reroll: 1 }),
    some({ blocks: { roomSize: 5 } }, 1),
  ];
  assert.notEqual(rerolled.hash, first.hash);
  assert.deepEqual(graphOf(rerolled), graphOf(first));
  assert.deepEqual(graphOf(resized), graphOf(first));
});

test('blocks shrink to fit the bounds, and are refused if four cannot', () => {
  const bounded = (bounds) => sample(undercroft, cyclic({ grid: [6, 6], targetRooms: 24 }, { layout: { bounds } }), 20);
  for (const { rooms } of bounded([34, 30, 1])) {
    assert.equal(rooms.length, 24);
    assert.ok(rooms.every(({ boxes: [[x, y, , w, h]] }) => x >= 0 && y >= 0 && x + w <= 34 && y + h <= 30));
  }
  assert.throws(() => bounded([7, 40, 1]), { code: 'impossible', message: /only 1 by 6 blocks/ });
});

test('steps show the eight stages and the layout, and change nothing', () => {
  const [[plain], [{ steps, hash, keys }]] = [some({}, 1), some({}, 1, { steps: true })];
  assert.equal(
    steps.map(({ label }) => label).join(', '),
    'Grid, Start and goal, Major cycle, Cycle type, Minor cycles, Hidden shortcut, Dead ends, Resolve, Blocks',
  );
  assert.deepEqual([steps[0].rooms.length, steps[1].rooms.length, steps[6].rooms.length], [0, 2, 20]);
  assert.deepEqual([hash, keys], [plain.hash, plain.keys]);
});

test('attempts are reported and bounded, and the last always finds a cycle', () => {
  const tight = { grid: [2, 12], targetRooms: 24, minGoalDistance: 12 };
  assert.ok(some(tight).some(({ attempts }) => attempts > 1));
  assert.ok(some({ ...tight, maxAttempts: 2 }).every(({ attempts, rooms }) => attempts <= 2 && rooms.length === 24));
});

const handmade = (pools, settings, templates = { square: { size: [5, 5] } }) =>
  cyclic(
    { rooms: 'templates', targetRooms: 12, ...settings },
    { templates, pools, layout: { corridors: { max: 5, bends: 1 } } },
  );

test('tags choose slots, and a usual slot with no pool falls back to that of the cycle', () => {
  const pools = { 'Room.Combat': ['square'], 'Room.Start': ['square'], Loot: ['square'] };
  const slots = { start: 'Room.Start', deadEnd: 'Loot' };
  for (const { rooms } of sample(undercroft, handmade(pools, { slots: { deadEnd: 'Loot' } }), 20)) {
    assert.ok(
      rooms.every(({ tag, slot, template }) => template === 'square' && slot === (slots[tag] ?? 'Room.Combat')),
    );
  }
});

test('hq takes the goal from Room.Boss, which only templates need a pool for', () => {
  for (const config of [cyclic({}), undercroft.preset('temple')]) {
    const [{ rooms, goal }] = sample(undercroft, config, 1, { hq: true });
    assert.equal(rooms[goal].slot, 'Room.Boss');
  }
  assert.throws(() => sample(undercroft, handmade({ 'Room.Combat': ['square'] }), 1, { hq: true }), {
    code: 'invalid',
    message: /Room\.Boss/,
  });
});

test('a start, goal, boss or key room with one door hangs from the cycle', () => {
  const templates = { square: { size: [5, 5] }, closet: { size: [3, 3], doors: [{ at: [1, 0], side: 'north' }] } };
  const closets = ['Start', 'Exit', 'Boss', 'Key'].map((slot) => [`Room.${slot}`, ['closet']]);
  const pools = { 'Room.Combat': ['square'], ...Object.fromEntries(closets) };
  const config = handmade(pools, { targetRooms: 24, minorCycles: { lockChance: 1 } }, templates);
  const dungeons = [false, true].flatMap((hq) => sample(undercroft, config, 30, { hq }));
  for (const dungeon of dungeons) {
    const { rooms, links, keys, start, goal, cycle } = dungeon;
    assert.equal(rooms.length, 24);
    assert.ok(links.length >= rooms.length);
    for (const room of [start, goal, ...keys.map((key) => key.room)]) assert.equal(rooms[room].template, 'closet');
    const unlocked = distances(dungeon, start, ({ kind }) => kind === 'open' || kind === 'hidden');
    assert.equal(unlocked.has(goal), ['simple', 'oneWayReturn'].includes(cycle));
  }
  assert.equal(new Set(dungeons.map(({ cycle }) => cycle)).size, 4);
});

test('templates with too few doors for the stated rooms give an error, not a smaller dungeon', () => {
  const bend = { size: [3, 3], doors: ['north', 'west'].map((side) => ({ at: [0, 0], side })) };
  const config = handmade({ 'Room.Combat': ['bend'] }, { targetRooms: 13 }, { bend });
  assert.throws(() => sample(undercroft, config, 1), { code: 'exhausted', message: /13 rooms, but only \d+ fit/ });
});

test('templates that fit no graph give an error that counts the graphs tried', () => {
  const closet = { size: [3, 3], doors: [{ at: [1, 0], side: 'north' }] };
  const config = handmade({ 'Room.Combat': ['closet'] }, { maxAttempts: 5 }, { closet });
  assert.throws(() => sample(undercroft, config, 1), { code: 'exhausted', message: /none of the 5 cyclic graphs/ });
});

test('wrong settings are refused where they stand', () => {
  const cases = [
    [{ grid: [129, 4] }, 'limit', '/cyclic/grid/0'],
    [{ grid: [1, 4] }, 'invalid', '/cyclic/grid/0'],
    [{ targetRooms: 3 }, 'invalid', '/cyclic/targetRooms'],
    [{ grid: [3, 3], minGoalDistance: 5 }, 'invalid', '/cyclic/minGoalDistance'],
    [{ cycles: { simple: 0 } }, 'invalid', '/cyclic/cycles'],
    [{ cycles: { simpel: 1 } }, 'invalid', '/cyclic/cycles/simpel'],
    [{ blocks: { corridorWidth: 4 } }, 'invalid', '/cyclic/blocks/corridorWidth'],
    [{ rooms: 'templates' }, 'invalid', '/cyclic'],
  ];
  for (const [settings, code, path] of cases) {
    assert.throws(
      () => undercroft.compile(cyclic(settings)),
      (error) => error.code === code && error.faults[0].path === path,
      path,
    );
  }
});
