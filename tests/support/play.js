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

export const win = (run) => walk(run, run.dungeon.mainPath);

/** One random legal move: entering a room, clearing this one, or searching it. */
export function randomMove(run, pick) {
  const here = run.currentRoom();
  const moves = run.accessibleRooms().map((room) => () => run.enter(room));
  if (here !== null && run.state(here) !== 'cleared') moves.push(() => run.clear(here));
  assert.ok(moves.length > 0, `stuck in room ${here} of seed ${run.dungeon.seed}`);
  if (here !== null && pick([true, false, false, false]) && run.search().ok) return;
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
