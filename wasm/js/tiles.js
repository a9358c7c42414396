// A dungeon as a grid of tiles.
import { toJson, withoutPlaces } from './errors.js';

/**
 * @typedef {import('./types.js').Link['kind']} Passage
 *
 * @typedef {object} Tile
 * @property {string} name
 * @property {'empty' | 'filler' | 'corridor' | 'floor' | 'edge' | 'fence' | 'wall' | 'door' | 'stairs'} kind
 * @property {boolean} walkable False too under an entity that blocks, and for a door that is not open.
 * @property {Passage} [door] The kind of a door's link.
 * @property {Passage} [up] Where stairs lead to the same tile one level higher.
 * @property {Passage} [down] Where stairs lead to the same tile one level lower.
 *
 * @typedef {object} Tiles
 * @property {[number, number, number]} origin The cell on whose north-west corner the first tile lies.
 * @property {number} scale Tiles per cell.
 * @property {number} width
 * @property {number} height
 * @property {number} levels
 * @property {Tile[]} palette The first is empty.
 * @property {Uint16Array} data Indices into the palette, at `(level * height + y) * width + x`.
 *
 * @typedef {object} TileOptions
 * @property {number} [scale] From 1 to 64, where 1 needs a `layout.clearance`. The default is the config's `tiles.scale`, or else 3.
 * @property {readonly number[]} [area] The box of cells to cover, `[x, y, z, w, h, levels]`. The default is all.
 */

/**
 * @param {Uint8Array} reply
 * @returns {Tiles}
 */
function readTiles(reply) {
  const end = reply.indexOf(0);
  const description = JSON.parse(new TextDecoder().decode(reply.subarray(0, end)));
  return { ...description, data: new Uint16Array(reply.slice(end + 1).buffer) };
}

/** @param {import('./bridge.js').Bridge} bridge */
export function tilesApi(bridge) {
  return {
    /**
     * Any dungeon's walls, floors, doors, stairs and fill as tiles.
     * @param {import('./types.js').Dungeon | string} dungeon The dungeon or its JSON text.
     * @param {TileOptions} [options]
     * @returns {Tiles}
     */
    tiles(dungeon, options) {
      const text = typeof dungeon === 'string' ? dungeon : toJson(dungeon, 'dungeon');
      try {
        bridge.call('uc_js_tiles', text, toJson(options ?? {}, 'options object'));
      } catch (error) {
        throw text === dungeon ? error : withoutPlaces(error);
      }
      return bridge.reply(readTiles);
    },
  };
}
