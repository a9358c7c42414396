// What runs, campaigns and sessions have in common: events, players, items and saves.
import { invalid, isInt } from './play-core.js';

/** @import { Handle } from './play-core.js' */
/** @import { EventFields, GameEvent } from './play-types.js' */

export class Game {
  #handle;

  /** @param {Handle} handle */
  constructor(handle) {
    this.#handle = handle;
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
    const { core, run } = this.#handle;
    const [type, listener] = typeof first === 'function' ? [null, first] : [first, second];
    if (type !== null && !core.names.events.includes(type)) {
      throw invalid(`Unknown event "${type}". The events are ${core.names.events.join(', ')}.`);
    }
    if (typeof listener !== 'function') throw invalid('A listener must be a function.');
    return core.subscribe({ type, listener, handle: run && core.kind !== 'run' ? this.#handle : null });
  }

  /** In the order of joining. @returns {string[]} */
  players() {
    return [...this.#handle.core.status.players];
  }

  /** @param {string} player */
  addPlayer(player) {
    return this.#handle.core.act('addPlayer', { player });
  }

  /** The player's items go too. @param {string} player */
  removePlayer(player) {
    return this.#handle.core.act('removePlayer', { player: player ?? '' });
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
    return this.#handle.core.act('give', { index: count, player, text: item });
  }

  /** How many of each item a player holds. @param {string} [player] The first by default. @returns {Record<string, number>} */
  items(player) {
    /** @type {{ players: string[], items: { player: string, item: string, count: number }[] }} */
    const { players, items } = this.#handle.core.status;
    const held = items.filter((holding) => holding.player === (player ?? players[0]));
    return Object.fromEntries(held.map(({ item, count }) => [item, count]));
  }

  /** JSON text that `restore` and `load` take. It holds the dungeon, so nothing is generated again. */
  save() {
    return this.#handle.core.text(this.#handle.run ? 'run_save' : 'save');
  }

  /** Replaces the state with a save's, and keeps the listeners. A save that is refused changes nothing. @param {string} save */
  load(save) {
    this.#handle.core.load(save);
  }

  /** Follows the game that this one was restored from, by one of its events. @param {GameEvent | string} event */
  apply(event) {
    this.#handle.core.apply(event);
  }
}
