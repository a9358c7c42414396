// Seeded random configs that use every field. Most have a dungeon; some are impossible or invalid.

import { addPlacing } from './random-placing.js';

export const GENERATORS = ['topology', 'cyclic', 'sections', 'growth'];

const SHAPES = [
  ['###', '#..', 'c..'],
  ['#####', '..k..', '..#..'],
  ['.#.', '#c#', '.#.'],
  ['#####', '#.#.#', '##c##'],
  ['##..', '.##.', '..##'],
  ['#..#', '#..#', '#ck#'],
  ['####', '####', '##', '#c'],
  [
    ['###', '#c#'],
    ['#..', '#..'],
  ],
];
const STEPS = {
  north: [0, -1, 0],
  east: [1, 0, 0],
  south: [0, 1, 0],
  west: [-1, 0, 0],
  up: [0, 0, 1],
  down: [0, 0, -1],
};
const DATA = [null, 0, -1.5e-7, 'é"\\\n', [1, [true]], { 鍵: '🗝', b: null }];

/** Mulberry32, with the draws that the configs need. */
export function dice(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const int = (least, most) => least + Math.floor(next() * (most - least + 1));
  const pick = (list) => list[int(0, list.length - 1)];
  return {
    int,
    pick,
    chance: () => pick([0, 0.1, 0.3, 0.5, 0.9, 1]),
    maybe: (odds, make) => (next() < odds ? make() : undefined),
    range: (least, most) => [int(least, most), int(least, most)].sort((a, b) => a - b),
    list: (least, most, make) => Array.from({ length: int(least, most) }, (_, index) => make(index)),
  };
}

function cellsOf({ size, shape }) {
  const filled = (count, item) => Array(count).fill(item);
  const drawn = shape ?? filled(size[2] ?? 1, filled(size[1], '#'.repeat(size[0])));
  const levels = Array.isArray(drawn[0]) ? drawn : [drawn];
  return levels.flatMap((rows, z) =>
    rows.flatMap((row, y) => [...row].flatMap((c, x) => (c === '.' ? [] : [[x, y, z]]))),
  );
}

const WORDS = {
  language: 'en',
  title: 'The {hue} Hall of {lord}',
  story: ['{lord} waits in {goal}.', '{foe} guards it.'],
  rooms: { '*': ['{hue} Room', ['Well', 'It is dry.']] },
  notes: { key: '{name} opens {doors}.', door: '{from} to {to}', container: '{loot}.', spawner: '{foe}.' },
  cast: { lord: ['Ada', 'Бо'] },
  tables: { hue: ['Red', 'Green', 'Blue'] },
  space: ' ',
  and: ' and ',
};

function fixedDoors({ int, maybe, pick }, template, style) {
  const cells = cellsOf(template);
  const inside = new Set(cells.map(String));
  const isWall = (at, side) => inside.has(String(at)) && !inside.has(String(at.map((n, i) => n + STEPS[side][i])));
  const sides = Object.keys(STEPS).slice(0, style.levels ? 6 : 4);
  return sides.flatMap((side, index) => {
    const width = index < 4 ? style.width : 1;
    const span = (at) =>
      [...Array(width).keys()].map((i) => [at[0] + i * (1 - (index % 2)), at[1] + i * (index % 2), at[2]]);
    const places = cells.filter((at) => span(at).every((cell) => isWall(cell, side)));
    if (places.length === 0 || int(0, 7) === 0) return [];
    return [{ at: pick(places), side, width, type: style.type(), data: maybe(0.05, () => pick(DATA)) }];
  });
}

