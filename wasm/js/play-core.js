// One C game: keeping it alive, calling it, and telling listeners of its events. wasm/generator/play.c is the other half.
import { UndercroftError, toJson, withoutPlaces } from './errors.js';

/** @import { Bridge } from './bridge.js' */
/** @import { GameEvent, MoveResult, RoomState } from './play-types.js' */
/** @import { ObjectCache } from './object-cache.js' */

/**
 * The core's names for the values of its enums, each list in the order of their numbers.
 * @typedef {object} Names
 * @property {('run' | 'campaign' | 'session')[]} kinds
 * @property {RoomState[]} roomStates
 * @property {string[]} events
 * @property {string[]} actions
 * @property {string[]} droppingActions Those that can make a game let go of its dungeon.
 */
/** @typedef {{ bridge: Bridge, cache: ObjectCache, names: Names }} Engine */
/**
 * Points a public object at its C game. When a campaign or session drops a dungeon, the handle of its `run` is pointed at
 * a copy of that run as it ended.
 * @typedef {{ core: Core, run?: import('./play-run.js').Run }} Handle
 */
/** @typedef {{ type: string | null, listener: (event: any) => void, handle: Handle | null }} Subscription */

/** @param {string} message */
export const invalid = (message) => new UndercroftError({ code: 'invalid', message });

/** Whether it reaches C unchanged. @param {unknown} value @returns {value is number} */
export const isInt = (value) => typeof value === 'number' && (value | 0) === value;

/**
 * Runs `use` on the JSON text of a value that is an object, text or UTF-8 bytes.
 * @template T
 * @param {unknown} value
 * @param {string} what
 * @param {(json: string | Uint8Array) => T} use
 */
export function withJson(value, what, use) {
  if (typeof value === 'string' || value instanceof Uint8Array) return use(value);
  try {
    return use(toJson(value, what));
  } catch (error) {
    throw withoutPlaces(error);
  }
}

/** The text that an export replies with. @param {Bridge} bridge @param {string} name @param {...(number | string)} values */
export function readText(bridge, name, ...values) {
  bridge.call(name, ...values);
  return bridge.text();
}

/** A C game that is saved when it is evicted, and restored when next used. */
class EvictableGame {
  #saved = '';

  /** @param {Bridge} bridge @param {number} size @param {(() => number) | null} open */
  constructor(bridge, size, open) {
    this.bridge = bridge;
    this.size = size;
    this.open = open;
  }

  create() {
    const pointer = this.open?.() ?? this.bridge.call('uc_js_game_restore', this.#saved);
    this.open = null;
    this.#saved = '';
    return pointer;
  }

  /** @param {number} pointer */
  destroy(pointer) {
    this.#saved = readText(this.bridge, 'uc_js_game_save', pointer);
    this.size = this.#saved.length;
    this.bridge.module._uc_js_game_destroy(pointer);
  }
}

export class Core {
  #engine;
  #game;
  /** @type {Handle | null} */
  #handle = null;
  /** @type {Subscription[]} */
  #subscriptions = [];
  /** @type {{ event: GameEvent, handle: Handle | null }[]} */
  #queue = [];
  #delivering = false;
  #generationDue = false;
  #actedItself = false;
  /**
   * The events from the game's creation, as text. They are kept for new listeners until anything else happens.
   * @type {string | null}
   */
  #opening;
  /** @type {any} */
  #status;
  /** @type {any} */
  #dungeon;

  /** @param {Engine} engine @param {number} size @param {() => number} open Makes the C game. */
  constructor(engine, size, open) {
    this.#engine = engine;
    this.#game = new EvictableGame(engine.bridge, size, open);
    this.#opening = this.text('events');
    this.names = engine.names;
    this.kind = this.names.kinds[this.number('kind')];
  }

  /** @param {Engine} engine @param {unknown} save @param {string} [kind] The only kind to accept. */
  static restore(engine, save, kind) {
    const core = withJson(save, 'save', (json) => {
      return new Core(engine, json.length, () => engine.bridge.call('uc_js_game_restore', json));
    });
    if (kind && core.kind !== kind) throw invalid(`This is the save of a ${core.kind}, not of a ${kind}.`);
    return core;
  }

  /** @template T @param {(pointer: number, bridge: Bridge) => T} action */
  use(action) {
    return this.#engine.cache.use(this.#game, (pointer) => action(pointer, this.#engine.bridge));
  }

  /** Asks the export `uc_js_game_QUESTION` for a number. @param {string} question @param {...number} values @returns {number} */
  number(question, ...values) {
    return this.use((pointer, { module }) => module[`_uc_js_game_${question}`](pointer, ...values));
  }

  /** The same for JSON text. @param {string} question @param {...(number | string)} values */
  text(question, ...values) {
    return this.use((pointer, bridge) => readText(bridge, `uc_js_game_${question}`, pointer, ...values));
  }

