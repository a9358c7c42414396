import assert from 'node:assert/strict';
import { test } from 'node:test';
import { UndercroftError, load } from 'undercroft';
import { drain, graphConfig, landmarkConfig, record, walk, win } from '../support/play.js';

const undercroft = await load();
const generate = (config, options) => undercroft.compile(config).generate({ seed: 1, ...options });

const [GATE, GUARD, ARENA, SECRET, LEDGE, EXIT] = [0, 1, 2, 3, 4, 5];
const SECRET_DOOR = 2;
const manor = generate(
  graphConfig(
    ['gate', { id: 'guard', keys: ['iron'] }, { id: 'arena', slot: 'Room.Arena' }, 'secret', 'ledge', 'exit'],
    [
      ['gate', 'guard'],
      ['gate', 'arena'],
      { from: 'guard', to: 'secret', kind: 'hidden' },
      { from: 'arena', to: 'ledge', kind: 'oneWay' },
      { from: 'ledge', to: 'gate', kind: 'oneWay' },
      { from: 'gate', to: 'exit', kind: 'locked', keys: ['iron'] },
    ],
    {
      pools: { 'Room.Arena': ['hall'] },
      encounters: {
        default: 'rats',
        gated: ['Room.Arena'],
        modifiers: { count: 1, pool: [{ name: 'dark', data: 3 }] },
      },
    },
  ),
);

function assertRefused(run, move, code) {
  const [before, events] = [run.save(), record(run)];
  const result = move();
  assert.deepEqual([result.ok, result.code], [false, code]);
  assert.match(result.reason, /^[A-Z].+\.$/);
  assert.equal(run.save(), before);
  assert.deepEqual(events, []);
}

test('the start begins available, with no current room', () => {
  const run = undercroft.play(manor);
  assert.deepEqual(run.states(), ['available', 'locked', 'locked', 'locked', 'locked', 'locked']);
  assert.deepEqual([run.currentRoom(), run.accessibleRooms(), run.isCleared()], [null, [GATE], false]);
  assertRefused(run, () => run.enter(GUARD), 'noWay');
  assertRefused(run, () => run.clear(GATE), 'notThere');
});

test('events come in the documented order', () => {
  const run = undercroft.play(manor);
  const events = [];
  run.on((event) => events.push(event));
  assert.deepEqual(events[0].dungeon, manor);
  assert.deepEqual(drain(events), ['generated false', 'ready', 'areaApplied player']);
  walk(run, [GATE]);
  assert.deepEqual(drain(events), [
    'roomStateChanged 0 current',
    'currentRoomChanged 0',
    'roomStateChanged 0 cleared',
    'roomStateChanged 1 available',
    'roomStateChanged 2 available',
  ]);
  run.enter(GUARD);
  assert.deepEqual(drain(events), [
    'roomStateChanged 1 current',
    'currentRoomChanged 1 0',
    'keyFound 0 iron',
    'roomStateChanged 5 available',
  ]);
  walk(run, [GATE, EXIT]);
  assert.deepEqual(drain(events), [
    'roomStateChanged 1 available',
    'currentRoomChanged 0 1',
    'roomStateChanged 5 current',
    'currentRoomChanged 5 0',
    'roomStateChanged 5 cleared',
    'dungeonCleared',
  ]);
});

test('each kind of door refuses for its own reason', () => {
  const run = undercroft.play(manor);
  run.enter(GATE);
  assertRefused(run, () => run.enter(GUARD), 'stillLocked');
  run.clear(GATE);
  assertRefused(run, () => run.enter(GATE), 'alreadyThere');
  assertRefused(run, () => run.enter(EXIT), 'needsKey');
  assertRefused(run, () => run.enter(LEDGE), 'wrongWay');
  assertRefused(run, () => run.find(SECRET_DOOR), 'nothingFound');
  walk(run, [GUARD]);
  assertRefused(run, () => run.enter(ARENA), 'noWay');
  assertRefused(run, () => run.enter(SECRET), 'noWay');
  assert.ok(run.search().ok);
  assert.deepEqual([run.foundDoors(), run.state(SECRET), run.accessibleRooms()], [[2], 'available', [GATE, SECRET]]);
  assertRefused(run, () => run.search(), 'nothingFound');
  for (const room of [-1, 6, 0.5, '0', null, undefined, 2 ** 32, NaN]) {
    assertRefused(run, () => run.enter(room), 'unknownRoom');
    assert.equal(run.canEnter(room), false);
    assert.throws(() => run.state(room), { code: 'invalid' });
  }
});

