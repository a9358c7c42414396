// From a dungeon back to a config.
import { toJson } from './errors.js';

/** @import { Config, Dungeon } from './types.js' */
/** @import { ConfigInput, Recipe, WithRecipe } from './recipe.js' */

/** @param {Dungeon | string} dungeon */
const textOf = (dungeon) =>
  typeof dungeon === 'string' ? dungeon : toJson({ ...dungeon, steps: undefined }, 'dungeon');

/**
 * @param {import('./bridge.js').Bridge} bridge
 * @param {WithRecipe} withRecipe
 */
export function designApi(bridge, withRecipe) {
  /**
   * A `topology` config whose one graph has the dungeon's rooms, links and keys.
   * @param {Dungeon | string} dungeon An object, or its JSON text.
   * @param {Recipe | ConfigInput | null} [config] What it was generated from. Without it, the templates are traced
   *   from the rooms.
   * @returns {Config}
   */
  function toConfig(dungeon, config) {
    const text = textOf(dungeon);
    const make = (/** @type {number} */ recipe) => bridge.call('uc_js_to_config', recipe, text);
    if (config === null || config === undefined) make(0);
    else withRecipe(config, make);
    return bridge.json();
  }

  /**
   * The preset that made a dungeon, such as `crypt` or `crypt@1`; null if none did.
   * @param {Dungeon | string} dungeon An object, or its JSON text.
   * @returns {string | null}
   */
  function presetOf(dungeon) {
    bridge.call('uc_js_preset_of', textOf(dungeon));
    return bridge.text() || null;
  }

  return { toConfig, presetOf };
}
