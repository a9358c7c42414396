/** @import { Config, Dungeon, Pin } from './types.js' */

/**
 * What a link holds.
 * @typedef {object} SharedLink
 * @property {Dungeon | null} dungeon Null if the link has no layout for its seed, so that one must be generated.
 * @property {Config} config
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
 * @property {number} [reroll]
 * @property {number} [budget]
 * @property {Pin[]} [pins]
 */

/** @param {object | string} value */
const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value));

/** @param {any} bridge @param {any} withRecipe */
export function linkApi(bridge, withRecipe) {
  /** Reads a link without ever searching. @param {string} text A URL or its fragment. @returns {SharedLink} */
  const readLink = (text) => bridge.json('link_read', text);

  return {
    /**
     * A URL fragment, without its `#`, that opens this exact dungeon in every later release.
     * @param {Dungeon | string} dungeon
     * @param {Config | string} config The config that it was generated from.
     * @param {{ params?: Record<string, string> }} [options] `params` are fields of your own.
     * @returns {string}
     */
    toLink: (dungeon, config, { params = {} } = {}) =>
      bridge.text('link_make', asText(dungeon), asText(config), new URLSearchParams(params).toString()),

    readLink,

    /** As `readLink`, but generates the dungeon if need be. @param {string} text @returns {SharedLink & { dungeon: Dungeon }} */
    openLink(text) {
      const link = readLink(text);
      return { ...link, dungeon: link.dungeon ?? withRecipe(link.config).generate(link.options) };
    },
  };
}
