// A party's session.
import { UndercroftError, toJson, withoutPlaces } from './errors.js';
import { Game } from './play-game.js';
import { currentRun } from './play-run.js';

/** @import { Core } from './play-core.js' */
/** @import { MoveResult, SessionSettings, SessionState } from './play-types.js' */

/** The player must be named, or a missing name would act as the first player, the owner. @param {unknown} player */
const asker = (player) => ({ player: player ?? '' });

export class Session extends Game {
  #core;

  /** @param {Core} core */
  constructor(core) {
    super({ core });
    this.#core = core;
  }

  get kind() {
    return /** @type {const} */ ('session');
  }

  /** Null unless the session is active. */
  get run() {
    return currentRun(this.#core);
  }

  /** @returns {SessionState} */
  state() {
    return this.#core.status.session.state;
  }

  /** The player who has been in the party longest. @returns {string | null} */
  owner() {
    return this.#core.status.players[0] ?? null;
  }

  /** From 1. @returns {number} */
  level() {
    return this.#core.status.session.level;
  }

  /** @returns {SessionSettings} */
  settings() {
    return structuredClone(this.#core.status.session.settings);
  }

  /** Why generation failed, until the state next changes. */
  error() {
    const { error } = this.#core.status.session;
    return error ? /** @type {UndercroftError} */ (withoutPlaces(new UndercroftError(error))) : null;
  }

  /** For the owner, at the beginning. @param {string} player @param {Partial<SessionSettings>} changes */
  configure(player, changes) {
    return this.#core.act('configure', { ...asker(player), text: toJson(changes, 'settings object') });
  }

  /** For the owner, at the beginning: generates the level and brings everyone in. @param {string} player */
  start(player) {
    return this.#orFailure(this.#core.act('start', asker(player)));
  }

  /** Carries on a session that was saved while generating. Any other generates by itself. */
  generate() {
    return this.#orFailure(this.#core.act('generate'));
  }

  /** For the owner: ends the session for good. @param {string} player */
  close(player) {
    return this.#core.act('close', asker(player));
  }

  /** @param {MoveResult} result @returns {MoveResult} */
  #orFailure(result) {
    const error = result.ok && this.error();
    return error ? { ok: false, reason: error.message, code: 'failed' } : result;
  }
}
