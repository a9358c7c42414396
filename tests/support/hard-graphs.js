// Families of graphs that are hard to place. Each is read off a full layout, so it is known to have one.
import { fixedDoors } from './placing.js';

const upTo = (count) => [...Array(count).keys()];

/** Whole numbers below a bound, by xorshift. */
function dice(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  return (bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 4) % bound;
  };
}

/** A tree grown from one room over random contacts, and `loops` in a hundred of the other contacts that it reaches. */
function chooseLinks(contacts, loops, roll) {
  const reached = new Set([contacts[contacts.length >> 1].a]);
  const links = new Set();
  for (;;) {
    const ways = contacts.filter(({ a, b }) => reached.has(a) !== reached.has(b));
    if (ways.length === 0) break;
    const way = ways[roll(ways.length)];
    links.add(way);
    reached.add(way.a).add(way.b);
  }
  return contacts.filter((contact) => links.has(contact) || (reached.has(contact.a) && roll(100) < loops));
}

function toConfig(templates, pools, slotOf, links, layout) {
  const rooms = [...new Set(links.flatMap(({ a, b }) => [a, b]))];
  const roles = { [rooms[0]]: 'start', [rooms.at(-1)]: 'terminal' };
  const nodes = rooms.map((room) => ({ id: `n${room}`, slot: slotOf(room), role: roles[room] ?? 'normal' }));
  const edges = links.map(({ a, b, side }) => ({ from: `n${a}`, to: `n${b}`, side }));
  const topology = { standard: [{ name: 'hard', nodes, edges }] };
  return JSON.parse(JSON.stringify({ format: 1, generator: 'topology', templates, pools, layout, topology }));
}

const MIDDLE = fixedDoors(['north', 3, 0], ['east', 6, 3], ['south', 3, 6], ['west', 0, 3]);
const OFF_MIDDLE = fixedDoors(['north', 2, 0], ['east', 8, 4], ['south', 2, 5], ['west', 0, 4]);
const withExits = (mask, rotate) => ({ size: [7, 7], rotate, doors: MIDDLE.filter((_, i) => (mask >> i) & 1) });
const byExits = (masks, rotate) => Object.fromEntries(masks.map((mask) => [`exits${mask}`, withExits(mask, rotate)]));

const SCREENS = {
  square: { screen: withExits(15, false) },
  oblong: { screen: { size: [9, 6], rotate: true, doors: OFF_MIDDLE } },
  exits: byExits(
    upTo(15).map((i) => i + 1),
    false,
  ),
  turning: byExits([1, 3, 5, 7, 15], true),
  stairs: { screen: { size: [7, 7], rotate: false, doors: [...MIDDLE, ...fixedDoors(['up', 1, 5], ['down', 1, 5])] } },
};

/** A box full of rooms of one size, with fixed doors. Three stairs join each two levels. */
function lattice(seed, [w, h, levels = 1], kit, layout = {}) {
  const roll = dice(seed);
  const links = upTo(levels).flatMap((level) => {
    const contacts = upTo(w * h).flatMap((a) => [
      ...((a + 1) % w ? [{ a, b: a + 1 }] : []),
      ...(a + w < w * h ? [{ a, b: a + w }] : []),
    ]);
    const stairs = [...new Set(upTo(level ? 3 : 0).map(() => roll(w * h)))].map((b) => ({ a: b - w * h, b }));
    return [...chooseLinks(contacts, 33, roll), ...stairs].map(({ a, b }) => ({
      a: a + level * w * h,
      b: b + level * w * h,
    }));
  });
  return toConfig(SCREENS[kit], { Any: Object.keys(SCREENS[kit]) }, () => 'Any', links, layout);
}

/** Boxes of 4 to 8 a side that fill a box, as [x, y, w, h]. */
function partition(size, roll) {
  const boxes = [[0, 0, ...size]];
  for (let i = 0; i < boxes.length;) {
    const axis = boxes[i][2] >= boxes[i][3] ? 0 : 1;
    const length = boxes[i][axis + 2];
    if (length <= 8) i++;
    else {
      const part = 4 + roll(length - 7);
      boxes.push(boxes[i].with(axis, boxes[i][axis] + part).with(axis + 2, length - part));
      boxes[i][axis + 2] = part;
    }
  }
  return boxes;
}

