// What the page calls a dungeon and its rooms.

/** @import { Dungeon } from 'undercroft' */

/**
 * @param {Dungeon} dungeon
 * @param {number} index
 */
export function roomName({ rooms }, index) {
  return rooms[index].node ?? `${rooms[index].template ?? 'Room'} ${index}`;
}

/**
 * What the map calls a room.
 * @param {Dungeon} dungeon
 * @param {number} index
 */
export const titleOf = (dungeon, index) => dungeon.rooms[index].title ?? roomName(dungeon, index);

/** @param {import('../state/store.js').Shown} shown */
export function dungeonName({ dungeon, work }) {
  return dungeon.name || work?.preset || 'Untitled dungeon';
}
