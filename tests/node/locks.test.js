import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { authored, distances, linksOfKind, sample } from '../support/graphs.js';

const undercroft = await load();
const grown = (rooms, locks) => ({
  format: 1,
  generator: 'growth',
  templates: { small: { size: [3, 3] }, large: { size: [6, 4] } },
  pools: { 'Room.Start': ['small'], 'Room.Any': ['small', 'large'] },
  growth: { rooms },
  locks,
});
const locked = (edges, count, keys = {}) => sample(undercroft, authored(edges, keys, { locks: { count } }), 10);
const lockCount = (dungeon) => new Set(linksOfKind(dungeon, 'locked').map(({ keys }) => keys.join())).size;
// A cave grows around its doors, and less widely around a locked one.
const placesOf = ({ rooms, links }) => [
  rooms.map(({ cave, origin, boxes }) => (cave ? origin : boxes)),
  links.map(({ doors }) => doors),
];

test('locks go on every preset without moving a room', () => {
  for (const name of undercroft.presets) {
    const { locks: _, ...config } = undercroft.preset(name);
    const withLocks = sample(undercroft, { ...config, locks: { count: [2, 2] } }, 10);
    sample(undercroft, config, 10).forEach((plain, seed) => {
      assert.deepEqual(placesOf(withLocks[seed]), placesOf(plain), name);
      assert.equal(lockCount(withLocks[seed]), lockCount(plain) + 2, name);
    });
  }
});

test('the count is drawn from its whole range', () => {
  const counts = new Set(sample(undercroft, grown(30, { count: [0, 3] }), 60).map(lockCount));
  assert.deepEqual([...counts].sort(), [0, 1, 2, 3]);
});

test('keys lie off the direct way, later ones behind earlier locks, and the goal behind a lock', () => {
  let chained = 0;
  for (const dungeon of sample(undercroft, grown(60, { count: 5 }), 100)) {
    const { start, goal, keys } = dungeon;
    const [out, back] = [distances(dungeon, start), distances(dungeon, goal)];
    const { ofRoom } = undercroft.lockZones(dungeon);
    assert.ok(keys.every(({ room }) => out.get(room) + back.get(room) > out.get(goal)));
    assert.ok(ofRoom[goal] > 0);
    chained += keys.slice(1).filter(({ room }) => ofRoom[room] > 0).length;
  }
  assert.ok(chained > 360, `${chained} of 400`);
});

test('a corridor with one side room keeps its key there', () => {
  for (const { keys, rooms } of locked('start-a a-nook a-b b-c c-d d-goal', 1)) {
    assert.equal(rooms[keys[0].room].node, 'nook');
  }
});

test('a lock gives way rather than leave its key on the direct way', () => {
  // The goal's only lock could stand at the start, with the key in the start room.
  for (const { keys, rooms } of locked('start-goal goal>a start-a a-nook a-b b-cell', 1)) {
    assert.ok(!['start', 'goal'].includes(rooms[keys[0].room].node));
  }
  const dungeons = sample(undercroft, { generator: 'cyclic', locks: { count: 1 } }, 300);
  const direct = dungeons.filter((dungeon) => {
    const [out, back] = [dungeon.start, dungeon.goal].map((room) => distances(dungeon, room));
    const { room } = dungeon.keys.at(-1);
    return out.get(room) + back.get(room) === out.get(dungeon.goal);
  });
  assert.ok(direct.length <= 6, `${direct.length} of 300`);
});

test('one lock shuts both ways round a loop', () => {
  for (const dungeon of locked('start-a a-b b-goal goal-c c-d d-start', 1)) {
    assert.deepEqual(
      linksOfKind(dungeon, 'locked').map(({ keys }) => keys),
      [[0], [0]],
    );
    assert.ok(!distances(dungeon, dungeon.start, ({ kind }) => kind === 'open').has(dungeon.goal));
  }
});

test('a loop takes a lock for each room but the start, and a range settles for what fits', () => {
  const ring = 'start-a a-b b-goal goal-c c-d d-start';
  assert.ok(locked(ring, 5).every((dungeon) => lockCount(dungeon) === 5));
  assert.ok(locked(ring, [4, 50]).every((dungeon) => lockCount(dungeon) >= 4));
  assert.throws(() => locked(ring, 6), { code: 'impossible', message: /6 rooms and 6 open links, at most 5/ });
});

test('a large dungeon with one-way doors takes a lock for every tenth room', () => {
  const config = { generator: 'cyclic', cyclic: { targetRooms: 10000 } };
  const [plain] = sample(undercroft, config, 1);
  const [dungeon] = sample(undercroft, { ...config, locks: { count: 1000 } }, 1);
  assert.equal(lockCount(dungeon), lockCount(plain) + 1000);
});

