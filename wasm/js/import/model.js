// What the readers of both editors make, and the rest of the importer works on.

/** @typedef {Record<string, any>} Fields An object of Tiled's JSON format, or of LDtk's. */

/** @typedef {{ x: number, y: number, tile: number }} Placed A tile, with its flips, in a cell of the map. */

/**
 * @typedef {object} Layer
 * @property {Fields} fields Tiled's, with `name` and `type`, and without what the layer holds.
 * @property {Placed[]} [tiles]
 * @property {Fields[]} [objects]
 * @property {boolean} [scenery] Its objects are only pictures, and give no markers.
 * @property {boolean} [exact] Only its tiles say what collides, and not its name.
 * @property {Layer[]} [layers] A group's.
 * @property {string} [key] In the kit, once layers are merged.
 */

/**
 * @typedef {object} Painting A Tiled map or an LDtk level.
 * @property {string} name
 * @property {string} file
 * @property {string} context What messages say before a fault, to tell it from others in its file.
 * @property {[number, number]} tileSize
 * @property {import('./numbering.js').Numbering} numbering
 * @property {Layer[]} layers Lowest first.
 * @property {Fields[]} properties
 * @property {string} [background]
 */

/** The layers that are not groups, lowest first. @param {Layer[]} layers @returns {Layer[]} */
export function leaves(layers) {
  return layers.flatMap((layer) => (layer.layers ? leaves(layer.layers) : [layer]));
}

/** A property's value. LDtk capitalises names, so case is ignored. @param {Fields | undefined} owner @param {string} name */
export function property(owner, name) {
  return owner?.properties?.find((/** @type {Fields} */ each) => each.name.toLowerCase() === name.toLowerCase())?.value;
}

/** A property that is true or false, be it typed as text. @param {Fields | undefined} owner @param {string} name */
export function flag(owner, name) {
  const value = property(owner, name);
  return /^(true|yes|1)$/i.test(value) ? true : /^(false|no|0)$/i.test(value) ? false : undefined;
}

/** @param {Fields[]} [under] @param {Fields[]} [over] Properties that replace those of the same name. */
export function overlaid(under = [], over = []) {
  return [...new Map([...under, ...over].map((each) => [each.name, each])).values()];
}

/** The same text for values that differ only in the order of their keys. @param {unknown} value */
export function signature(value) {
  return JSON.stringify(value, (_, part) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** `fields` without those that are undefined or have their default. @param {Fields} fields @param {Fields} [defaults] */
export function trimmed(fields, defaults = {}) {
  const says = (/** @type {[string, any]} */ [key, value]) =>
    value !== undefined && value !== defaults[key] && !(key === 'properties' && !value?.length);
  return Object.fromEntries(Object.entries(fields).filter(says));
}

/** `name`, or that with a number if it is taken. It is then taken. @param {string} name @param {Set<string>} taken */
export function freeName(name, taken) {
  let free = name;
  for (let count = 2; taken.has(free); count++) free = `${name} ${count}`;
  taken.add(free);
  return free;
}