function template(roll, style) {
  const { int, maybe, pick } = roll;
  const side = () => int(style.width, style.width + 5);
  const cells = maybe(style.width > 1 ? 0.1 : 0.4, () => ({
    shape: pick(SHAPES),
    legend: { c: 'chest', k: 'key' },
  })) ?? {
    size: style.levels && int(0, 2) === 0 ? [side(), side(), int(2, 3)] : [side(), side()],
  };
  const free = () => ({ width: style.width, margin: maybe(0.2, () => 1), type: style.type() });
  const range = (least) => [least, least + int(0, 6)];
  const made = maybe(cells.size ? 0.2 : 0, () => ({
    size: cells.size.map((length, axis) => (axis < 2 ? range(length) : length)),
    form: pick(['box', 'round', 'cave']),
  }));
  return {
    ...(made ?? cells),
    doors: maybe(made ? 0 : style.fixed, () => fixedDoors(roll, cells, style)) ?? free(),
    rotate: maybe(0.15, () => false),
    mirror: maybe(0.4, () => true),
    open: maybe(0.2, () => true),
    gated: maybe(0.1, () => true),
    difficulty: maybe(0.3, () => int(0, 5)),
    tags: maybe(0.3, () => [pick(['wet', 'dry'])]),
    landmark: maybe(0.04, () => ({ config: pick(['below', 'crypt']), hq: false, keyItem: maybe(0.5, () => 'lamp') })),
    data: maybe(0.1, () => pick(DATA)),
  };
}

function pool({ int, list, maybe, pick }, names) {
  return [...new Set(list(1, 5, () => pick(names)))].map((name, index) => {
    const limited = () => ({
      template: name,
      weight: pick([0, 0.5, 1, 9]),
      min: maybe(0.2, () => 1),
      max: maybe(0.4, () => int(1, 4)),
    });
    return maybe(index > 0 ? 0.4 : 0.03, limited) ?? name;
  });
}

function graph(roll, style, name, lastSlot) {
  const { int, list, maybe, pick } = roll;
  const nodes = list(2, pick([4, 9, 16]), (index) => ({
    id: `${pick(['n', 'Zoë', '<b>'])}${index}`,
    slot: maybe(0.08, () => 'Room.Landmark') ?? 'Room.Combat',
    critical: maybe(0.05, () => pick([true, false])),
    tag: maybe(0.05, () => pick(['quiet', 'deadEnd'])),
    level: maybe(style.levels ? 0.05 : 0, () => int(0, 1)),
    data: maybe(0.05, () => pick(DATA)),
  }));
  Object.assign(nodes[0], { role: 'start', slot: 'Room.Start', level: undefined });
  Object.assign(nodes.at(-1), { role: 'terminal', slot: lastSlot });
  const pairs = nodes.slice(1).map((_, index) => [int(Math.max(0, index - 2), index), index + 1]);
  const loops = list(0, 2, () => roll.range(0, nodes.length - 1)).filter(([a, b]) => a !== b);
  const edges = [...new Map([...pairs, ...loops].map((pair) => [String(pair), pair])).values()].map(([a, b], index) => {
    const kind = maybe(index < pairs.length ? 0.1 : 0.5, () => pick(['locked', 'locked', 'oneWay', 'hidden']));
    if (!kind) return [nodes[a].id, nodes[b].id];
    const keys = kind === 'locked' ? list(1, 2, (key) => `key ${index}.${key}`) : undefined;
    for (const key of keys ?? []) (nodes[int(0, a)].keys ??= []).push(key);
    return { from: nodes[a].id, to: nodes[b].id, kind, keys, data: maybe(0.2, () => pick(DATA)) };
  });
  return { name, nodes, edges, anyTerminal: maybe(0.1, () => true) };
}

