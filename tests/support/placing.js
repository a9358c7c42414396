// Topology configs written briefly, and questions about where their rooms stand.
import assert from 'node:assert/strict';
import { load } from 'undercroft';

export const undercroft = await load();

/**
 * A config from `start` to `goal`. `ways` are chains such as `start-a-b a-goal`. A node's slot is `Any` unless `nodes`
 * says otherwise, and unless `pools` is given, `Any` holds every template.
 */
export function graphConfig(ways, { nodes = {}, templates = { hall: { size: [5, 5] } }, topology, ...rest } = {}) {
  const chains = ways.split(/\s+/).map((way) => way.split('-'));
  const edges = chains.flatMap((chain) => chain.slice(1).map((to, i) => [chain[i], to]));
  const role = { start: 'start', goal: 'terminal' };
  const list = [...new Set(chains.flat())].map((id) => ({ id, role: role[id] ?? 'normal', slot: 'Any', ...nodes[id] }));
  return {
    format: 1,
    generator: 'topology',
    templates,
    pools: { Any: Object.keys(templates) },
    topology: { standard: [{ name: 'test', nodes: list, edges }], ...topology },
    ...rest,
  };
}

/** `start-r1-r2-…-goal`, of `count` rooms. */
export const chain = (count) =>
  ['start', ...Array.from({ length: count - 2 }, (_, i) => `r${i + 1}`), 'goal'].join('-');

export const fixedDoors = (...doors) => doors.map(([side, x = 0, y = 0, z = 0]) => ({ at: [x, y, z], side }));

/** Dungeons for seeds from 0. Opening each one's link checks its geometry against the config, without the solver. */
export function soundDungeons(config, count, options) {
  const recipe = undercroft.compile(config);
  return Array.from({ length: count }, (_, seed) => {
    const dungeon = recipe.generate({ seed, ...options });
    assert.equal(undercroft.openLink(undercroft.toLink(dungeon, recipe)).dungeon.hash, dungeon.hash);
    return dungeon;
  });
}

/** The error that compiling and generating must throw. */
export function failure(config, options) {
  try {
    undercroft.compile(config).generate({ seed: 1, ...options });
  } catch (error) {
    assert.equal(error.name, 'UndercroftError', error.stack);
    return error;
  }
  return assert.fail('a dungeon was generated');
}

export const roomOf = ({ rooms }, node) => rooms.find((room) => room.node === node);

/** Each axis's gap between two boxes: 1 where they touch, 0 where they overlap. */
const gaps = (a, b) => [0, 1, 2].map((i) => Math.max(0, a[i] - b[i] - b[i + 3] + 1, b[i] - a[i] - a[i + 3] + 1));
const least = (a, b, measure) => Math.min(...a.boxes.flatMap((p) => b.boxes.map((q) => measure(gaps(p, q)))));

export const distance = (a, b) => least(a, b, ([x, y, z]) => x + y + z);
/** The empty cells between two rooms on one level. */
export const clearance = (a, b) => least(a, b, ([x, y]) => Math.max(x, y) - 1);

export function extent({ rooms, links }) {
  const boxes = [...rooms.flatMap((room) => room.boxes), ...links.flatMap((link) => link.corridor)];
  return [0, 1, 2].map((i) => Math.max(...boxes.map((b) => b[i] + b[i + 3])) - Math.min(...boxes.map((b) => b[i])));
}

export const corridorLength = ({ corridor, doors }) =>
  corridor.reduce((sum, [, , , w, h, levels]) => sum + w * h * levels, 0) / doors[0].width;