  /** Shared between calls, so hand out only copies of its parts. */
  get status() {
    return (this.#status ??= JSON.parse(this.text('status')));
  }

  get dungeon() {
    return (this.#dungeon ??= JSON.parse(this.text('dungeon')));
  }

  get handle() {
    return (this.#handle ??= { core: this });
  }

  /** @param {number} verdict @returns {MoveResult} */
  result(verdict) {
    return verdict ? JSON.parse(readText(this.#engine.bridge, 'uc_js_refusal', verdict)) : { ok: true, reason: null };
  }

  // ---- Changes

  /**
   * @param {string} action One of `names.actions`.
   * @param {{ index?: unknown, player?: unknown, text?: string }} [fields]
   */
  act(action, { index, player, text } = {}) {
    if (player !== undefined && typeof player !== 'string') throw invalid('A player is given by name, as text.');
    const strings = [player, text].flatMap(
      (value) => /** @type {(string | number)[]} */ (value === undefined ? [0, 0] : [value]),
    );
    const numbers = [this.names.actions.indexOf(action), isInt(index) ? index : -1];
    let verdict = 0;
    const events = this.#change(this.names.droppingActions.includes(action), (pointer, bridge) => {
      verdict = bridge.call('uc_js_game_act', pointer, ...numbers, ...strings) - 1;
    });
    this.#actedItself ||= events.length > 0;
    this.#generationDue ||= events.some(
      (event) => event.type === 'sessionStateChanged' && event.state === 'generating',
    );
    this.#deliver();
    return this.result(verdict);
  }

  /** @param {unknown} event */
  apply(event) {
    if (this.#actedItself) {
      throw invalid("This game has made moves of its own, so it can't follow another's events. Load a new snapshot.");
    }
    const mayDrop = !this.number('is_running');
    withJson(event, 'event', (json) => {
      this.#change(mayDrop, (pointer, bridge) => bridge.call('uc_js_game_apply', pointer, json));
    });
    this.#deliver();
  }

  /** @param {unknown} save */
  load(save) {
    const loaded = Core.restore(this.#engine, save, this.kind);
    this.#detachRun(this.#runSave());
    this.#game = loaded.#game;
    this.#subscriptions = this.#subscriptions.filter(({ handle }) => !handle);
    this.#status = this.#dungeon = this.#opening = null;
    this.#actedItself = this.#generationDue = false;
    this.#queue.length = 0;
  }

  #runSave() {
    return this.#handle?.run && this.number('room_count') ? this.text('run_save') : null;
  }

  /** Points the Run object that was handed out at a copy of its run as it ended. @param {string | null} runSave */
  #detachRun(runSave) {
    const handle = this.#handle;
    this.#handle = null;
    if (!handle || !runSave) return;
    handle.core = Core.restore(this.#engine, runSave);
    handle.core.#dungeon = this.#dungeon;
    handle.core.act('leave');
  }

  /**
   * Makes a call that may change the game, and queues its events.
   * @param {boolean} mayDrop
   * @param {(pointer: number, bridge: Bridge) => unknown} call
   */
  #change(mayDrop, call) {
    const runSave = mayDrop ? this.#runSave() : null;
    /** @type {GameEvent[]} */
    const events = this.use((pointer, bridge) => {
      call(pointer, bridge);
      return JSON.parse(readText(bridge, 'uc_js_game_events', pointer));
    });
    for (const event of events) {
      this.#status = this.#opening = null;
      this.#queue.push({ event, handle: this.kind === 'run' ? null : this.handle });
      if (event.type === 'dungeonDropped') this.#detachRun(runSave);
      if (['dungeonDropped', 'generated', 'dungeonGrown'].includes(event.type)) this.#dungeon = null;
    }
    return events;
  }

  // ---- Listeners

  /** @param {Subscription} subscription @returns {() => void} */
  subscribe(subscription) {
    const { type, listener, handle } = subscription;
    this.#subscriptions = [...this.#subscriptions, subscription];
    const unsubscribe = () =>
      void (this.#subscriptions = this.#subscriptions.filter((other) => other !== subscription));
    /** @type {GameEvent[]} */
    const missed = this.#opening && !handle ? JSON.parse(this.#opening) : [];
    this.#deliver(missed.filter((event) => !type || type === event.type).map((event) => () => listener(event)));
    return unsubscribe;
  }

  /**
   * The game is whole before any listener runs. What a listener does in turn queues up behind what it has yet to hear,
   * and what it throws is held until everyone has heard everything.
   * @param {(() => void)[]} [first]
   */
  #deliver(first = []) {
    if (this.#delivering) return first.forEach((call) => call());
    /** @type {unknown[]} */
    const thrown = [];
    const attempt = (/** @type {() => unknown} */ call) => {
      try {
        call();
      } catch (error) {
        thrown.push(error);
      }
    };
    this.#delivering = true;
    first.forEach(attempt);
    while (this.#queue.length || this.#generationDue) {
      for (const { event, handle } of this.#queue) this.#tell(event, handle, attempt);
      this.#queue.length = 0;
      const due = this.#generationDue;
      this.#generationDue = false;
      if (due) attempt(() => this.act('generate'));
    }
    this.#delivering = false;
    if (thrown.length) throw thrown.length > 1 ? new AggregateError(thrown, 'Several listeners threw.') : thrown[0];
  }

  /** @param {GameEvent} event @param {Handle | null} handle @param {(call: () => unknown) => void} attempt */
  #tell(event, handle, attempt) {
    for (const subscription of this.#subscriptions) {
      const wanted = (subscription.type ?? event.type) === event.type && (subscription.handle ?? handle) === handle;
      if (wanted && this.#subscriptions.includes(subscription)) attempt(() => subscription.listener(event));
    }
    if (event.type === 'dungeonDropped')
      this.#subscriptions = this.#subscriptions.filter((other) => other.handle !== handle);
  }
}
