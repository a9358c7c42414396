// Gives the tilesets of many rooms, and those that a config had, one numbering.
import { freeName, signature } from './model.js';
import { flippedAs, Numbering, tilesById } from './numbering.js';
import { LIMITS, pastLimit, Refusal } from './refusal.js';

/** @typedef {import('./model.js').Fields} Fields */

const content = (/** @type {Fields} */ tileset) => signature({ ...tileset, name: undefined, firstgid: undefined });

/** Whether `fresh` is `old` after an edit. @param {Fields} fresh @param {Fields} old */
function succeeds(fresh, old) {
  const isAlike = ['image', ...(old.image ? ['tilewidth', 'tileheight'] : [])].every((key) => fresh[key] === old[key]);
  const hasImage = (/** @type {Fields} */ { id, image }) => tilesById(fresh).get(id)?.image === image;
  return isAlike && fresh.name === old.name && (old.image || old.tiles?.every(hasImage));
}

export class KitTilesets {
  #numbering = new Numbering();
  /** @type {Map<Fields, Fields>} For each tileset of a room or of the config, the one that stands for it. */
  #chosen = new Map();
  /** @type {Map<Fields, string>} */
  #names = new Map();

  /** @param {Fields[]} fresh The rooms'. @param {Fields[]} old The config's. @param {Set<Fields>} needed Of the config's. */
  constructor(fresh, old, needed) {
    const distinct = new Map();
    for (const tileset of new Set(fresh)) {
      const key = content(tileset);
      if (!distinct.has(key)) distinct.set(key, tileset);
      this.#chosen.set(tileset, distinct.get(key));
    }
    if (distinct.size > LIMITS.tilesets) throw pastLimit('The import', LIMITS.tilesets, 'tilesets');
    const taken = new Set();
    const add = (/** @type {Fields} */ tileset, /** @type {string} */ name) => {
      this.#numbering.firstOf(tileset);
      if (!this.#names.has(tileset)) this.#names.set(tileset, freeName(name, taken));
    };
    for (const tileset of old) {
      const successor =
        distinct.get(content(tileset)) ?? [...distinct.values()].find((each) => succeeds(each, tileset));
      if (!successor && !needed.has(tileset)) continue;
      this.#chosen.set(tileset, successor ?? tileset);
      add(successor ?? tileset, needed.has(tileset) ? tileset.name : successor.name);
    }
    for (const tileset of distinct.values()) add(tileset, tileset.name);
  }

  /** @param {Fields} tileset */
  nameOf(tileset) {
    return this.#names.get(this.#chosen.get(tileset) ?? tileset);
  }

  /** @param {Numbering} from @returns {(tile: number) => number} */
  renumbering(from) {
    return (tile) => {
      const { tileset, id } = from.find(tile);
      const chosen = this.#chosen.get(tileset) ?? tileset;
      // A tile keeps its row and column when its image is widened.
      const moved = tileset.image ? Math.floor(id / tileset.columns) * chosen.columns + (id % tileset.columns) : id;
      if (tileset.image && (id % tileset.columns >= chosen.columns || moved >= chosen.tilecount)) {
        throw new Refusal(
          `The tileset "${tileset.name}" has lost the tile ${id}, which rooms here use. Import them too.`,
        );
      }
      return flippedAs(tile, this.#numbering.firstOf(chosen) + moved);
    };
  }

  /** As a config's `art.tilesets`. @returns {Fields[]} */
  list() {
    return this.#numbering.ranges.map(({ first, tileset }) =>
      Object.assign({ firstgid: 0, name: '' }, tileset, { firstgid: first, name: this.#names.get(tileset) }),
    );
  }
}