test('no key is left above a drop that leads to its lock', () => {
  for (const { keys, rooms, links } of locked('start-nook start>pit pit-cell pit-hall hall-goal', 2)) {
    const above = (room) => ['start', 'nook'].includes(rooms[room].node);
    for (const link of linksOfKind({ links }, 'locked')) assert.equal(above(keys[link.keys[0]].room), above(link.a));
  }
});

test('a graph whose every lock could be walked around is refused, with the reason', () => {
  assert.throws(() => locked('start>a a-b b-goal a~goal start>b', 1), { code: 'impossible', message: /walked around/ });
});

test('kinds are taken in turn, and added keys never take the name of an authored one', () => {
  const kinds = ['iron', { lock: 'ward', key: 'rune' }];
  const config = authored('start-a a-b b-c c#goal:iron', { iron: 'a' }, { locks: { count: 3, kinds } });
  const [{ keys, links }] = sample(undercroft, config, 1);
  assert.deepEqual(
    keys.map(({ name }) => name),
    ['iron', 'iron 2', 'rune', 'iron 3'],
  );
  assert.deepEqual(
    links.map(({ lock }) => lock),
    ['iron', 'ward', 'iron', undefined],
  );
});

test('lock zones nest as the locks do, and the doors of one lock share a zone', () => {
  const config = authored('start#a:red start#b:red a-b a#goal:blue start#c:blue', { red: 'start', blue: 'b' });
  const [dungeon] = sample(undercroft, config, 1);
  const { ofRoom, zones } = undercroft.lockZones(dungeon);
  const zoneOf = (node) => ofRoom[dungeon.rooms.findIndex((room) => room.node === node)];
  assert.deepEqual(['start', 'a', 'b'].map(zoneOf), [0, 1, 1]);
  assert.deepEqual(zones[0], { link: null, parent: null, depth: 0 });
  assert.deepEqual(zones[zoneOf('goal')], { link: 3, parent: 1, depth: 2 });
  assert.deepEqual(zones[zoneOf('c')], { link: 4, parent: 0, depth: 1 });
});

const keyKinds = { 'small key': { spent: true } };
const isOpen = ({ kind }) => kind === 'open';

test('small keys give more doors than keys to start with, and one key for each door', () => {
  for (const dungeon of sample(undercroft, { ...grown(60, { count: 8, kinds: ['small key'] }), keyKinds }, 30)) {
    const first = distances(dungeon, dungeon.start, isOpen);
    const doors = linksOfKind(dungeon, 'locked');
    assert.equal(doors.length, 8);
    assert.deepEqual(
      dungeon.keys.map(({ name, spent }) => [name, spent]),
      Array(8).fill(['small key', true]),
    );
    assert.equal(dungeon.keys.filter(({ room }) => first.has(room)).length, 1);
    assert.ok(doors.filter(({ a, b }) => first.has(a) || first.has(b)).length > 1);
  }
});

test('the cyclic generator spends its own small keys if they are declared so', () => {
  const cyclic = { targetRooms: 60, minorCycles: { count: [3, 3], lockChance: 1 } };
  for (const { keys } of sample(undercroft, { generator: 'cyclic', cyclic, keyKinds }, 10)) {
    const small = keys.filter(({ kind }) => kind === 'small key');
    assert.ok(small.length > 1 && small.every(({ name, spent }) => name === 'small key' && spent));
  }
});

test('an ability opens several doors that a player sees before finding it', () => {
  let seenFirst = 0;
  for (const dungeon of sample(undercroft, grown(40, { kinds: ['dash'], doorsPerKey: 4 }), 30)) {
    const first = distances(dungeon, dungeon.start, isOpen);
    const doors = linksOfKind(dungeon, 'locked');
    assert.equal(doors.length, 4);
    seenFirst += doors.filter(({ a, b }) => first.has(a) || first.has(b)).length;
  }
  assert.ok(seenFirst > 90, `${seenFirst} of 120`);
});

test('shortcuts shorten the way back, as new links in a tree and as old ones on a ring', () => {
  const tree = { ...grown(60, { count: 0, shortcuts: 2 }), layout: { corridors: { max: 6, bends: 2 } } };
  const ring = authored('start-a a-b b-goal goal-c c-d d-start', {}, { locks: { count: 0, shortcuts: 1 } });
  for (const [config, count] of [
    [tree, 2],
    [ring, 1],
  ]) {
    for (const dungeon of sample(undercroft, config, 15)) {
      const back = distances(dungeon, dungeon.start, isOpen);
      const shortcuts = linksOfKind(dungeon, 'shortcut');
      assert.equal(shortcuts.length, count);
      assert.ok(shortcuts.every(({ a, b }) => back.get(a) > back.get(b) + 1));
      assert.deepEqual(undercroft.readLink(undercroft.toLink(dungeon, config)).dungeon, dungeon);
    }
  }
  const line = authored('start-goal', {}, { locks: { count: 0, shortcuts: 1 } });
  assert.throws(() => sample(undercroft, line, 1), { code: 'exhausted', message: /"shortcuts" asks for 1/ });
});