test('a lock with no keys never opens', () => {
  const edges = [['a', 'b'], ['b', 'c'], { from: 'a', to: 'c', kind: 'locked' }];
  const run = undercroft.play(generate(graphConfig(['a', 'b', 'c'], edges)));
  walk(run, [0, 1, 2]);
  assertRefused(run, () => run.enter(0), 'sealed');
});

test('a gate holds the player until the room is cleared', () => {
  const run = undercroft.play(manor);
  walk(run, [GATE]);
  run.enter(ARENA);
  assert.deepEqual(run.accessibleRooms(), []);
  assertRefused(run, () => run.enter(GATE), 'gated');
  run.clear(ARENA);
  walk(run, [LEDGE]);
  assertRefused(run, () => run.enter(ARENA), 'wrongWay');
  walk(run, [GATE]);
  run.enter(ARENA);
  assert.deepEqual([run.state(ARENA), run.currentRoom(), run.accessibleRooms()], ['cleared', ARENA, [GATE, LEDGE]]);
});

test('a cleared run stays playable until it is left, and is cleared only once', () => {
  const run = undercroft.play(manor);
  win(run);
  const events = record(run);
  walk(run, [GATE, ARENA, GATE, EXIT]);
  assert.ok(run.isCleared() && !events.some(({ type }) => type === 'dungeonCleared'));
  drain(events);
  run.leave();
  assert.deepEqual(drain(events), ['areaRemoved player', 'runEnded']);
  assert.deepEqual([run.isOver(), run.isCleared(), run.area(), run.accessibleRooms()], [true, true, null, []]);
  assertRefused(run, () => run.enter(GATE), 'noRun');
});

test('rooms are found by cell and by world position', () => {
  const run = undercroft.play(manor);
  const world = { cellSize: [2, 4, 10], origin: [100, -50, 0] };
  manor.rooms.forEach(({ boxes: [[x, y, z]] }, room) => {
    assert.equal(run.roomAt([x, y, z]), room);
    assert.equal(run.roomAtPosition([100 + 2 * x + 0.1, -50 + 4 * y + 3.9, 10 * z + 1], world), room);
  });
  assert.deepEqual(
    [run.roomAt([9999, 0, 0]), run.roomAt([2 ** 32, 0]), run.roomAtPosition([1e300, 0])],
    [null, null, null],
  );
  assert.throws(() => run.roomAt({ x: 1 }), /\[x, y\]/);
});

test('the area is applied to each player on entry and removed on leaving', () => {
  const run = undercroft.play(manor, { players: ['ada'], level: 7 });
  const area = { level: 7, encounter: 'rats', modifiers: [{ name: 'dark', data: 3 }] };
  assert.deepEqual(run.area(), area);
  const events = record(run);
  run.addPlayer('bo');
  assert.deepEqual(events[1].area, area);
  assertRefused(run, () => run.addPlayer('bo'), 'alreadyJoined');
  run.removePlayer('ada');
  run.leave();
  assert.deepEqual(drain(events), [
    'playerJoined bo',
    'areaApplied bo',
    'areaRemoved ada',
    'playerLeft ada',
    'areaRemoved bo',
    'runEnded',
  ]);
});

test('a listener may call back into the run, and all listeners hear one order', () => {
  const run = undercroft.play(manor);
  const [before, path] = [record(run), [...manor.mainPath]];
  run.on('currentRoomChanged', ({ room }) => {
    run.clear(room);
    if (path.length) run.enter(path.shift());
  });
  const after = record(run);
  run.enter(path.shift());
  const straight = undercroft.play(manor);
  const expected = record(straight);
  win(straight);
  assert.deepEqual([before, after, run.save()], [expected, expected, straight.save()]);
});

test('a listener that throws loses nobody an event', () => {
  const run = undercroft.play(manor);
  const stop = run.on('roomStateChanged', () => assert.fail('from the listener'));
  const events = record(run);
  assert.throws(() => run.enter(GATE), /from the listener/);
  assert.throws(() => run.clear(GATE), AggregateError);
  assert.equal(events.length, 5);
  stop();
  walk(run, manor.mainPath.slice(1));
  assert.ok(run.isCleared());
  assert.throws(() => run.on('cleared', () => {}), /Unknown event "cleared"/);
});

