// Merges the layers of many rooms into one list, in which each room's keep their order.
import { freeName, signature, trimmed } from './model.js';
import { LIMITS, pastLimit } from './refusal.js';

/** @typedef {import('./model.js').Fields} Fields */
/** @typedef {import('./model.js').Layer} Layer */
/** @typedef {{ fields: Fields, looks: string, key: string, above: Set<Merged>, inside: Merged[] }} Merged */

/** A layer and all that must lie below it, lowest first. @param {Merged} layer @param {Set<Merged>} [found] */
function stackUpTo(layer, found = new Set()) {
  if (found.has(layer)) return found;
  for (const lower of layer.above) stackUpTo(lower, found);
  return found.add(layer);
}

/** @param {Merged[]} siblings @returns {Fields[]} */
function written(siblings) {
  const ordered = siblings.reduce((found, layer) => stackUpTo(layer, found), new Set());
  return [...ordered].map(({ fields, key, inside }) => {
    const layers = fields.type === 'group' ? written(inside) : undefined;
    return trimmed({ ...fields, key, layers }, { key: fields.name, type: 'tilelayer' });
  });
}

export class KitLayers {
  /** @type {Merged[]} */
  #top = [];
  /** @type {Set<string>} */
  #keys = new Set();

  /** Gives each layer its `key`. One that has a key keeps it, and must come first. @param {Layer[]} layers */
  add(layers, siblings = this.#top) {
    /** @type {Merged | undefined} */
    let below;
    for (const layer of layers) {
      const looks = signature(layer.fields);
      const passed = below ? stackUpTo(below) : new Set();
      let merged = siblings.find((each) => each.looks === looks && !passed.has(each));
      if (!merged) {
        if (this.#keys.size === LIMITS.layers) throw pastLimit('With it, the kit', LIMITS.layers, 'layers');
        const key = freeName(layer.key ?? (layer.fields.name || 'layer'), this.#keys);
        siblings.push((merged = { fields: layer.fields, looks, key, above: new Set(), inside: [] }));
      }
      if (below) merged.above.add(below);
      below = merged;
      layer.key = merged.key;
      if (layer.layers) this.add(layer.layers, merged.inside);
    }
  }

  /** As a config's `art.layers`. */
  list() {
    return written(this.#top);
  }
}

/** Those of a config's `art.layers` that hold one of `keys`. @param {Fields[]} list @param {Set<string>} keys @returns {Layer[]} */
export function layersInUse(list, keys) {
  return list.flatMap(({ key: given, layers: inside, ...fields }) => {
    const [key, layers] = [given ?? fields.name, inside && layersInUse(inside, keys)];
    return keys.has(key) || layers?.length ? { key, fields: { type: 'tilelayer', ...fields }, layers } : [];
  });
}
