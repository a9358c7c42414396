// Holding rooms while the rest are placed anew: any room of an authored graph, or the two ends of a generated one.
import { isMade } from '../config/fields.js';
import { findGraph, nodeIds } from '../config/graphs.js';
import { state } from './store.js';
import { changeWork, currentConfig, optionsOf } from './work.js';

/** @import { Dungeon, Pin } from 'undercroft' */
/** @typedef {'all' | 'place' | 'template'} Grip How much of its room a pin holds. */

const activePins = () => (state.shown?.work && optionsOf(state.work).pins) || [];

/**
 * @param {Dungeon} dungeon
 * @param {Pin} pin
 */
function roomOfPin({ rooms, start, goal }, { node, role }) {
  if (node != null) return rooms.findIndex((room) => room.node === node);
  return role === 'start' ? start : goal;
}

/** The indices of the pinned rooms in the dungeon on the map. */
export function pinnedRooms() {
  const { shown } = state;
  return shown ? activePins().flatMap((pin) => [roomOfPin(shown.dungeon, pin)].filter((room) => room >= 0)) : [];
}

/**
 * What a pin calls the room, or null if it may not be in the next dungeon.
 * @param {number} index
 * @returns {Pick<Pin, 'node' | 'role'> | null}
 */
function nameOf(index) {
  if (!state.shown?.work) return null;
  const { rooms, start, goal, hq, topology } = state.shown.dungeon;
  const { node } = rooms[index];
  if (node != null) return nodeIds(findGraph(currentConfig(), hq, topology)?.graph).includes(node) ? { node } : null;
  return index === start ? { role: 'start' } : index === goal ? { role: 'terminal' } : null;
}

export const canPin = (/** @type {number} */ index) => nameOf(index) !== null;

/**
 * The middle cell of a room's largest box.
 * @param {number[][]} boxes
 * @returns {[number, number, number]}
 */
function middleOf(boxes) {
  const [x, y, z, width, height] = boxes.reduce((best, box) => (box[3] * box[4] > best[3] * best[4] ? box : best));
  return [x + (width >> 1), y + (height >> 1), z];
}

/**
 * @param {Dungeon['rooms'][number]} room
 * @param {Grip} grip
 * @returns {Pin}
 */
function holdOn({ template, rotation, mirrored, origin, boxes }, grip) {
  if (grip === 'place') return { covers: middleOf(boxes) };
  if (template === null) return { boxes };
  if (grip === 'template') return { template };
  return { template, rotation, mirrored, origin, ...(isMade(currentConfig()?.templates?.[template]) && { boxes }) };
}

/**
 * @param {number} index
 * @returns {Grip | null}
 */
export function gripOn(index) {
  const { shown } = state;
  const pin = shown && activePins().find((pin) => roomOfPin(shown.dungeon, pin) === index);
  return pin ? (pin.origin || pin.boxes ? 'all' : pin.covers ? 'place' : 'template') : null;
}

/**
 * A pin changes nothing on the map until the next search.
 * @param {number} index
 * @param {Grip | null} grip Null unpins the room.
 */
export function setPin(index, grip) {
  if (!state.shown) return;
  const { dungeon } = state.shown;
  const others = activePins().filter((pin) => roomOfPin(dungeon, pin) !== index);
  const pins = grip ? [...others, { ...nameOf(index), ...holdOn(dungeon.rooms[index], grip) }] : others;
  if (pins.length === 0) unpinAll();
  else changeWork({ pins, pinnedGraph: dungeon.topology ?? undefined }, { quiet: true });
}

export function unpinAll() {
  changeWork({ pins: undefined, pinnedGraph: undefined }, { quiet: true });
}

export function reroll() {
  changeWork({ reroll: (state.work.reroll ?? 0) + 1 });
}
