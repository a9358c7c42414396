// undercroft/open: the smallest download that opens share links. Their dungeons are the same as the main entry's.
import factory from '../dist/opener.js';
import { Bridge } from './bridge.js';
import { instantiate } from './instantiate.js';
import { linkApi } from './link.js';

export { UndercroftError } from './errors.js';

/** @returns {never} */
function withoutRecipes() {
  throw new Error('undercroft/open compiles no configs.');
}

/**
 * Starts a module that has `readLink` alone. A share link that takes a search comes back with no dungeon.
 * @param {import('./instantiate.js').LoadOptions} [options]
 * @returns {Promise<Pick<ReturnType<typeof linkApi>, 'readLink'>>}
 */
export async function load({ wasm } = {}) {
  const bridge = new Bridge(await instantiate(factory, wasm, () => new URL('../dist/opener.wasm', import.meta.url)));
  const { readLink } = linkApi(bridge, withoutRecipes);
  return { readLink };
}