/**
 * A floor plan with free doors, in which `vacant` in a hundred of the places are empty. Rooms are `gap` apart, and with
 * `notched` lack a corner. Of a hundred links, `sides` say which way they go. A `yard` is masked out of the middle.
 */
function floorPlan(seed, [w, h], { vacant, loops, gap = 0, notched = false, sides = 0, yard = false, layout = {} }) {
  const roll = dice(seed);
  const inYard = ([x, y, a, b]) => yard && x + a > 0.35 * w && x < 0.65 * w && y + b > 0.4 * h && y < 0.6 * h;
  const boxes = partition([w, h], roll)
    .filter((box) => !inYard(box) && roll(100) >= vacant)
    .map(([x, y, a, b]) => [x, y, a - gap, b - gap]);
  // A notch takes the first two cells of the north and west walls.
  const shared = (p, q, i) => Math.min(p[i] + p[i + 2], q[i] + q[i + 2]) - Math.max(p[i], q[i] + (notched ? 2 : 0));
  const contacts = boxes.flatMap((p, a) =>
    boxes.flatMap((q, b) =>
      [0, 1]
        .filter((axis) => p[axis] + p[axis + 2] + gap === q[axis] && shared(p, q, 1 - axis) > 0)
        .map((axis) => ({ a, b, side: roll(100) < sides ? ['east', 'south'][axis] : undefined })),
    ),
  );
  const slotOf = (room) => `${boxes[room][2]}x${boxes[room][3]}`;
  const rows = (a, b) => upTo(b).map((y) => (notched && y < 2 ? '..' : '##').padEnd(a, '#'));
  const templates = Object.fromEntries(boxes.map(([, , a, b], room) => [slotOf(room), { shape: rows(a, b) }]));
  const pools = Object.fromEntries(Object.keys(templates).map((name) => [name, [name]]));
  const mask = upTo(h).map((y) =>
    upTo(w)
      .map((x) => (inYard([x, y, 1, 1]) ? '.' : '#'))
      .join(''),
  );
  const rules = { ...layout, ...(yard && { frame: [0, 0, 0, w, h, 1], mask }) };
  return toConfig(templates, pools, slotOf, chooseLinks(contacts, loops, roll), rules);
}

const corridors = (min, max) => ({ corridors: { min, max } });

/** By name, a config for each seed. */
export const HARD_GRAPHS = {
  'Screens, 12 by 12': (seed) => lattice(seed, [12, 12], 'square'),
  'Screens, 24 by 16': (seed) => lattice(seed, [24, 16], 'square'),
  'Screens that fill their bounds': (seed) => lattice(seed, [8, 8], 'square', { bounds: [56, 56, 1] }),
  'Oblong screens, doors off the middle': (seed) => lattice(seed, [12, 12], 'oblong'),
  'Screens of 15 templates': (seed) => lattice(seed, [12, 12], 'exits'),
  'Screens of 5 turning templates': (seed) => lattice(seed, [12, 12], 'turning'),
  'Screens, corridors of 2': (seed) => lattice(seed, [12, 12], 'square', corridors(2, 2)),
  'Screens, corridors of 0 to 2': (seed) => lattice(seed, [12, 12], 'square', corridors(0, 2)),
  'Floors, 6 by 5 by 4': (seed) => lattice(seed, [6, 5, 4], 'stairs'),
  'House, 48 by 30': (seed) => floorPlan(seed, [48, 30], { vacant: 15, loops: 15, layout: { bounds: [48, 30, 1] } }),
  'House with corridors': (seed) =>
    floorPlan(seed, [48, 30], { vacant: 15, loops: 15, gap: 1, layout: { bounds: [48, 30, 1], ...corridors(1, 2) } }),
  'House around a yard': (seed) => floorPlan(seed, [60, 40], { vacant: 15, loops: 15, yard: true }),
  'Warren, 64 by 56': (seed) => floorPlan(seed, [64, 56], { vacant: 8, loops: 33 }),
  'Warren of L-shaped rooms': (seed) => floorPlan(seed, [50, 50], { vacant: 8, loops: 33, notched: true }),
  'Warren with sides': (seed) => floorPlan(seed, [56, 40], { vacant: 15, loops: 20, sides: 50 }),
};
