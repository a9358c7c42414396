// Graphs that are known to have a layout: grow a dungeon, keep its links, and forget where its rooms stood.

const socket = (x, y, side) => ({ at: [x, y], side });
const wall = { margin: 1 };

export const KITS = {
  // A door may go anywhere along a wall.
  free: {
    closet: { size: [4, 5], doors: wall },
    study: { size: [6, 6], doors: wall },
    gallery: { size: [9, 4], doors: wall },
    tee: { shape: ['#########', '#########', '#########', '..#####..', '..#####..', '..#####..'], doors: wall },
  },
  // Small modules with a few fixed doors.
  fixed: {
    passage: { size: [2, 1], doors: [socket(0, 0, 'west'), socket(1, 0, 'east')] },
    elbow: { size: [1, 1], doors: [socket(0, 0, 'west'), socket(0, 0, 'south')] },
    branch: { size: [1, 1], doors: [socket(0, 0, 'west'), socket(0, 0, 'south'), socket(0, 0, 'east')] },
    yard: {
      size: [2, 2],
      doors: [socket(1, 0, 'north'), socket(1, 1, 'east'), socket(0, 1, 'south'), socket(0, 0, 'west')],
    },
    hall: {
      size: [3, 2],
      doors: [socket(1, 0, 'north'), socket(2, 1, 'east'), socket(1, 1, 'south'), socket(0, 0, 'west')],
    },
  },
};

const LONGEST_LOOP = 14;

/** Whether a link that growth opened afterwards closes a short loop of the tree. */
function closesShortLoop({ a, b }, parents) {
  for (let length = 1; length < LONGEST_LOOP; length++) {
    [a, b] = a > b ? [parents[a], b] : [a, parents[b]];
    if (a === b) return true;
  }
  return false;
}

/** The rooms from which a passage could leave the dungeon to the west and to the east, if it has both. */
function endsOf({ rooms, sealed }, kit) {
  const boxes = rooms.flatMap((room, i) => room.boxes.map(([x, , , w]) => ({ room: i, west: x, east: x + w - 1 })));
  const ends = ['west', 'east'].map((side) => {
    const edge = boxes.reduce((a, b) => (b[side] < a[side] === (side === 'west') ? b : a));
    return kit === 'free' ? edge.room : sealed.find((door) => door.side === side && door.at[0] === edge[side])?.room;
  });
  return ends.includes(undefined) ? null : ends;
}

/** Grows `rooms` rooms with `loops` short loops spread among them, and gives their links and their ends. */
function growWing(undercroft, kit, rooms, loops, seed) {
  const names = Object.keys(KITS[kit]);
  const recipe = undercroft.compile({
    generator: 'growth',
    templates: KITS[kit],
    pools: { 'Room.Start': names, 'Room.Any': names },
    growth: { rooms, branching: 0.15, loopChance: 1 },
  });
  for (let attempt = 0; attempt < 1000; attempt++) {
    const dungeon = recipe.generate({ seed: `${seed} ${attempt}` });
    const tree = dungeon.links.slice(0, rooms - 1);
    const parents = Object.fromEntries(tree.map(({ a, b }) => [Math.max(a, b), Math.min(a, b)]));
    const spare = dungeon.links.slice(rooms - 1).filter((link) => closesShortLoop(link, parents));
    const ends = endsOf(dungeon, kit);
    if (spare.length < loops || !ends || ends[0] === ends[1]) continue;
    const chosen = Array.from({ length: loops }, (_, i) => spare[Math.floor((i * spare.length) / loops)]);
    return { links: [...tree, ...chosen].map(({ a, b }) => [a, b]), ends };
  }
  throw new Error(`The ${kit} kit did not grow ${loops} loops in ${rooms} rooms.`);
}

/**
 * A topology config from a kit. In one wing it is a thicket. In several, which stand in a row from west to east, it is a
 * long way with side rooms.
 */
export function plant(undercroft, { kit, rooms, loops, wings = 1 }, seed) {
  const size = rooms / wings;
  const links = [];
  const ends = [];
  for (let wing = 0; wing < wings; wing++) {
    const grown = growWing(undercroft, kit, size, loops / wings, `${seed} ${wing}`);
    const [west, east] = grown.ends.map((room) => wing * size + room);
    links.push(...grown.links.map((link) => link.map((room) => wing * size + room)));
    if (wing) links.push([ends.at(-1), west]);
    ends.push(west, east);
  }
  const roles = { [ends[0]]: 'start', [ends.at(-1)]: 'terminal' };
  const nodes = Array.from({ length: rooms }, (_, i) => ({ id: `r${i}`, role: roles[i] ?? 'normal', slot: 'Any' }));
  const edges = links.map((link) => link.map((room) => `r${room}`));
  return {
    format: 1,
    generator: 'topology',
    templates: KITS[kit],
    pools: { Any: Object.keys(KITS[kit]) },
    topology: { standard: [{ name: 'planted', nodes, edges }] },
  };
}
