// Generation off the main thread, with progress and cancelling, in browsers and in Node.
import { UndercroftError, toJson } from './errors.js';
import { portableSource } from './instantiate.js';
import { Channel } from './worker-channel.js';

/** @import { ConfigInput, GenerateOptions } from './recipe.js' */
/** @import { Survey, SurveyOptions, SurveyProgress } from './survey.js' */
/** @import { Dungeon } from './types.js' */

/**
 * @template [Progress={ done: number, total: number }]
 * @typedef {object} Control
 * @property {AbortSignal} [signal]
 * @property {(progress: Progress) => void} [onProgress]
 * @property {string | null} [channel] A call cancels the one before it on its channel, which by default is the
 *   method's name. With `null` it cancels nothing, and waits its turn.
 */

/** @typedef {{ seed: string, dungeon?: Dungeon, error?: UndercroftError }} SeedResult */

/**
 * A copy, so that a call which waits its turn is not changed by what the caller does meanwhile.
 * @param {any} value
 */
function snapshot(value) {
  try {
    return structuredClone(value);
  } catch (error) {
    throw new UndercroftError({ code: 'invalid', message: `The options are not plain data: ${error}` });
  }
}

/**
 * Threads start when they are first needed, one for each channel.
 * @param {{ url?: string | URL } & import('./instantiate.js').LoadOptions} [settings] `url` is the thread's script, if
 *   it is not `worker-thread.js` beside this. `wasm` is `generator.wasm`.
 */
export function createWorker({ url, wasm } = {}) {
  const source = wasm === undefined ? undefined : portableSource(wasm);
  /** @type {Map<string | null, Channel>} */
  const channels = new Map();
  let closed = false;

  /**
   * @param {string} method
   * @param {ConfigInput} config
   * @param {unknown[]} values
   * @param {Control<any> & { onItem?: (item: any) => void }} control
   * @returns {Promise<any>}
   */
  async function send(method, config, values, { channel: name = method, ...listeners }) {
    if (closed) throw new UndercroftError({ code: 'invalid', message: 'This worker is closed.' });
    listeners.signal?.throwIfAborted();
    const channel = channels.get(name) ?? new Channel(url, source);
    channels.set(name, channel);
    if (name !== null) channel.cancel('A newer call took its place.');
    const isText = typeof config === 'string' || config instanceof Uint8Array;
    const request = { method, config: isText ? config : toJson(config, 'config'), isText, values };
    return channel.run(snapshot(request), listeners);
  }

  return {
    /**
     * @param {ConfigInput} config
     * @param {Omit<GenerateOptions, 'onProgress'>} [options]
     * @param {Control} [control]
     * @returns {Promise<Dungeon>}
     */
    generate: (config, options = {}, control = {}) => send('generate', config, [options], control),

    /**
     * One result for each seed, in order. A seed that fails has its `error`, and the rest go on.
     * @param {ConfigInput} config
     * @param {Iterable<string | number | bigint>} seeds
     * @param {Omit<GenerateOptions, 'seed' | 'onProgress'>} [options]
     * @param {Control & { onResult?: (result: SeedResult) => void }} [control]
     * @returns {Promise<SeedResult[]>}
     */
    async generateEach(config, seeds, options = {}, { onResult, ...control } = {}) {
      /** @type {SeedResult[]} */
      const results = [];
      /** @param {{ seed: string, dungeon: Dungeon, error?: import('./errors.js').ErrorData }} item */
      const onItem = ({ seed, dungeon, error }) => {
        const result = error ? { seed, error: new UndercroftError(error) } : { seed, dungeon };
        results.push(result);
        onResult?.(result);
      };
      await send('generateEach', config, [[...seeds], options], { ...control, onItem });
      return results;
    },

    /**
     * @param {ConfigInput} config
     * @param {Omit<SurveyOptions, 'onProgress'>} [options]
     * @param {Control<SurveyProgress>} [control]
     * @returns {Promise<Survey>}
     */
    survey: (config, options = {}, control = {}) => send('survey', config, [options], control),

    /**
     * Rejects with every fault in the config.
     * @param {ConfigInput} config
     * @param {Control} [control]
     * @returns {Promise<void>}
     */
    check: (config, control = {}) => send('check', config, [], control),

    /**
     * Edits wait their turn, since a newer one does not make an older one stale.
     * @param {ConfigInput} config
     * @param {Dungeon | string} dungeon
     * @param {import('./edit.js').Edit[]} edits
     * @param {import('./edit.js').EditOptions} [options]
     * @param {Control} [control]
     * @returns {Promise<Dungeon>}
     */
    edit: (config, dungeon, edits, options = {}, control = {}) =>
      send('edit', config, [dungeon, edits, options], { ...control, channel: control.channel ?? null }),

    /**
     * @param {Dungeon | string} dungeon
     * @param {ConfigInput | null} [config]
     * @param {Control} [control]
     * @returns {Promise<import('./types.js').Config>}
     */
    toConfig: (dungeon, config = null, control = {}) =>
      send('toConfig', config ?? '', [dungeon, config !== null], control),

    /**
     * @param {string | URL} link
     * @param {import('./link.js').OpenOptions} [options]
     * @param {Control} [control]
     * @returns {Promise<import('./link.js').SharedLink & { dungeon: Dungeon }>}
     */
    openLink: (link, options = {}, control = {}) =>
      send('openLink', '', [link instanceof URL ? link.href : link, options], control),

    /**
     * Cancels the calls on one channel, or on all.
     * @param {string | null} [name]
     */
    cancel(name) {
      for (const [key, channel] of channels) {
        if (name === undefined || name === key) channel.cancel('The call was cancelled.');
      }
    },

    /** Cancels every call and ends the threads. */
    close() {
      closed = true;
      for (const channel of channels.values()) channel.close();
      channels.clear();
    },
  };
}

/** @typedef {ReturnType<typeof createWorker>} UndercroftWorker */
