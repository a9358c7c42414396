// undercroft/open: the smallest download that opens share links. Their dungeons are the same as the main entry's.
import factory from '../dist/opener.js';
import { Bridge } from './bridge.js';
import { instantiate } from './instantiate.js';
import { drawingExtras, lent } from './lent-module.js';
import { linkApi } from './link.js';

export { UndercroftError } from './errors.js';

/** @returns {never} */
function withoutRecipes() {
  throw new Error('undercroft/open compiles no configs.');
}

/**
 * Starts a module that has `readLink` alone. A share link that takes a search comes back with no dungeon.
 * If no view has been made yet, views will draw with this module and fetch none of their own.
 * @param {import('./instantiate.js').LoadOptions} [options]
 * @returns {Promise<Pick<ReturnType<typeof linkApi>, 'readLink'>>}
 */
export async function load({ wasm } = {}) {
  const ownFile = () => new URL('../dist/opener.wasm', import.meta.url);
  const loading = instantiate(factory, wasm, ownFile, drawingExtras()).then((module) => new Bridge(module));
  lent.bridge = loading.catch(() => undefined);
  const { readLink } = linkApi(await loading, withoutRecipes);
  return { readLink };
}
