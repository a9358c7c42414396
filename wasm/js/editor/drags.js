// The things that a pointer can drag: rooms, a key, and a handle.
import { join, move, moveKey, moves } from './commands.js';
import { roomAt } from './geometry.js';
import { beyond } from './handles.js';
import { Trials } from './trials.js';

/** @import { Desk, Edits } from './desk.js' */

/**
 * @typedef {object} Drag Points are in cells, with fractions.
 * @property {(point: number[]) => void} follow Called in each frame.
 * @property {() => void} drop
 */

/**
 * @param {Desk} desk
 * @param {number[]} from
 * @returns {Drag}
 */
export function dragRooms(desk, from) {
  const trials = new Trials(desk);
  const ghost = (desk.ghost = { by: [0, 0, 0], refused: false });
  return {
    follow(point) {
      ghost.by = point.map((at, axis) => Math.round(at - from[axis]) || 0);
      trials.follow(ghost.by.some(Boolean) ? moves(desk, ghost.by) : null);
    },
    drop: () => (ghost.by.some(Boolean) ? move(desk, ghost.by, trials.outcome ?? undefined) : desk.cancel()),
  };
}

/**
 * @param {Desk} desk
 * @param {import('./desk.js').Thread} thread
 * @param {(room: number) => Edits | null} editsFor
 * @param {(room: number) => void} dropOn
 * @returns {Drag}
 */
function dragThread(desk, thread, editsFor, dropOn) {
  const trials = new Trials(desk);
  desk.thread = thread;
  return {
    follow(point) {
      thread.to = point;
      desk.cursor = roomAt(desk.dungeon, point);
      trials.follow(desk.cursor === null ? null : editsFor(desk.cursor));
    },
    drop() {
      const room = desk.cursor;
      desk.cursor = null;
      if (room !== null) return dropOn(room);
      desk.cancel();
      desk.say('Drop it on a room.');
    },
  };
}

/**
 * @param {Desk} desk
 * @param {number} key
 * @param {number[]} from
 */
export function dragKey(desk, key, from) {
  /** @type {(room: number) => Edits | null} */
  const editsFor = (room) => (room === desk.dungeon.keys[key].room ? null : [{ op: 'key', key, room }]);
  return dragThread(desk, { from, to: from, key }, editsFor, (room) => moveKey(desk, key, room));
}

/**
 * @param {Desk} desk
 * @param {import('./handles.js').Wall} wall
 */
export function dragHandle(desk, wall) {
  const [a] = desk.rooms;
  const from = beyond(wall, 0.5);
  const near = desk.dungeon.links.flatMap((link) => (link.a === a ? link.b : link.b === a ? link.a : []));
  /** @type {(room: number) => Edits | null} */
  const editsFor = (b) => (b === a || near.includes(b) ? null : [{ op: 'link', a, b }]);
  return dragThread(desk, { from, to: from }, editsFor, (b) => join(desk, a, b));
}