/** Gives chances and counts to nodes that can have them, and injects rooms. */
function vary({ chance, maybe, pick, range }, topology) {
  for (const { nodes, edges } of [...topology.standard, ...topology.hq]) {
    for (const node of nodes.slice(1, -1)) {
      const own = edges.filter((edge) => (Array.isArray(edge) ? edge : [edge.from, edge.to]).includes(node.id));
      if (own.length === 1 || (own.length === 2 && own.some(Array.isArray))) node.chance = maybe(0.4, chance);
      if (own.length === 2) node.count = maybe(0.4, () => range(1, 3));
    }
  }
  const room = (id, more) => ({ id, slot: 'Room.Any', ...more });
  const host = (id) => ({
    id,
    depth: [0, 9],
    slots: maybe(0.2, () => ['Room.Combat']),
    links: maybe(0.2, () => [1, 3]),
    injected: maybe(0.3, () => true),
  });
  const pieces = [
    { name: 'shop', nodes: [room('shop')], graphs: maybe(0.3, () => ['lair']) },
    {
      name: 'vault',
      hosts: [host('x'), host('y')],
      nodes: [room('niche', { keys: ['gold'] }), room('vault', { data: pick(DATA) })],
      edges: [['x', 'niche'], { from: 'y', to: 'vault', kind: 'locked', keys: ['gold'] }],
    },
    {
      name: 'bridge',
      hosts: [host('x'), { ...host('y'), apart: range(1, 4) }],
      nodes: [room('span', { chance: chance(), count: range(1, 2) })],
      edges: [['x', 'span'], { from: 'span', to: 'y', kind: pick(['open', 'hidden', 'oneWay']) }],
    },
  ];
  topology.inject = pieces.flatMap(
    (piece) => maybe(0.5, () => ({ ...piece, chance: chance(), count: range(0, 2), twin: maybe(0.4, chance) })) ?? [],
  );
}

const SETTINGS = {
  topology: (roll, style) => ({
    standard: roll.list(1, 2, (index) => graph(roll, style, `graph ${index}`, 'Room.Exit')),
    hq: [graph(roll, style, 'lair', 'Room.Boss')],
    landmarkMinCells: roll.maybe(0.2, () => roll.int(1, 6)),
    remnant: roll.maybe(0.4, () => ({
      chance: roll.pick([0.3, 1]),
      minCells: roll.maybe(0.4, () => roll.int(0, 8)),
      maxCells: roll.maybe(0.4, () => roll.int(8, 30)),
      offset: roll.maybe(0.2, () => [5, -5, 1]),
    })),
  }),
  cyclic: ({ chance, int, maybe, pick, range }) => ({
    grid: maybe(0.6, () => [int(2, 8), int(2, 8)]),
    targetRooms: maybe(0.7, () => pick([int(4, 36), range(4, 36)])),
    rooms: pick(['blocks', 'blocks', 'templates']),
    minGoalDistance: maybe(0.2, () => int(2, 5)),
    cycles: maybe(0.4, () => ({ [pick(['simple', 'lockAndKey', 'twoKeys', 'oneWayReturn'])]: 1 })),
    minorCycles: maybe(0.6, () => ({
      count: range(0, 5),
      length: range(1, 4),
      lockChance: chance(),
      oneWayChance: chance(),
    })),
    hiddenShortcutChance: maybe(0.5, chance),
    secrets: maybe(0.2, () => range(0, 2)),
    kinds: maybe(0.2, () => ({ major: 'Tor', minor: { lock: '門', key: pick(['鍵', 'Tor']) } })),
    blocks: maybe(0.4, () => ({ roomSize: range(2, 9), corridorLength: int(1, 4), corridorWidth: int(1, 2) })),
    slots: maybe(0.2, () => ({ deadEnd: 'Room.Any', keyRoom: 'Room.Junction' })),
    maxAttempts: maybe(0.1, () => int(1, 8)),
  }),
  sections: ({ chance, int, maybe, pick, range }, { names }) => ({
    maxDepth: int(0, 7),
    minRooms: maybe(0.3, () => int(0, 12)),
    roomDepth: maybe(0.5, () => range(1, 4)),
    connectorDepth: maybe(0.5, () => range(1, 3)),
    closedExits: maybe(0.5, () => range(0, 3)),
    secrets: maybe(0.3, () => range(0, 4)),
    maxRewinds: maybe(0.3, () => int(0, 4)),
    decorateChance: maybe(0.5, chance),
    gates: maybe(0.3, () => ({ open: ['arch'], closed: ['bars', { name: 'slab', weight: 2 }], decorated: ['idol'] })),
    joins: maybe(0.2, () => [{ room: pick(names), never: pick(names) }]),
  }),
  growth: ({ chance, int, maybe, pick, range }, { names }) => ({
    rooms: pick([int(1, 45), range(1, 45)]),
    doorChance: maybe(0.6, chance),
    branching: maybe(0.6, chance),
    loopChance: maybe(0.6, chance),
    secrets: maybe(0.3, () => range(0, 4)),
    goal: maybe(0.15, () => 'Room.Any'),
    joins: maybe(0.2, () => [{ room: pick(names), [pick(['never', 'never', 'only'])]: [pick(names)] }]),
  }),
};

