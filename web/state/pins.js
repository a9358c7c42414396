// Holding rooms while the rest are placed anew. A room that every seed has, such as a node of an authored graph or either
// end of a generated one, also gets a pin for the search, and so stays through seeds.
import { UndercroftError } from 'undercroft';
import { isMade } from '../config/fields.js';
import { findGraph, nodeIds } from '../config/graphs.js';
import { commitEdit, recipeOfShown } from './hand-edits.js';
import { state, update } from './store.js';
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
  if (!shown) return [];
  const kept = (state.work.kept ?? []).map((uid) => shown.dungeon.rooms.findIndex((room) => room.uid === uid));
  return [...activePins().map((pin) => roomOfPin(shown.dungeon, pin)), ...kept].filter((room) => room >= 0);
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

/** Whether the room's pin would hold through other seeds. */
export const lastsThroughSeeds = (/** @type {number} */ index) => nameOf(index) !== null;

/** @type {(pin: Pin) => Grip} */
const gripOf = (pin) => (pin.origin || pin.boxes ? 'all' : pin.covers ? 'place' : 'template');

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
  return pin ? gripOf(pin) : pinnedRooms().includes(index) ? 'all' : null;
}

/**
 * A pin changes nothing on the map until the next search.
 * @param {number} index
 * @param {Grip | null} grip Null unpins the room.
 */
export function setPin(index, grip) {
  if (!state.shown) return;
  const { dungeon } = state.shown;
  const { uid } = dungeon.rooms[index];
  const name = nameOf(index);
  const kept = [...(state.work.kept ?? []).filter((other) => other !== uid), ...(grip && !name ? [uid] : [])];
  const others = activePins().filter((pin) => roomOfPin(dungeon, pin) !== index);
  const pins = grip && name ? [...others, { ...name, ...holdOn(dungeon.rooms[index], grip) }] : others;
  changeWork({ ...withPins(dungeon, pins), kept: kept.length ? kept : undefined }, { quiet: true });
}

/**
 * @param {Dungeon} dungeon
 * @param {Pin[]} pins
 */
function withPins({ topology }, pins) {
  return pins.length ? { pins, pinnedGraph: topology ?? undefined } : { pins: undefined, pinnedGraph: undefined };
}

/**
 * The pins, on their rooms as an edit has left them.
 * @param {Dungeon} dungeon
 */
export function pinsAfterEdit(dungeon) {
  if (activePins().length === 0) return undefined;
  const follow = (/** @type {Pin} */ pin) => {
    const room = dungeon.rooms[roomOfPin(dungeon, pin)];
    const name = pin.node == null ? { role: pin.role } : { node: pin.node };
    return room ? { ...name, ...holdOn(room, gripOf(pin)) } : [];
  };
  return withPins(dungeon, activePins().flatMap(follow));
}

export function unpinAll() {
  changeWork({ pins: undefined, pinnedGraph: undefined, kept: undefined }, { quiet: true });
}

/** An edit that places the rooms without pins anew. Only a search can hold a room in part. */
export function reroll() {
  const { shown, work } = state;
  const recipe = recipeOfShown();
  const inPart = activePins().some((pin) => gripOf(pin) !== 'all') && !work.kept;
  if (!shown || !recipe || inPart) return changeWork({ reroll: (work.reroll ?? 0) + 1 });
  const pinned = new Set(pinnedRooms());
  const rooms = [...shown.dungeon.rooms.keys()].filter((room) => !pinned.has(room));
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  try {
    if (rooms.length) commitEdit(recipe.edit(shown.dungeon, [{ op: 'reroll', rooms }], { seed }));
  } catch (error) {
    if (!(error instanceof UndercroftError)) throw error;
    update({ problem: { title: 'The rest could not be re-rolled', error, inConfig: false } });
  }
}
