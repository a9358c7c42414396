// Presets, compiling and generating.
import { UndercroftError, toJson, withoutPlaces } from './errors.js';
import { ObjectCache } from './object-cache.js';
import { unpackDungeon } from './unpack.js';

/**
 * @typedef {import('./types.js').Config | string | Uint8Array} ConfigInput An object, JSON text, or its UTF-8 bytes.
 *
 * @typedef {object} GenerateOptions
 * @property {string | number | bigint} [seed] Any text; 42 and '42' are one seed. With none, one is drawn at random.
 * @property {boolean} [hq] End in a boss room.
 * @property {string | null} [topology] A graph by name, instead of the seed's pick.
 * @property {number} [remnantChance] Overrides the config's.
 * @property {import('./types.js').AreaOptions} [area] The area's encounter and modifiers, in place of the config's.
 * @property {string[]} [holding] The keys in hand at the start, in place of the config's.
 * @property {number} [reroll] Varies placement alone.
 * @property {import('./types.js').Pin[]} [pins] Rooms to hold in place.
 * @property {number} [budget] Thousands of search steps to spend before giving up.
 * @property {number} [allowance] Bounds work and memory, as for a share link. The default is no bound.
 * @property {boolean} [steps] Keep snapshots of generation in the dungeon's `steps`.
 * @property {(done: number, total: number) => void} [onProgress] Called now and then during long work.
 *
 * @typedef {object} PlainRecipe A checked config.
 * @property {(options?: GenerateOptions) => import('./types.js').Dungeon} generate
 * @property {() => void} check Throws `impossible` if any authored graph provably has no sound dungeon.
 *
 * @typedef {PlainRecipe & import('./edit.js').Editing} Recipe
 *
 * @typedef {<T>(recipe: Recipe | ConfigInput, action: (pointer: number) => T) => T} WithRecipe
 *   Runs `action` on a recipe's C object. Given a config instead, it compiles that first.
 */

const MOST_LIVE_RECIPES = 32;
const MOST_LIVE_TEXT = 8 * 2 ** 20;

/**
 * @param {unknown} seed
 * @returns {string}
 */
export function seedText(seed) {
  if (seed === undefined || seed === null) return String(crypto.getRandomValues(new Uint32Array(1))[0]);
  if (typeof seed === 'string' || typeof seed === 'bigint' || Number.isFinite(seed)) return String(seed);
  throw new UndercroftError({ code: 'invalid', message: 'A seed must be text or a finite number.' });
}

/**
 * @template {object} Extras
 * @param {import('./bridge.js').Bridge} bridge
 * @param {(bridge: import('./bridge.js').Bridge, lend: <T>(action: (pointer: number) => T) => T,
 *   config: string | Uint8Array) => Extras} extend
 *   Gives a recipe the methods that only some modules have.
 */
export function recipeApi(bridge, extend) {
  const cache = new ObjectCache(MOST_LIVE_RECIPES, MOST_LIVE_TEXT);
  /** @type {WeakMap<object, <T>(action: (pointer: number) => T) => T>} */
  const lenders = new WeakMap();

  /**
   * @param {number} pointer
   * @param {GenerateOptions} options
   */
  function generate(pointer, options) {
    if (typeof options !== 'object' || options === null) {
      throw new UndercroftError({ code: 'invalid', message: 'generate takes an object, such as { seed: 42 }.' });
    }
    const { onProgress } = options;
    const text = toJson({ ...options, seed: seedText(options.seed), onProgress: undefined }, 'options object');
    const { module } = bridge;
    const outer = module.onProgress;
    /** @type {unknown[]} An exception may not unwind through C, so it is kept and thrown after the call. */
    const thrown = [];
    module.onProgress = (/** @type {number} */ done, /** @type {number} */ total) => {
      try {
        if (!thrown.length) onProgress?.(done, total);
      } catch (error) {
        thrown.push(error);
      }
    };
    try {
      bridge.call('uc_js_generate', pointer, text, Boolean(onProgress));
    } finally {
      module.onProgress = outer;
    }
    const dungeon = bridge.reply(unpackDungeon);
    if (thrown.length) throw thrown[0];
    return dungeon;
  }

  /**
   * Checks a config, and throws every fault in it at once.
   * @param {ConfigInput} config
   * @returns {PlainRecipe & Extras}
   */
  function compile(config) {
    const isText = typeof config === 'string' || config instanceof Uint8Array;
    const given = isText ? config : toJson(config, 'config');
    const text = typeof given === 'string' ? given : new Uint8Array(given);
    const cached = {
      size: text.length,
      create: () => bridge.call('uc_js_compile', text),
      destroy: (/** @type {number} */ pointer) => void bridge.call('uc_js_destroy_recipe', pointer),
    };
    /** @type {<T>(action: (pointer: number) => T) => T} */
    const lend = (action) => {
      try {
        return cache.use(cached, action);
      } catch (error) {
        throw isText ? error : withoutPlaces(error);
      }
    };
    lend(() => {});
    /** @type {PlainRecipe & Extras} */
    const recipe = {
      ...extend(bridge, lend, text),
      generate: (options = {}) => lend((pointer) => generate(pointer, options)),
      check: () => void lend((pointer) => bridge.call('uc_js_check', pointer)),
    };
    lenders.set(recipe, lend);
    return recipe;
  }

  /** @type {WithRecipe} */
  function withRecipe(recipe, action) {
    const lend = lenders.get(/** @type {object} */ (recipe));
    return lend ? lend(action) : withRecipe(/** @type {any} */ (compile(/** @type {ConfigInput} */ (recipe))), action);
  }

  /**
   * A preset's config as its JSON text.
   * @param {string} name
   * @returns {string}
   */
  function presetText(name) {
    bridge.call('uc_js_preset', String(name));
    return bridge.text();
  }

  /**
   * A preset's config, as a fresh object to change at will.
   * @param {string} name
   * @returns {import('./types.js').Config}
   */
  function preset(name) {
    return JSON.parse(presetText(name));
  }

  bridge.call('uc_js_presets');
  /** @type {string[]} */
  const presets = bridge.json();
  return { api: { presets, preset, presetText, compile }, withRecipe };
}
