// What the editor calls things.

/** @import { Dungeon, Link } from '../types.js' */

/** @type {Record<Link['kind'], string>} */
export const DOOR_KINDS = { open: 'Open', locked: 'Locked', oneWay: 'One way', hidden: 'Hidden', shortcut: 'Shortcut' };

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/**
 * @param {Dungeon} dungeon
 * @param {number} index
 */
export const roomName = ({ rooms }, index) =>
  rooms[index].title ?? rooms[index].node ?? `${rooms[index].template ?? 'Room'} ${index}`;

/**
 * @param {Dungeon} dungeon
 * @param {readonly number[]} rooms
 */
export const nameOfRooms = (dungeon, rooms) =>
  rooms.length === 1 ? roomName(dungeon, rooms[0]) : counted(rooms.length, 'room');

/**
 * @param {Dungeon} dungeon
 * @param {import('../view.js').Target} target
 */
export function nameOfTarget(dungeon, { room, link }) {
  if (room !== undefined) return roomName(dungeon, room);
  const { a, b, kind } = dungeon.links[link];
  return `the ${DOOR_KINDS[kind].toLowerCase()} door from ${roomName(dungeon, a)} to ${roomName(dungeon, b)}`;
}

/**
 * A refusal as the user can follow it: rooms go by the titles on the map, and there is no path into a list of edits.
 * @param {Dungeon} dungeon
 * @param {import('../errors.js').UndercroftError} [error]
 */
export function reasonOf({ rooms }, error) {
  return (error?.faults[0].message ?? '').replace(
    /(key |template |switch )?"([^"]*)"|\broom (\d+)/g,
    (text, kind, node, index) => {
      const room = index ? rooms[index] : !kind && rooms.find((each) => each.node === node);
      return room && room.title ? `"${room.title}"` : text;
    },
  );
}
