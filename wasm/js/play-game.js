// What runs, campaigns and sessions have in common: events, players, items and saves.
import { invalid, isInt } from './play-core.js';

/** @import { Seat } from './play-core.js' */
/** @import { EventFields, GameEvent } from './play-types.js' */

// prettier-ignore
const EVENT_TYPES = ['generated', 'ready', 'roomStateChanged', 'currentRoomChanged', 'keyFound', 'doorFound',
  'dungeonCleared', 'landmarkEntered', 'remnantEntered', 'areaApplied', 'areaRemoved', 'runEnded', 'dungeonDropped',
  'playerJoined', 'playerLeft', 'itemChanged', 'nodeEntered', 'nodeUnlocked', 'nodeCleared', 'domainLiberated',
  'ownerChanged', 'settingsChanged', 'sessionStateChanged', 'levelAdvanced'];

export class Game {
  #seat;

  /** @param {Seat} seat */
  constructor(seat) {
    this.#seat = seat;
  }

  /**
   * Listens to events of one type.
   * @template {keyof EventFields} Type
   * @overload
   * @param {Type} type
   * @param {(event: GameEvent<Type>) => void} listener
   * @returns {() => void} Stops listening.
   */
  /**
   * Listens to all events.
   * @overload
   * @param {(event: GameEvent) => void} listener
   * @returns {() => void} Stops listening.
   */
  /** @param {string | ((event: any) => void)} first @param {(event: any) => void} [second] */
  on(first, second) {
    const [type, listener] = typeof first === 'function' ? [null, first] : [first, second];
    if (type !== null && !EVENT_TYPES.includes(type)) {
      throw invalid(`Unknown event "${type}". The events are ${EVENT_TYPES.join(', ')}.`);
    }
    if (typeof listener !== 'function') throw invalid('A listener must be a function.');
    const { core, shown } = this.#seat;
    return core.subscribe({ type, listener, seat: shown && core.kind !== 'run' ? this.#seat : null });
  }

  /** In the order of joining. @returns {string[]} */
  players() {
    return [...this.#seat.core.status.players];
  }

  /** @param {string} player */
  addPlayer(player) {
    return this.#seat.core.act('addPlayer', { player });
  }

  /** The player's items go too. @param {string} player */
  removePlayer(player) {
    return this.#seat.core.act('removePlayer', { player: player ?? '' });
  }

  /**
   * Gives a player an item, or with a negative count takes it away.
   * @param {string} item
   * @param {{ count?: number, player?: string }} [options] One, to the first player, by default.
   */
  give(item, options = {}) {
    const { count = 1, player } = options ?? {};
    if (typeof item !== 'string' || typeof options !== 'object' || !isInt(count)) {
      throw invalid("give takes an item's name and then options, such as { count: 2, player: 'ada' }.");
    }
    return this.#seat.core.act('give', { index: count, player, text: item });
  }

  /** How many of each item a player holds. @param {string} [player] The first by default. @returns {Record<string, number>} */
  items(player) {
    /** @type {{ players: string[], items: { player: string, item: string, count: number }[] }} */
    const { players, items } = this.#seat.core.status;
    const held = items.filter((holding) => holding.player === (player ?? players[0]));
    return Object.fromEntries(held.map(({ item, count }) => [item, count]));
  }

  /** JSON text that `restore` and `load` take. It holds the dungeon, so nothing is generated again. */
  save() {
    return this.#seat.core.text(this.#seat.shown ? 'runSave' : 'save');
  }

  /** Replaces the state with a save's, and keeps the listeners. A save that is refused changes nothing. @param {string} save */
  load(save) {
    this.#seat.core.load(save);
  }

  /** Follows the game that this one was restored from, by one of its events. @param {GameEvent | string} event */
  apply(event) {
    this.#seat.core.apply(event);
  }
}
