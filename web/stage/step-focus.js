// Where to look at each step of a replay.

/** @import { Sketch } from 'undercroft' */

/**
 * The last item that is new or has another look, or -1.
 * @template Item
 * @param {Item[]} before
 * @param {Item[]} after
 * @param {(item: Item) => unknown} look
 */
function lastChanged(before, after, look) {
  const known = new Set(before.map((item) => JSON.stringify(look(item))));
  return after.findLastIndex((item) => !known.has(JSON.stringify(look(item))));
}

/**
 * What a step placed or changed. For one that only takes rooms away, it is the room that they hung from.
 * @param {readonly Sketch[]} steps
 * @param {number} at
 * @returns {{ room: number } | { link: number } | null} In that step's own numbers.
 */
export function stepFocus(steps, at) {
  const [before, step] = [steps[at - 1] ?? { rooms: [], links: [], goal: -1 }, steps[at]];
  const room = lastChanged(before.rooms, step.rooms, ({ boxes }) => boxes);
  if (room >= 0) return { room };
  const link = lastChanged(before.links, step.links, ({ doors, kind }) => [doors, kind]);
  if (link >= 0) return { link };
  if (step.goal >= 0 && step.goal !== before.goal) return { room: step.goal };
  const lost = before.links[lastChanged(step.links, before.links, ({ doors }) => doors)];
  const stump = lost ? step.rooms.findIndex(({ boxes }) => String(boxes) === String(before.rooms[lost.a].boxes)) : -1;
  return stump >= 0 ? { room: stump } : null;
}
