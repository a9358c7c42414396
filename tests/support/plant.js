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

/** A topology config of `rooms` rooms from a kit, with `loops` loops spread along it. */
export function plant(undercroft, kit, rooms, loops, seed) {
  const templates = KITS[kit];
  const names = Object.keys(templates);
  const recipe = undercroft.compile({
    generator: 'growth',
    templates,
    pools: { 'Room.Start': names, 'Room.Any': names },
    growth: { rooms, branching: 0.15, loopChance: 1 },
  });
  for (let attempt = 0; attempt < 1000; attempt++) {
    const dungeon = recipe.generate({ seed: `${seed} ${attempt}` });
    const tree = dungeon.links.slice(0, rooms - 1);
    const parents = Object.fromEntries(tree.map(({ a, b }) => [Math.max(a, b), Math.min(a, b)]));
    const spare = dungeon.links.slice(rooms - 1).filter((link) => closesShortLoop(link, parents));
    if (spare.length < loops) continue;
    const chosen = Array.from({ length: loops }, (_, i) => spare[Math.floor((i * spare.length) / loops)]);
    const nodes = dungeon.rooms.map(({ role }, i) => ({ id: `r${i}`, role, slot: 'Any' }));
    const edges = [...tree, ...chosen].map(({ a, b }) => [`r${a}`, `r${b}`]);
    return {
      format: 1,
      generator: 'topology',
      templates,
      pools: { Any: names },
      topology: { standard: [{ name: 'planted', nodes, edges }] },
    };
  }
  throw new Error(`The ${kit} kit did not grow ${loops} loops in ${rooms} rooms.`);
}
