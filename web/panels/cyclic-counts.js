// The cyclic generator refuses counts that don't fit together, so a slider that moves one brings the others along.

/** The share of a grid's nodes that its rooms can be relied on to fill. */
const FULL_GRID = 0.85;

/** @param {any} count A number or a range. */
const leastOf = (count) => (Array.isArray(count) ? count[0] : count);
/** @param {any} count */
const mostOf = (count) => (Array.isArray(count) ? count[1] : count);

/**
 * @param {any} count
 * @param {(end: number) => number} change
 */
const atBothEnds = (count, change) => (Array.isArray(count) ? count.map(change) : change(count));

/** @param {any} cyclic The rooms that one minor cycle can be relied on to fit in. */
const roomsPerLoop = (cyclic) => (leastOf(cyclic.minorCycles?.length) ?? 1) + 2;

/**
 * @param {any} cyclic
 * @param {number} rooms
 */
function shrinkCyclesTo(cyclic, rooms) {
  const farthest = Math.max(2, Math.floor(rooms / 4));
  if (cyclic.minGoalDistance > farthest) cyclic.minGoalDistance = farthest;
  const loops = Math.max(0, Math.floor((rooms - 2 * (cyclic.minGoalDistance ?? farthest)) / roomsPerLoop(cyclic)));
  const count = cyclic.minorCycles?.count;
  if (leastOf(count) > loops) cyclic.minorCycles.count = [loops, mostOf(count)];
}

/** @param {any} cyclic */
function growGridToRooms({ grid, targetRooms }) {
  if (!Array.isArray(grid) || !(grid[0] > 0 && grid[1] > 0)) return;
  while (grid[0] * grid[1] * FULL_GRID < mostOf(targetRooms)) grid[grid[0] > grid[1] + 1 ? 1 : 0]++;
}

/** @param {any} config */
export function fitToGrid({ cyclic }) {
  const most = Math.floor(cyclic.grid[0] * cyclic.grid[1] * FULL_GRID);
  if (mostOf(cyclic.targetRooms) > most)
    cyclic.targetRooms = atBothEnds(cyclic.targetRooms, (end) => Math.min(end, most));
  shrinkCyclesTo(cyclic, mostOf(cyclic.targetRooms) ?? most);
}

/** @param {any} config */
export function fitToRooms({ cyclic }) {
  growGridToRooms(cyclic);
  shrinkCyclesTo(cyclic, mostOf(cyclic.targetRooms));
}

/** @param {any} config */
export function fitToMinorCycles({ cyclic }) {
  const needed = 2 * (cyclic.minGoalDistance ?? 4) + leastOf(cyclic.minorCycles.count) * roomsPerLoop(cyclic);
  const rooms = cyclic.targetRooms ?? (cyclic.grid ? Math.floor((cyclic.grid[0] * cyclic.grid[1] * 2) / 3) : 20);
  if (!(mostOf(rooms) < needed)) return;
  cyclic.targetRooms = atBothEnds(rooms, () => needed);
  growGridToRooms(cyclic);
}