test('a layout with no place for what is asked gives way to another, which steps and links repeat', () => {
  const locks = { count: 0, shortcuts: 2 };
  for (const base of [undercroft.preset('cave'), undercroft.preset('forest'), { generator: 'cyclic' }]) {
    const config = { ...base, locks };
    const recipe = undercroft.compile(config);
    for (let seed = 0; seed < 8; seed++) {
      const dungeon = recipe.generate({ seed });
      assert.equal(linksOfKind(dungeon, 'shortcut').length, 2);
      assert.deepEqual(recipe.generate({ seed, steps: true }).links, dungeon.links);
      assert.deepEqual(undercroft.readLink(undercroft.toLink(dungeon, config)).dungeon, dungeon);
    }
  }
});

test('two small keys give a choice of doors where the rooms branch only past a kept lock', () => {
  const edges = 'start-a a#b:iron b-c b-d b-e e-goal';
  const config = authored(edges, { iron: 'a' }, { keyKinds, locks: { count: 2, kinds: ['small key'] } });
  for (const dungeon of sample(undercroft, config, 10)) {
    const costs = ({ keys }) => keys.some((key) => dungeon.keys[key].spent);
    const free = distances(dungeon, dungeon.start, (link) => !costs(link));
    assert.equal(dungeon.links.filter((link) => costs(link) && (free.has(link.a) || free.has(link.b))).length, 2);
  }
});

test('a graph that varies takes the locks that its largest variant holds, and check sees more', () => {
  const road = (count) => {
    const config = authored('start-a a-goal', {}, { locks: { count } });
    config.topology.standard[0].nodes.find(({ id }) => id === 'a').count = [1, 3];
    const { slot } = config.topology.standard[0].nodes[0];
    config.topology.inject = [{ name: 'shop', chance: 0.5, nodes: [{ id: 'shop', slot }] }];
    return config;
  };
  undercroft.compile(road(5)).check();
  for (const dungeon of sample(undercroft, road(5), 10)) assert.equal(lockCount(dungeon), 5);
  assert.throws(() => undercroft.compile(road(6)).check(), { code: 'impossible', message: /at most 5/ });
});

test('locks that fit only if the rooms open in one order are found', () => {
  const edges = 'start-a start-b a-c b-d d#e:k4 c#f:k5 d-goal e#start:k7 goal#b:k8';
  for (const { keys } of locked(edges, 3, { k7: 'start', k8: 'start', k5: 'b', k4: 'c' })) assert.equal(keys.length, 7);
});

test('check sees a count that cannot fit', () => {
  const locks = { count: 30 };
  for (const config of [
    grown(9, locks),
    grown(9, { count: 3, doorsPerKey: 3 }),
    { generator: 'cyclic', cyclic: { targetRooms: 20 }, locks },
    authored('start-a a-goal', {}, { locks }),
    authored('start>a a-b b-goal a~goal start>b', {}, { locks: { count: 1 } }),
  ]) {
    assert.throws(() => undercroft.compile(config).check(), { code: 'impossible', message: /cannot take|no place/ });
  }
});

test('wrong settings are refused', () => {
  assert.throws(() => undercroft.compile(grown(9, { doorsPerKey: 0 })), { code: 'invalid' });
  assert.throws(() => undercroft.compile(grown(9, { count: [3, 1] })), { code: 'invalid' });
  assert.throws(() => undercroft.compile(grown(9, { kinds: [{ door: 'x' }] })), { code: 'invalid' });
  assert.throws(() => undercroft.compile(grown(9, { count: 1001 })), { code: 'limit' });
});

test('on a player’s map a shortcut leads away from the start, as a lock does', () => {
  const locks = { count: 0, shortcuts: 2 };
  const tree = { ...grown(40, locks), layout: { corridors: { max: 6, bends: 2 } } };
  for (const config of [tree, { generator: 'cyclic', locks }, { ...undercroft.preset('tower'), locks }]) {
    for (const dungeon of sample(undercroft, config, 10)) {
      const { rooms, links } = undercroft.openLink(undercroft.toLink(dungeon, null, { player: true })).dungeon;
      const isAt = (link, { at }) => link.doors.some((door) => String(door.at) === String(at));
      const shown = linksOfKind(dungeon, 'shortcut').flatMap(({ doors }) =>
        links.filter((link) => doors.every((door) => isAt(link, door))),
      );
      assert.ok(shown.length && shown.every(({ a, b }) => rooms[a].depth <= rooms[b].depth));
    }
  }
});