function layout({ chance, int, maybe, range }) {
  const [min, max] = maybe(0.5, () => [0, int(1, 7)]) ?? range(0, 6);
  return {
    corridors: maybe(0.75, () => ({ min, max, bends: int(0, 3) })),
    bounds: maybe(0.2, () => [int(12, 60), int(12, 60), int(1, 3)]),
    spacing: maybe(0.15, () => int(1, 2)),
    distinctNeighbours: maybe(0.1, () => true),
    ...maybe(0.3, () => maybe(0.7, () => ({ symmetry: chance() })) ?? { centredDoors: true }),
    doorWidths: maybe(0.2, () => ({ main: int(1, 3), side: int(1, 2) })),
    levels: maybe(0.15, () => ({
      count: range(1, 3),
      shares: maybe(0.5, () => [int(1, 4), int(1, 4)]),
      ...maybe(0.4, () => ({ direction: 'up', stack: maybe(0.3, chance) })),
    })),
    budget: 30,
  };
}

function decoration({ chance, int, list, maybe, pick, range }, { filled, marked }) {
  const table = () => [
    'bones',
    null,
    { name: 'crate', kind: 'container', loot: 'junk', blocks: true, data: pick(DATA) },
  ];
  const filter = () => maybe(0.3, () => ({ slots: ['Room.Combat'], depth: range(0, 6) }));
  const spawner = { name: 'nest', kind: 'spawner', encounter: 'rats' };
  const passes = [
    () => ({
      type: 'scatter',
      table: table(),
      chance: chance(),
      place: pick(['any', 'wall', 'corner', 'open']),
      ...filter(),
    }),
    () => ({ type: 'scatter', table: table(), count: range(0, 9), on: ['floor'] }),
    () => ({
      type: 'scatter',
      table: filled ? table() : spawner,
      in: filled ? 'field' : 'corridors',
      chance: chance(),
    }),
    () => ({
      type: 'replace',
      from: 'floor',
      to: 'moss',
      chance: chance(),
      noise: int(0, 4),
      blocks: pick([true, false]),
      ...filter(),
    }),
    ...(marked ? [() => ({ type: 'markers', tables: { chest: [spawner, ...table()] }, chance: chance() })] : []),
  ];
  return {
    passes: maybe(0.4, () => list(1, 3, () => pick(passes)())),
    tiles: maybe(0.2, () => ({ scale: int(2, 4) })),
    encounters: maybe(0.3, () => ({
      default: ['rats', { name: null, weight: 2 }],
      slots: { 'Room.Start': null },
      boss: 'lich',
      gated: maybe(0.5, () => ['Room.Combat']),
      loot: 'coins',
      modifiers: { pool: ['fog', { name: 'curse', weight: 3, data: pick(DATA) }], count: range(0, 2) },
      density: maybe(filled ? 0.7 : 0, () => ({ chance: chance(), max: int(0, 9), encounter: 'wolves' })),
    })),
  };
}

