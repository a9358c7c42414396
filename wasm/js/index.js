// The package's entry.
import factory from '../dist/generator.js';
import { Bridge } from './bridge.js';
import { instantiate } from './instantiate.js';
import { linkApi } from './link.js';
import { playApi } from './play.js';
import { recipeApi } from './recipe.js';
import { surveyApi } from './survey.js';
import { tilesApi } from './tiles.js';

export { UndercroftError } from './errors.js';

/**
 * @typedef {Awaited<ReturnType<typeof load>>} Undercroft
 * @typedef {import('./recipe.js').Recipe} Recipe
 * @typedef {import('./recipe.js').GenerateOptions} GenerateOptions
 * @typedef {import('./errors.js').Fault} Fault
 * @typedef {import('./types.js').Config} Config
 * @typedef {import('./types.js').Dungeon} Dungeon
 * @typedef {import('./types.js').Room} Room
 * @typedef {import('./types.js').Link} Link
 * @typedef {import('./types.js').Key} Key
 * @typedef {import('./types.js').Sketch} Sketch
 * @typedef {import('./types.js').Pin} Pin
 */

/** Starts the generator. All that it returns is synchronous, and nothing needs freeing. */
export async function load() {
  const bridge = new Bridge(await instantiate(factory, new URL('../dist/generator.wasm', import.meta.url)));
  const { api, withRecipe } = recipeApi(bridge);
  return {
    ...api,
    ...linkApi(bridge, withRecipe),
    ...surveyApi(bridge, withRecipe),
    ...tilesApi(bridge),
    ...playApi(bridge),
  };
}
