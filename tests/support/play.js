// Players and small dungeons for the tests of runs, campaigns and sessions.
import assert from 'node:assert/strict';

/** A seeded function that picks from a list. */
export function picker(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

/** Enters and clears each room in turn. */
export function walk(run, rooms) {
  for (const room of rooms) {
    assert.deepEqual(run.enter(room), { ok: true, reason: null }, `entering ${room}`);
    assert.deepEqual(run.clear(room), { ok: true, reason: null }, `clearing ${room}`);
  }
}

/** Plays the dungeon's walkthrough. `onStep` is told each index into the main path before that step is taken. */
export function win(run, onStep) {
  follow(run, 0, Infinity, onStep);
}

/** Plays the walkthrough's steps from `first` up to `end`. */
export function follow(run, first, end, onStep = () => {}) {
  const { mainPath, walkthrough } = run.dungeon;
  for (const [step, room] of [...mainPath.entries()].slice(first, end)) {
    onStep(step);
    const events = walkthrough.filter((event) => event.step === step);
    const door = events.find((event) => 'opened' in event);
    assert.deepEqual(door ? run.unlock(door.opened) : run.enter(room), { ok: true, reason: null }, `entering ${room}`);
    assert.equal(run.currentRoom(), room);
    if (events.some((event) => 'flipped' in event)) assert.ok(run.flip().ok);
    assert.ok(run.clear(room).ok);
  }
}

/** One random legal move: entering a room, spending keys on a door, or flipping, clearing or searching here. */
export function randomMove(run, pick) {
  const here = run.currentRoom();
  const moves = run.accessibleRooms().map((room) => () => run.enter(room));
  moves.push(...run.unlockableDoors().map((link) => () => run.unlock(link)));
  if (run.dungeon.rooms[here]?.switch) moves.push(() => run.flip());
  if (here !== null && run.state(here) !== 'cleared') moves.push(() => run.clear(here));
  if (here !== null && pick([true, false, false, false]) && run.search().ok) return;
  assert.ok(moves.length > 0, `stuck in room ${here} of seed ${run.dungeon.seed}`);
  assert.ok(pick(moves)().ok);
}

/** The events that a game has from now on, in a list that grows. */
export function record(game) {
  const events = [];
  const stop = game.on((event) => events.push(event));
  events.length = 0;
  return Object.defineProperty(events, 'stop', { value: stop });
}

/** Takes the events out of a record, each as its type and its plain values. */
export function drain(events) {
  const words = (event) =>
    Object.entries(event).filter(([key, value]) => key !== 'sequence' && typeof value !== 'object');
  return events.splice(0).map((event) =>
    words(event)
      .map(([, value]) => value)
      .join(' '),
  );
}

/** A config whose nodes are `id` or `{ id, ... }`. The first is the start and the last the goal. */
export function graphConfig(nodes, edges, more = {}) {
  const all = nodes.map((node, index) => ({
    slot: 'Room.Plain',
    ...(index === 0 && { role: 'start' }),
    ...(index === nodes.length - 1 && { role: 'terminal' }),
    ...(typeof node === 'string' ? { id: node } : node),
  }));
  return {
    generator: 'topology',
    layout: { corridors: { min: 0, max: 4, bends: 1 } },
    topology: { standard: [{ name: 'only', nodes: all, edges }] },
    ...more,
    templates: { hall: { size: [4, 4] }, ...more.templates },
    pools: { 'Room.Plain': ['hall'], ...more.pools },
  };
}

/** Two rooms in a row, with a boss room as the HQ's goal. */
export function shortConfig(more = {}) {
  const config = graphConfig(['in', 'out'], [['in', 'out']], { ...more, pools: { 'Room.Boss': ['hall'] } });
  const [{ nodes, edges }] = config.topology.standard;
  config.topology.hq = [{ name: 'lair', nodes: [nodes[0], { ...nodes[1], slot: 'Room.Boss' }], edges }];
  return config;
}

/** Rooms 0 to 2 are the start, a landmark that takes a lantern and leads to `shortConfig`, and the goal. */
export function landmarkConfig() {
  return graphConfig(
    ['in', { id: 'well', slot: 'Room.Landmark' }, 'out'],
    [
      ['in', 'well'],
      ['in', 'out'],
    ],
    {
      templates: { well: { size: [3, 3], landmark: { config: 'below', hq: true, keyItem: 'lantern' } } },
      pools: { 'Room.Landmark': ['well'] },
      configs: { below: shortConfig({ name: 'Below' }) },
    },
  );
}

/** The manual's example of all the rules. */
export function waterTemple() {
  const nodes = [
    { id: 'hall', keys: ['small key'], switch: 'tide' },
    { id: 'pit', keys: ['small key', 'hookshot'] },
    'cell',
    { id: 'cache', optional: true },
    'lair',
  ];
  const edges = [
    { from: 'hall', to: 'pit', kind: 'oneWay', backKeys: ['hookshot'] },
    { from: 'hall', to: 'cell', kind: 'locked', keys: ['small key'] },
    { from: 'hall', to: 'lair', kind: 'locked', keys: ['small key'], when: { tide: true } },
    { from: 'cell', to: 'pit', kind: 'shortcut' },
    { from: 'cell', to: 'cache', kind: 'hidden', keys: ['bombs', 'dash'] },
  ];
  const keyKinds = { 'small key': { spent: true }, dash: {} };
  return graphConfig(nodes, edges, { keyKinds, holding: ['bombs'], templates: { hall: { size: [7, 5] } } });
}
