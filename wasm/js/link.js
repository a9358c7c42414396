// Share links, which open one exact dungeon.
import { UndercroftError, toJson } from './errors.js';
import { seedText } from './recipe.js';

/** @import { Config, Dungeon, Pin } from './types.js' */
/** @import { ConfigInput, Recipe, WithRecipe } from './recipe.js' */

/**
 * What a share link holds.
 * @typedef {object} SharedLink
 * @property {boolean} player It is a player's link: `dungeon` is a map to view and export, and `config` is null.
 * @property {Dungeon | null} dungeon Null if the link has no layout for its seed, so that one must be generated.
 * @property {Config | null} config
 * @property {string | null} preset The preset that the config is, or was changed from.
 * @property {boolean} changed Whether the config is other than a preset as it comes.
 * @property {LinkOptions} options Ready for `generate`.
 * @property {boolean} fresh Whether the dungeon takes a search: the link has no `v`, or its seed was edited.
 * @property {Record<string, string>} params The link's other fields.
 */

/**
 * @typedef {object} LinkOptions
 * @property {string} [seed]
 * @property {boolean} hq
 * @property {string} [topology]
 * @property {number} [remnantChance]
 * @property {import('./types.js').AreaOptions} [area]
 * @property {string[]} [holding]
 * @property {number} [reroll]
 * @property {number} [budget]
 * @property {Pin[]} [pins]
 * @property {number} [allowance] Bounds the search that `readLink` leaves to you.
 */

/**
 * @typedef {object} OpenOptions
 * @property {number} [allowance] The work and memory that the link may take. 1, the default, is at most 2 s and 256 MB.
 */

const MOST_ALLOWANCE = 2 ** 31 - 1;

/**
 * @param {import('./bridge.js').Bridge} bridge
 * @param {WithRecipe} withRecipe
 */
export function linkApi(bridge, withRecipe) {
  /**
   * A URL fragment, without its `#`, that opens this exact dungeon in every later release.
   * @param {Dungeon | string} dungeon An object, or its JSON text.
   * @param {Recipe | ConfigInput | null} config What it was generated from. A player's link needs none.
   * @param {{ player?: boolean, params?: Record<string, string> }} [options] With `player`, the link holds only what a
   *   player may see. `params` are fields of your own.
   * @returns {string}
   */
  function toLink(dungeon, config, { player = false, params = {} } = {}) {
    const text = typeof dungeon === 'string' ? dungeon : toJson({ ...dungeon, steps: undefined }, 'dungeon');
    const fields = toJson(player ? { ...params, view: 'player' } : params, 'params object');
    const make = (/** @type {number} */ recipe) => bridge.call('uc_js_make_link', recipe, text, fields);
    if (config === null || config === undefined) make(0);
    else withRecipe(config, make);
    return bridge.text();
  }

  /**
   * @param {string | URL} link
   * @param {OpenOptions | undefined} options
   * @param {boolean} search
   */
  function read(link, options, search) {
    if (typeof link !== 'string' && !(link instanceof URL)) {
      throw new UndercroftError({ code: 'invalid', message: 'A link must be text or a URL.' });
    }
    const allowance = options?.allowance ?? 1;
    if (!(Number.isInteger(allowance) || allowance === Infinity) || allowance < 1) {
      throw new UndercroftError({
        code: 'invalid',
        message: '"allowance" must be a whole number from 1, or Infinity.',
      });
    }
    bridge.call('uc_js_read_link', String(link), Math.min(allowance, MOST_ALLOWANCE), search, seedText(null));
    return bridge.json();
  }

  /**
   * Reads and checks a share link. It never searches.
   * @param {string | URL} link A whole URL, or its fragment.
   * @param {OpenOptions} [options]
   * @returns {SharedLink}
   */
  function readLink(link, options) {
    return read(link, options, false);
  }

  /**
   * As `readLink`, but generates the dungeon where the link holds none.
   * @param {string | URL} link
   * @param {OpenOptions} [options]
   * @returns {SharedLink & { dungeon: Dungeon }}
   */
  function openLink(link, options) {
    return read(link, options, true);
  }

  return { toLink, readLink, openLink };
}
