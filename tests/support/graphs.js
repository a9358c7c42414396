// Graphs written as short text, and questions about a dungeon's graph, for the tests of locks and of the proof.

const KINDS = { '-': 'open', '>': 'oneWay', '~': 'hidden', '#': 'locked' };

/**
 * A config with one graph from `start` to `goal`. In `edges`, `a-b` is open, `a>b` one-way, `a~b` hidden, and
 * `a#b:red+blue` locked. `keys` gives each key's room.
 */
export function authored(edges, keys = {}, rest = {}) {
  const links = edges.split(/\s+/).map((text) => {
    const [, from, sign, to, needs] = /^(\w+)([->~#])(\w+)(?::(.+))?$/.exec(text);
    return { from, to, kind: KINDS[sign], ...(needs && { keys: needs.split('+') }) };
  });
  const nodes = [...new Set(links.flatMap(({ from, to }) => [from, to]))].map((id) => ({
    id,
    role: { start: 'start', goal: 'terminal' }[id] ?? 'normal',
    slot: 'Room.Combat',
    keys: Object.keys(keys).filter((name) => keys[name] === id),
  }));
  return {
    format: 1,
    generator: 'topology',
    templates: { square: { size: [5, 5] }, hall: { size: [7, 4] } },
    pools: { 'Room.Combat': ['square', 'hall'] },
    topology: { standard: [{ name: 'test', nodes, edges: links }] },
    layout: { corridors: { min: 0, max: 8, bends: 1 } },
    ...rest,
  };
}

/** Each room's fewest links from `from`, over the links that `usable` accepts, either way. */
export function distances({ rooms, links }, from, usable = () => true) {
  const neighbours = rooms.map(() => []);
  for (const { a, b } of links.filter(usable)) {
    neighbours[a].push(b);
    neighbours[b].push(a);
  }
  const found = new Map([[from, 0]]);
  for (const [room, distance] of found) {
    for (const next of neighbours[room]) if (!found.has(next)) found.set(next, distance + 1);
  }
  return found;
}

export const linksOfKind = ({ links }, kind) => links.filter((link) => link.kind === kind);

/** The dungeons for seeds from 0. */
export function sample(undercroft, config, count, options) {
  const recipe = undercroft.compile(config);
  return Array.from({ length: count }, (_, seed) => recipe.generate({ seed, ...options }));
}