test('descending consumes the key item, and finishing below ends the run', () => {
  const dungeon = generate(landmarkConfig());
  const run = undercroft.play(JSON.stringify(dungeon), { players: ['ada', 'bo'] });
  walk(run, [0]);
  assertRefused(run, () => run.descend(), 'noLandmark');
  walk(run, [1]);
  run.give('lantern', { player: 'bo', count: 2 });
  assertRefused(run, () => run.descend('ada'), 'needsItem');
  assertRefused(run, () => run.descend('cy'), 'unknownPlayer');
  const events = record(run);
  assert.ok(run.descend('bo').ok);
  assert.deepEqual(drain(events), [
    'itemChanged bo lantern 1',
    'landmarkEntered 1',
    'areaRemoved ada',
    'areaRemoved bo',
    'generated true',
    'ready',
    'areaApplied ada',
    'areaApplied bo',
  ]);
  const { seed } = dungeon.rooms[1].landmark;
  assert.deepEqual(run.dungeon, generate(landmarkConfig().configs.below, { seed, hq: true }));
  assert.deepEqual(undercroft.restore(run.save()).dungeon, run.dungeon);
  win(run);
  assert.deepEqual(drain(events).slice(-4), ['dungeonCleared', 'areaRemoved ada', 'areaRemoved bo', 'runEnded']);
  assert.ok(run.isCleared() && run.isOver());
});

test('a descent that fails keeps the key item', () => {
  const dungeon = generate(landmarkConfig());
  dungeon.configs.below.layout.bounds = [2, 2, 1];
  const run = undercroft.play(dungeon);
  walk(run, [0, 1]);
  run.give('lantern');
  const before = run.save();
  assert.throws(() => run.descend(), UndercroftError);
  assert.equal(run.save(), before);
});

test('items take any name, and bad ones are refused', () => {
  const run = undercroft.play(manor);
  for (const item of ['__proto__', '"\\\n🗝']) run.give(item, { count: 2 });
  assert.deepEqual(Object.entries(undercroft.restore(run.save()).items()), [
    ['__proto__', 2],
    ['"\\\n🗝', 2],
  ]);
  assertRefused(run, () => run.give('rope', { count: -1 }), 'needsItem');
  for (const args of [[''], ['a\0b'], ['x'.repeat(300)], ['rope', 2], ['rope', { count: 0.5 }], [7]]) {
    assert.throws(() => run.give(...args), { code: 'invalid' });
  }
  assert.throws(() => run.give('rope', { count: 2e9 }), { code: 'limit' });
});

/** Walks to a room by clearing everything on the way. */
function explore(run, target, visited = new Set([run.currentRoom()])) {
  const here = run.currentRoom();
  if (here === target) return true;
  for (const room of run.accessibleRooms()) {
    if (visited.has(room)) continue;
    walk(run, [room]);
    if (explore(run, target, visited.add(room))) return true;
    walk(run, [here]);
  }
  return false;
}

test('entering a remnant portal tells the offset of its realm', () => {
  const nodes = ['in', { id: 'road', slot: 'Room.Combat' }, 'out'];
  const pools = { 'Room.Combat': ['hall'], 'Room.Junction': ['hall'], 'Room.RemnantRealm': ['hall'] };
  const dungeon = generate(
    graphConfig(
      nodes,
      [
        ['in', 'road'],
        ['road', 'out'],
      ],
      { pools },
    ),
    { remnantChance: 1 },
  );
  const run = undercroft.play(dungeon);
  walk(run, [0]);
  assertRefused(run, () => run.enterPortal(), 'noPortal');
  assert.ok(explore(run, dungeon.remnant.room));
  const events = record(run);
  assert.ok(run.enterPortal().ok);
  assert.deepEqual(
    events.map(({ type, offset }) => [type, offset]),
    [['remnantEntered', dungeon.remnant.offset]],
  );
});

test('an open field leads to any room on it that is not locked', () => {
  const edges = [
    ['a', 'b'],
    ['b', 'c'],
    ['c', 'd'],
  ];
  const more = { templates: { hall: { size: [4, 4], open: true } }, fill: { radius: 3 } };
  const run = undercroft.play(generate(graphConfig(['a', 'b', 'c', 'd'], edges, more)));
  walk(run, [0]);
  assertRefused(run, () => run.enter(3), 'stillLocked');
  walk(run, [1, 2, 0]);
  assert.deepEqual(run.accessibleRooms(), [1, 2, 3]);
  walk(run, [3]);
});

test('what is not a sound dungeon file is refused', () => {
  assert.throws(() => undercroft.play(), /not a dungeon/);
  assert.throws(() => undercroft.play({ ...manor, goal: 1 }), /hash/);
  assert.throws(() => undercroft.play({ ...manor, format: 3 }), /newer format/);
  assert.throws(() => undercroft.play(manor, { player: 'ada' }), /Did you mean "players"/);
  assert.deepEqual(
    undercroft.readDungeon(`\uFEFF${JSON.stringify({ ...manor, floors: undefined }, null, 2)}\r\n`),
    manor,
  );
});
