// undercroft/generate: the smallest download that makes dungeons. They are the same as the main entry's.
import factory from '../dist/lean.js';
import { Bridge } from './bridge.js';
import { instantiate } from './instantiate.js';
import { recipeApi } from './recipe.js';

export { UndercroftError } from './errors.js';

/**
 * Starts a generator that has `compile` alone. A preset is a file to import: `undercroft/presets/NAME.json`.
 * @param {import('./instantiate.js').LoadOptions} [options]
 * @returns {Promise<Pick<ReturnType<typeof recipeApi>['api'], 'compile'>>}
 */
export async function load({ wasm } = {}) {
  const bridge = new Bridge(await instantiate(factory, wasm, () => new URL('../dist/lean.wasm', import.meta.url)));
  const { compile } = recipeApi(bridge, () => ({})).api;
  return { compile };
}
