// Finds the terrain sets that corridors are painted with.
import { property, trimmed } from './model.js';
import { Refusal, within } from './refusal.js';

/** @typedef {import('./model.js').Fields} Fields */
/** @typedef {import('./room.js').Room} Room */

/** @param {Fields} set @param {'floor' | 'wall'} part */
function colourFor(set, part) {
  const isNamedSo = (/** @type {Fields} */ { name }) => [part, `${part}s`].includes(name?.toLowerCase());
  return property(set, part) || set.colors.find(isNamedSo)?.name;
}

/** The layer in which a room has most of a set's tiles. @param {Room} room @param {Fields} tileset @param {Fields} set */
function layerPaintedWith({ layers, painting }, tileset, set) {
  const ids = new Set(set.wangtiles.map((/** @type {Fields} */ { tileid }) => tileid));
  const counts = layers.map(
    ({ tiles = [] }) =>
      tiles
        .map(({ tile }) => painting.numbering.find(tile))
        .filter((found) => found.tileset === tileset && ids.has(found.id)).length,
  );
  return counts.some(Boolean) ? layers[counts.indexOf(Math.max(...counts))] : undefined;
}

/**
 * A set paints corridors if its property `corridor` names a layer. With `guess`, so does one that has terrains named
 * "floor" and "wall", in the layer where a room uses it.
 * @param {Room[]} rooms
 * @param {import('./kit-tilesets.js').KitTilesets} tilesets
 * @param {boolean} guess
 */
export function findTerrains(rooms, tilesets, guess) {
  /** @type {Map<string, Fields>} */
  const found = new Map();
  /** @type {Map<string, { file: string, message: string }>} */
  const unplaced = new Map();
  for (const room of rooms) {
    for (const { tileset } of room.painting.numbering.ranges) {
      for (const set of tileset.wangsets ?? []) {
        const [floor, wall, named] = [colourFor(set, 'floor'), colourFor(set, 'wall'), property(set, 'corridor')];
        const key = JSON.stringify([tilesets.nameOf(tileset), set.name]);
        if (found.has(key) || !(named || (guess && floor && wall))) continue;
        const layer = named
          ? room.layers.find(({ fields, tiles }) => tiles && fields.name === named)
          : layerPaintedWith(room, tileset, set);
        if (layer)
          found.set(key, trimmed({ layer: layer.key, tileset: tilesets.nameOf(tileset), set: set.name, floor, wall }));
        const message = `The terrain set "${set.name}" paints corridors in the layer "${named}", which no room has.`;
        if (named) unplaced.set(key, { file: room.painting.file, message });
      }
    }
  }
  for (const [key, { file, message }] of unplaced) {
    within(file, () => {
      if (!found.has(key)) throw new Refusal(message);
    });
  }
  return [...found.values()];
}
