// One C game: keeping it alive, calling it, and telling listeners of its events. wasm/generator/play.c is the other half.
import { UndercroftError, toJson, withoutPlaces } from './errors.js';

/** @import { Bridge } from './bridge.js' */
/** @import { GameEvent, MoveResult } from './play-types.js' */
/** @import { Residents } from './residents.js' */

/** @typedef {{ bridge: Bridge, residents: Residents }} Engine */
/**
 * The game that a Run object shows. When a campaign or session drops a dungeon, its Run moves to a game of its own.
 * @typedef {{ core: Core, shown?: import('./play-run.js').Run }} Seat
 */
/** @typedef {{ type: string | null, listener: (event: any) => void, seat: Seat | null }} Subscription */

/** @template {string} Name @param {Name[]} names @returns {Record<Name, number>} */
const numbered = (...names) => /** @type {any} */ (Object.fromEntries(names.map((name, index) => [name, index])));

export const KINDS = /** @type {const} */ (['run', 'campaign', 'session']);
// prettier-ignore
const ACTIONS = numbered('enter', 'clear', 'find', 'search', 'descend', 'enterPortal', 'leave', 'give', 'addPlayer',
  'removePlayer', 'travel', 'configure', 'start', 'generate', 'close');
// prettier-ignore
const NUMBERS = numbered('kind', 'roomState', 'currentRoom', 'isCleared', 'isRunning', 'canEnter', 'roomCount',
  'roomAt', 'linkAt');
const TEXTS = numbered('save', 'runSave', 'status', 'events', 'accessible', 'dungeon', 'map', 'defaultMap', 'verdict');
const DROPPING_ACTIONS = ['travel', 'generate', 'close', 'removePlayer'];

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

/** @param {Bridge} bridge @param {number} pointer @param {keyof typeof TEXTS} which */
export function readText(bridge, pointer, which, verdict = 0) {
  bridge.call('uc_js_game_text', pointer, TEXTS[which], verdict);
  return bridge.text();
}

/** A C game that is saved when it is evicted, and restored when next used. */
class Resident {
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
    this.#saved = readText(this.bridge, pointer, 'save');
    this.size = this.#saved.length;
    this.bridge.module._uc_js_game_destroy(pointer);
  }
}

export class Core {
  #engine;
  #resident;
  /** @type {Seat | null} */
  #seat = null;
  /** @type {Subscription[]} */
  #subscriptions = [];
  /** @type {{ event: GameEvent, seat: Seat | null }[]} */
  #queue = [];
  #delivering = false;
  #generationDue = false;
  #actedItself = false;
  /** The events of its creation, as text, until anything else happens. @type {string | null} */
  #opening;
  /** @type {any} */
  #status;
  /** @type {any} */
  #dungeon;

  /** @param {Engine} engine @param {number} size @param {() => number} open Makes the C game. */
  constructor(engine, size, open) {
    this.#engine = engine;
    this.#resident = new Resident(engine.bridge, size, open);
    this.#opening = this.text('events');
    this.kind = KINDS[this.number('kind')];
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
    return this.#engine.residents.use(this.#resident, (pointer) => action(pointer, this.#engine.bridge));
  }

  /** @param {keyof typeof NUMBERS} which @returns {number} */
  number(which, x = 0, y = 0, z = 0) {
    return this.use((pointer, { module }) => module._uc_js_game_number(pointer, NUMBERS[which], x, y, z));
  }

  /** @param {keyof typeof TEXTS} which */
  text(which) {
    return this.use((pointer, bridge) => readText(bridge, pointer, which));
  }

