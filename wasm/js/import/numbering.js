// Tiled's numbers for tiles.
import { Refusal } from './refusal.js';

/** @typedef {import('./model.js').Fields} Fields */

export const FLIP_X = 2 ** 31;
export const FLIP_Y = 2 ** 30;
const FLIPS = 0xe0000000;
export const NUMBER = 0x0fffffff;

/** How many numbers a tileset takes. @param {Fields} tileset @returns {number} */
export function span(tileset) {
  if (tileset.image) return tileset.tilecount;
  return (tileset.tiles ?? []).reduce(
    (/** @type {number} */ most, /** @type {Fields} */ { id }) => Math.max(most, id + 1),
    1,
  );
}

/** @param {number} tile @param {number} number @returns {number} The tile of that number, flipped as `tile` is. */
export const flippedAs = (tile, number) => ((tile & FLIPS) | number) >>> 0;

/** @type {WeakMap<Fields, Map<number, Fields>>} */
const indices = new WeakMap();

/** What a tileset says about its tiles. @param {Fields} tileset */
export function tilesById(tileset) {
  const index = indices.get(tileset) ?? new Map(tileset.tiles?.map((/** @type {Fields} */ tile) => [tile.id, tile]));
  indices.set(tileset, index);
  return index;
}

/** The tilesets of one map, or of a kit. */
export class Numbering {
  /** @type {{ first: number, tileset: Fields }[]} By rising `first`. */
  ranges = [];
  /** @type {Map<number, { tileset: Fields, id: number, about?: Fields }>} */
  #found = new Map();

  /** @param {Fields} tileset @param {number} first */
  set(tileset, first) {
    this.ranges.push({ first, tileset });
    this.ranges.sort((a, b) => a.first - b.first);
  }

  /** The tileset's first number. A new one follows the others. @param {Fields} tileset */
  firstOf(tileset) {
    const known = this.ranges.find((range) => range.tileset === tileset);
    if (known) return known.first;
    const last = this.ranges.at(-1);
    const first = last ? last.first + span(last.tileset) : 1;
    this.set(tileset, first);
    return first;
  }

  /** A tile's tileset, its id there, and what the tileset says about it. @param {number} tile */
  find(tile) {
    const number = tile & NUMBER;
    let found = this.#found.get(number);
    if (found) return found;
    const range = this.ranges.filter(({ first }) => first <= number).at(-1);
    if (!range) throw new Refusal(`No tileset has the tile ${number}.`);
    const { tileset } = range;
    const id = number - range.first;
    found = { tileset, id, about: tilesById(tileset).get(id) };
    if (tileset.image ? id >= tileset.tilecount : !found.about) {
      throw new Refusal(`The tile ${number} is not in the tileset "${tileset.name}", which has no id ${id}.`);
    }
    this.#found.set(number, found);
    return found;
  }
}
