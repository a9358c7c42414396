// A run through one dungeon.
import { invalid, isInt, withJson } from './play-core.js';
import { Game } from './play-game.js';
import { worldNumbers } from './world.js';

/** @import { Core, Handle } from './play-core.js' */
/** @import { Area, MoveResult, RoomState } from './play-types.js' */
/** @import { Dungeon } from './types.js' */

/** A value that is not an index becomes -1, which the core refuses. @param {unknown} value */
const asIndex = (value) => (isInt(value) ? value : -1);

/** The refusals that tell what their door needs. @type {(string | undefined)[]} */
const DOOR_CODES = ['needsKey', 'needsSwitch', 'needsUnlock'];

/** @param {number} index */
const orNull = (index) => (index < 0 ? null : index);

/** @param {ArrayLike<number>} point @param {string} what */
function coordinates(point, what) {
  const numbers = [point?.[0], point?.[1], point?.[2] ?? 0];
  if (!numbers.every(Number.isFinite)) throw invalid(`${what} must be [x, y] or [x, y, z].`);
  return numbers;
}

export class Run extends Game {
  #handle;

  /** @param {Handle} handle */
  constructor(handle) {
    super(handle);
    this.#handle = handle;
  }

  get #core() {
    return this.#handle.core;
  }

  get kind() {
    return /** @type {const} */ ('run');
  }

  /** The dungeon being played, which changes on descending. Changing the object does nothing. @returns {Dungeon} */
  get dungeon() {
    return this.#core.dungeon;
  }

  /** @param {MoveResult} result @param {number} link @param {number | null} [from] @returns {MoveResult} */
  #withNeeds(result, link, from) {
    if (!DOOR_CODES.includes(result.code)) return result;
    return { ...result, ...JSON.parse(this.#core.text('door_needs', link, asIndex(from ?? this.currentRoom()))) };
  }

  /** @param {MoveResult} result @param {number} room */
  #withNeedsToEnter(result, room) {
    return result.ok ? result : this.#withNeeds(result, this.#core.number('link_to', asIndex(room)));
  }

  // ---- Moves

  /** Enters a room and picks up its keys. It never spends one. @param {number} room */
  enter(room) {
    return this.#withNeedsToEnter(this.#core.act('enter', { index: room }), room);
  }

  /** Spends the keys that a link of the current room costs, if any, and enters the room beyond. @param {number} link */
  unlock(link) {
    return this.#withNeeds(this.#core.act('unlock', { index: link }), link);
  }

  /** Flips the current room's switch. */
  flip() {
    return this.#core.act('flip');
  }

  /** Clears the current room, which opens its neighbours. Clearing it again does nothing. @param {number} room */
  clear(room) {
    return this.#core.act('clear', { index: room });
  }

  /** Finds every hidden door of the current room. */
  search() {
    return this.#core.act('search');
  }

  /** Finds one hidden door of the current room. @param {number} link */
  find(link) {
    return this.#core.act('find', { index: link });
  }

  /** Goes down the current room's landmark, for good. @param {string} [player] Who pays its key item; the first by default. */
  descend(player) {
    return this.#core.act('descend', { player });
  }

  /** Enters the current room's remnant portal. */
  enterPortal() {
    return this.#core.act('enterPortal');
  }

  /** Goes on in the same dungeon once it has grown, with all progress kept. @param {Dungeon | string} dungeon */
  carryOn(dungeon) {
    return withJson(dungeon, 'dungeon', (text) => this.#core.act('carryOn', { text: /** @type {string} */ (text) }));
  }

  /** Ends the run, cleared or not. */
  leave() {
    return this.#core.act('leave');
  }

  // ---- Questions

  /** What `enter` would return. @param {number} room */
  checkEnter(room) {
    return this.#withNeedsToEnter(this.#core.result(this.#core.number('can_enter', asIndex(room))), room);
  }

  /** @param {number} room */
  canEnter(room) {
    return isInt(room) && !this.#core.number('can_enter', room);
  }

  /** Whether a player in the room `from` could take this link, and if not, why. @param {number} link @param {number | null} [from] The current room by default. */
  checkLink(link, from = this.currentRoom()) {
    return this.#withNeeds(this.#core.result(this.#core.number('can_pass', asIndex(link), asIndex(from))), link, from);
  }

  /**
   * The fewest rooms to enter, in order, to get to a room through cleared ones, with no key spent and no switch flipped. Empty if there is no such way.
   * @param {number} room
   * @param {number | null} [from] The current room by default.
   * @returns {number[]}
   */
  route(room, from = this.currentRoom()) {
    return JSON.parse(this.#core.text('route', asIndex(from), asIndex(room)));
  }

  /** Whether the current room is gated and not yet cleared. */
  isHeld() {
    return Boolean(this.#core.number('is_held'));
  }

  /** The rooms that can be entered now, ascending. @returns {number[]} */
  accessibleRooms() {
    return JSON.parse(this.#core.text('accessible'));
  }

  /** The current room's links that the keys in hand can be spent on now. @returns {number[]} */
  unlockableDoors() {
    return JSON.parse(this.#core.text('unlockable'));
  }

  /** @param {number} room */
  state(room) {
    const count = this.#core.number('room_count');
    if (!isInt(room) || room < 0 || room >= count) throw invalid(`A room is an index from 0 to ${count - 1}.`);
    return this.#core.names.roomStates[this.#core.number('room_state', room)];
  }

  /** @returns {RoomState[]} */
  states() {
    return [...this.#core.status.run.states];
  }

  /** Null until the start is entered. */
  currentRoom() {
    return orNull(this.#core.number('current_room'));
  }

  /** Whether the goal is cleared. */
  isCleared() {
    return Boolean(this.#core.number('is_cleared'));
  }

  /** Whether the run has ended, so that every move is refused. */
  isOver() {
    return !this.#core.number('is_running');
  }

  /** The keys in hand, as indices into the dungeon's. @returns {number[]} */
  keys() {
    return [...this.#core.status.run.keys];
  }

  /** How many keys of each name are in hand. @returns {Record<string, number>} */
  keyCounts() {
    return { ...this.#core.status.run.keyCounts };
  }

  /** The keys that are used up, as indices into the dungeon's. @returns {number[]} */
  spentKeys() {
    return [...this.#core.status.run.spent];
  }

  /** The links that were paid for, and the shortcuts that were opened. @returns {number[]} */
  openedDoors() {
    return [...this.#core.status.run.opened];
  }

  /** The names of the switches that are on. @returns {string[]} */
  switchesOn() {
    return [...this.#core.status.run.switches];
  }

  /** The hidden links that are found. @returns {number[]} */
  foundDoors() {
    return [...this.#core.status.run.found];
  }

  /** What applies to every player; null once the run is over. @returns {Area | null} */
  area() {
    return this.isOver() ? null : structuredClone(this.#core.status.run.stage.area);
  }

  /** @param {'room_at' | 'link_at'} which @param {ArrayLike<number>} cell */
  #at(which, cell) {
    const [x, y, z] = coordinates(cell, 'A cell').map(Math.floor);
    return [x, y, z].every(isInt) ? orNull(this.#core.number(which, x, y, z)) : null;
  }

  /** @param {ArrayLike<number>} cell */
  roomAt(cell) {
    return this.#at('room_at', cell);
  }

  /** The link whose corridor holds the cell. @param {ArrayLike<number>} cell */
  linkAt(cell) {
    return this.#at('link_at', cell);
  }

  /**
   * The room at a position in your game's world, whose axes are the grid's.
   * @param {ArrayLike<number>} position
   * @param {import('./world.js').World} [world]
   */
  roomAtPosition(position, world = {}) {
    const numbers = [...coordinates(position, 'A position'), ...worldNumbers(world)];
    return orNull(this.#core.number('room_at_position', ...numbers));
  }
}

/** A campaign's or a session's run, while there is one. @param {Core} core @returns {Run | null} */
export function currentRun(core) {
  return core.number('is_running') ? (core.handle.run ??= new Run(core.handle)) : null;
}