function fill({ int, maybe, pick }) {
  return {
    radius: int(0, 4),
    border: int(0, 3),
    enclosedGaps: pick([true, false]),
    levels: maybe(0.3, () => [1, 0, -1]),
    edgeStyle: pick(['treeline', 'cliff', 'water']),
    filler: maybe(0.5, () => ['grass', { tile: 'mud', weight: 2, spawns: false, edgeKeys: { north: 'wet' }, data: 1 }]),
    edge: maybe(0.5, () => [{ tile: 'oak', style: 'treeline' }, 'rock']),
  };
}

const SLOTS = ['Start', 'Combat', 'Exit', 'Boss', 'Any', 'Connector', 'Junction', 'Landmark', 'RemnantRealm'];

/** A config, and options to generate it with. */
export function randomCase(generator, seed) {
  const roll = dice(seed * GENERATORS.length + GENERATORS.indexOf(generator));
  const { int, list, maybe, pick, range } = roll;
  const typed = pick([0, 0, 0, 0.1, 1]);
  const names = list(1, 7, (index) => `${pick(['t', 'зал', '__proto__'])}${index}`);
  const style = { names, width: pick([1, 1, 1, 2, 3]), fixed: pick([0, 0.3, 1]), levels: int(0, 3) === 0 };
  style.type = () => maybe(typed, () => 'arch');
  const templates = Object.fromEntries(names.map((name) => [name, template(roll, style)]));
  const filled = int(0, 2) === 0;
  const marked = Object.values(templates).some(({ shape }) => String(shape ?? '').includes('c'));
  const config = {
    name: maybe(0.5, () => 'A "name"'),
    tag: maybe(0.2, () => 'Domain.Test'),
    generator,
    templates,
    pools: Object.fromEntries(SLOTS.map((slot) => [`Room.${slot}`, pool(roll, names)])),
    [generator]: SETTINGS[generator](roll, style),
    layout: layout(roll),
    locks: maybe(0.35, () => ({
      count: range(0, 4),
      kinds: maybe(0.3, () => ['iron', { lock: 'web', key: 'torch' }]),
    })),
    fill: filled ? fill(roll) : undefined,
    ...decoration(roll, { filled, marked }),
    words: marked ? WORDS : undefined,
    style: marked
      ? { walls: 'rough', phrases: { Door: 'Tür' }, names: { oak: 'pine', torch: { light: 2, colour: '#80ffc0' } } }
      : undefined,
    configs: { below: { generator: 'cyclic' } },
    data: maybe(0.2, () => pick(DATA)),
  };
  if (config.locks && int(0, 1)) {
    config.keyKinds = { ...config.keyKinds, 'small key': { spent: true } };
    config.holding ??= maybe(0.2, () => ['small key', 'lamp']);
    config.locks.kinds = pick([['small key'], ['small key', 'small key', { lock: 'gap', key: 'dash' }], ['dash']]);
    config.locks.doorsPerKey = maybe(0.4, () => [1, int(1, 4)]);
    config.locks.shortcuts = maybe(0.6, () => [int(0, 3) ? 0 : 1, int(1, 3)]);
  }
  const options = {
    seed: pick([String(seed), `种子 ${seed}`]),
    hq: int(0, 3) === 0,
    reroll: maybe(0.1, () => int(0, 9)),
    steps: maybe(0.05, () => true),
  };
  if (generator === 'topology' && int(0, 2) === 0) vary(roll, config.topology);
  if (int(0, 1) === 0) addPlacing(roll, { config, options });
  config.size = maybe(0.1, () => pick([0.25, 0.6, 1.5, 2]));
  config.lockDifficulty = maybe(0.1, () => pick(['none', 'easy', 'medium', 'hard']));
  if (config.cyclic) config.cyclic.align = maybe(0.3, () => true);
  if (config.layout.corridors) config.layout.corridors.doorway = maybe(0.2, () => true);
  config.layout.corridors ??= maybe(0.3, () => ({ max: 6, editsOnly: true }));
  return JSON.parse(JSON.stringify({ config, options }));
}