  /** Shared between calls, so hand out only copies of its parts. */
  get status() {
    return (this.#status ??= JSON.parse(this.text('status')));
  }

  get dungeon() {
    return (this.#dungeon ??= JSON.parse(this.text('dungeon')));
  }

  get seat() {
    return (this.#seat ??= { core: this });
  }

  /** @param {number} verdict @returns {MoveResult} */
  result(verdict) {
    return verdict ? JSON.parse(readText(this.#engine.bridge, 0, 'verdict', verdict)) : { ok: true, reason: null };
  }

  // ---- Changes

  /**
   * @param {keyof typeof ACTIONS} action
   * @param {{ index?: unknown, player?: unknown, text?: string }} [fields]
   */
  act(action, { index, player, text } = {}) {
    if (player !== undefined && typeof player !== 'string') throw invalid('A player is given by name, as text.');
    const strings = [player, text].flatMap(
      (value) => /** @type {(string | number)[]} */ (value === undefined ? [0, 0] : [value]),
    );
    const numbers = [ACTIONS[action], isInt(index) ? index : -1];
    let verdict = 0;
    const events = this.#change(DROPPING_ACTIONS.includes(action), (pointer, bridge) => {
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
    const mayDrop = !this.number('isRunning');
    withJson(event, 'event', (json) => {
      this.#change(mayDrop, (pointer, bridge) => bridge.call('uc_js_game_apply', pointer, json));
    });
    this.#deliver();
  }

  /** @param {unknown} save */
  load(save) {
    const loaded = Core.restore(this.#engine, save, this.kind);
    this.#unseat(this.#runSave());
    this.#resident = loaded.#resident;
    this.#subscriptions = this.#subscriptions.filter(({ seat }) => !seat);
    this.#status = this.#dungeon = this.#opening = null;
    this.#actedItself = this.#generationDue = false;
    this.#queue.length = 0;
  }

  #runSave() {
    return this.#seat?.shown && this.number('roomCount') ? this.text('runSave') : null;
  }

  /** Leaves the Run object that was handed out with its dungeon as it ended. @param {string | null} runSave */
  #unseat(runSave) {
    const seat = this.#seat;
    this.#seat = null;
    if (!seat || !runSave) return;
    seat.core = Core.restore(this.#engine, runSave);
    seat.core.#dungeon = this.#dungeon;
    seat.core.act('leave');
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
      return JSON.parse(readText(bridge, pointer, 'events'));
    });
    for (const event of events) {
      this.#status = this.#opening = null;
      this.#queue.push({ event, seat: this.kind === 'run' ? null : this.seat });
      if (event.type === 'dungeonDropped') this.#unseat(runSave);
      if (event.type === 'dungeonDropped' || event.type === 'generated') this.#dungeon = null;
    }
    return events;
  }

  // ---- Listeners

  /** @param {Subscription} subscription @returns {() => void} */
  subscribe(subscription) {
    const { type, listener, seat } = subscription;
    this.#subscriptions = [...this.#subscriptions, subscription];
    const unsubscribe = () =>
      void (this.#subscriptions = this.#subscriptions.filter((other) => other !== subscription));
    /** @type {GameEvent[]} */
    const missed = this.#opening && !seat ? JSON.parse(this.#opening) : [];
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
      for (const { event, seat } of this.#queue) this.#tell(event, seat, attempt);
      this.#queue.length = 0;
      const due = this.#generationDue;
      this.#generationDue = false;
      if (due) attempt(() => this.act('generate'));
    }
    this.#delivering = false;
    if (thrown.length) throw thrown.length > 1 ? new AggregateError(thrown, 'Several listeners threw.') : thrown[0];
  }

  /** @param {GameEvent} event @param {Seat | null} seat @param {(call: () => unknown) => void} attempt */
  #tell(event, seat, attempt) {
    for (const subscription of this.#subscriptions) {
      const wanted = (subscription.type ?? event.type) === event.type && (subscription.seat ?? seat) === seat;
      if (wanted && this.#subscriptions.includes(subscription)) attempt(() => subscription.listener(event));
    }
    if (event.type === 'dungeonDropped')
      this.#subscriptions = this.#subscriptions.filter((other) => other.seat !== seat);
  }
}
