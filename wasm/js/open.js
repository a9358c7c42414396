// undercroft/open: the smallest download that opens share links. Their dungeons are the same as the main entry's.
import factory from '../dist/opener.js';
import { presetTexts } from '../dist/preset-texts.js';
import { Bridge } from './bridge.js';
import { instantiate } from './instantiate.js';
import { drawingExtras, lent } from './lent-module.js';
import { linkApi } from './link.js';

export { UndercroftError } from './errors.js';

/** @import { OpenOptions, SharedLink } from './link.js' */

/** @returns {never} */
function withoutRecipes() {
  throw new Error('undercroft/open compiles no configs.');
}

/**
 * Starts a module that has `readLink` alone. A share link that takes a search comes back with no dungeon.
 * If no view has been made yet, views will draw with this module and fetch none of their own.
 * @param {import('./instantiate.js').LoadOptions} [options]
 * @returns {Promise<{ readLink: (link: string | URL, options?: OpenOptions) => Promise<SharedLink> }>}
 */
export async function load({ wasm } = {}) {
  const ownFile = () => new URL('../dist/opener.wasm', import.meta.url);
  /** @type {Map<string, Uint8Array>} */
  const presets = new Map();
  /** The preset that the module last asked for in vain. */
  let missing = '';
  /** @param {Uint8Array} nameBytes */
  const presetBytes = (nameBytes) => {
    const name = new TextDecoder().decode(nameBytes);
    if (!presets.has(name)) missing = name;
    return presets.get(name) ?? new Uint8Array();
  };
  const extras = { ...drawingExtras(), presetBytes };
  const loading = instantiate(factory, wasm, ownFile, extras).then((module) => new Bridge(module));
  lent.bridge = loading.catch(() => undefined);
  const api = linkApi(await loading, withoutRecipes);

  return {
    async readLink(link, options) {
      missing = '';
      try {
        return api.readLink(link, options);
      } catch (error) {
        const name = missing;
        if (!name) throw error;
        presets.set(name, new TextEncoder().encode((await presetTexts[name]()).default));
        return api.readLink(link, options);
      }
    },
  };
}
