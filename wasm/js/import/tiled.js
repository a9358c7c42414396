// Reads a Tiled map, with its tilesets and object templates.
import { overlaid, trimmed } from './model.js';
import { flippedAs, NUMBER, Numbering } from './numbering.js';
import { LIMITS, pastLimit, Refusal, whole, within } from './refusal.js';
import { beside, stem } from './sources.js';
import { readTiles } from './tiled-data.js';
import { asTiledJson } from './tiled-xml.js';

/** @typedef {import('./model.js').Fields} Fields */
/** @typedef {import('./model.js').Layer} Layer */
/** @typedef {import('./sources.js').Sources} Sources */

/** What a layer shows and says, with the defaults. The rest is its content, or the editor's state. */
const LAYER_DEFAULTS = {
  class: '',
  visible: true,
  opacity: 1,
  offsetx: 0,
  offsety: 0,
  parallaxx: 1,
  parallaxy: 1,
  tintcolor: undefined,
  mode: 'normal',
  color: undefined,
  draworder: 'topdown',
};
const OBJECT_DEFAULTS = { name: '', type: '', rotation: 0, visible: true, width: 0, height: 0 };

/** With the paths of files taken from the config's folder. @param {Fields} owner @param {string} file @returns {Fields[]} */
function propertiesOf({ properties = [] }, file) {
  // Before Tiled 1.2 they were one object.
  const list = Array.isArray(properties)
    ? properties
    : Object.entries(properties).map(([name, value]) => ({ name, value }));
  return list.map((each) => ({
    type: 'string',
    ...each,
    ...(each.type === 'file' && { value: beside(file, each.value) }),
  }));
}

/** Tiled 1.9 called `type` `class`. @param {Fields} fields @param {string} file @returns {Fields} */
function typed({ class: named, ...fields }, file) {
  return trimmed({ ...fields, type: fields.type || named || undefined, properties: propertiesOf(fields, file) });
}

/** @param {Sources} sources @param {string} file @param {Fields} tile */
function readTile(sources, file, tile) {
  const image = tile.image && sources.image(file, tile.image, tile.imagewidth, tile.imageheight);
  const objects = tile.objectgroup?.objects?.map((/** @type {Fields} */ shape) => ({
    ...OBJECT_DEFAULTS,
    ...typed(shape, file),
  }));
  const objectgroup = objects?.length
    ? { type: 'objectgroup', name: '', draworder: 'index', opacity: 1, visible: true, x: 0, y: 0, objects }
    : undefined;
  return typed({ ...tile, ...image, objectgroup }, file);
}

/** @param {Sources} sources @param {string} file @param {Fields} source @returns {Fields} */
function readTileset(sources, file, source) {
  const name = source.name || stem(source.image ?? file);
  const [w, h] = ['tilewidth', 'tileheight'].map((key) => whole(source[key], `"${key}" of the tileset "${name}"`, 1));
  const tiles = source.tiles?.map((/** @type {Fields} */ tile) => readTile(sources, file, tile));
  // Sets from before Tiled 1.5 are in another form, which it converts when it saves them.
  const wangsets = source.wangsets?.filter((/** @type {Fields} */ set) => set.colors?.length);
  /** @type {Fields} */
  const tileset = { margin: 0, spacing: 0, ...source, name, properties: propertiesOf(source, file) };
  Object.assign(tileset, {
    tiles: tiles?.length ? tiles : undefined,
    wangsets: wangsets?.length ? wangsets : undefined,
  });
  for (const key of ['firstgid', 'type', 'version', 'tiledversion', 'editorsettings']) delete tileset[key];
  if (!source.image) return trimmed(tileset);
  const image = sources.image(file, source.image, source.imagewidth, source.imageheight);
  const fit = (/** @type {number} */ length, /** @type {number} */ tile) =>
    Math.floor((length - tileset.margin + tileset.spacing) / (tile + tileset.spacing));
  const columns = fit(image.imagewidth, w);
  const tilecount = columns * fit(image.imageheight, h);
  if (!(tilecount > 0)) throw new Refusal(`The image "${source.image}" is smaller than one tile of ${w} by ${h}.`);
  return trimmed({ ...tileset, ...image, columns, tilecount });
}

/** @param {Sources} sources @param {string} from @param {string} written @param {'tileset' | 'template'} type
 * @param {(file: string, fields: Fields) => Fields} read */
function readExternal(sources, from, written, type, read) {
  const file = sources.locate(from, written, type);
  return sources.once(`${type} ${file}`, () =>
    within(file, () => {
      const fields = asTiledJson(sources.document(file));
      if ((fields.type ?? type) !== type) throw new Refusal(`It is not a Tiled ${type}.`);
      return read(file, fields);
    }),
  );
}

/** @param {Sources} sources @param {string} from @param {Fields} entry Embedded, or naming a file. */
function tilesetOf(sources, from, entry) {
  if (!entry.source) return readTileset(sources, from, entry);
  return readExternal(sources, from, entry.source, 'tileset', (file, fields) => readTileset(sources, file, fields));
}

class MapReader {
  numbering = new Numbering();
  #positions = 0;
  #layers = 0;

  /** @param {Sources} sources @param {string} file */
  constructor(sources, file) {
    this.sources = sources;
    this.file = file;
  }

  /** The object of a template, with its tile in this map's numbers. @param {string} written @returns {Fields} */
  #template(written) {
    const { object, tileset, first } = readExternal(this.sources, this.file, written, 'template', (file, fields) => ({
      object: typed(fields.object, file),
      tileset: fields.tileset && tilesetOf(this.sources, file, fields.tileset),
      first: fields.tileset?.firstgid,
    }));
    if (!object.gid) return object;
    return { ...object, gid: flippedAs(object.gid, (object.gid & NUMBER) - first + this.numbering.firstOf(tileset)) };
  }

  /** @param {Fields} source */
  #object({ template, ...source }) {
    const [base, own] = [template ? this.#template(template) : {}, typed(source, this.file)];
    /** @type {Fields} */
    const object = { x: 0, y: 0, ...base, ...own, properties: overlaid(base.properties, own.properties) };
    if (object.gid) {
      const { tileset, about } = this.numbering.find(object.gid);
      object.width ||= about?.imagewidth ?? tileset.tilewidth;
      object.height ||= about?.imageheight ?? tileset.tileheight;
    }
    return trimmed(object, OBJECT_DEFAULTS);
  }

  /** @param {Fields} layer */
  #tiles(layer) {
    return (layer.chunks ?? [layer]).flatMap((/** @type {Fields} */ chunk) => {
      const [w, h] = ['width', 'height'].map((key) => whole(chunk[key], `"${key}" of the layer "${layer.name}"`, 0));
      for (const key of ['x', 'y']) whole(chunk[key] ?? 0, `"${key}" of a chunk of the layer "${layer.name}"`);
      this.#positions += w * h;
      if (this.#positions > LIMITS.mapTiles) {
        throw pastLimit(`With the layer "${layer.name}", the map`, LIMITS.mapTiles, 'positions in layers');
      }
      this.sources.spend(w * h);
      return readTiles(layer, chunk);
    });
  }

  /** An image layer becomes a tile object, which each copy of the room can have. @param {Fields} layer */
  #picture({ name, image: written, imagewidth, imageheight, offsetx = 0, offsety = 0, repeatx, repeaty }) {
    if (!written) return [];
    if (repeatx || repeaty) {
      this.sources.notes.push({ file: this.file, message: `The image layer "${name}" is drawn once, not repeated.` });
    }
    const image = this.sources.image(this.file, written, imagewidth, imageheight);
    const { imagewidth: width, imageheight: height } = image;
    const tileset = { name: stem(written), tilewidth: width, tileheight: height, columns: 0, tilecount: 1 };
    const gid = this.numbering.firstOf({ ...tileset, tiles: [{ id: 0, ...image }] });
    return [{ gid, x: offsetx, y: offsety + height, width, height }];
  }

  /** @param {Fields} source @returns {Layer} */
  layer(source) {
    if (++this.#layers > LIMITS.layers) throw pastLimit('The map', LIMITS.layers, 'layers');
    const { name = '', type } = source;
    const looks = Object.fromEntries(Object.keys(LAYER_DEFAULTS).map((key) => [key, source[key]]));
    const fields = trimmed({ name, type, ...looks, properties: propertiesOf(source, this.file) }, LAYER_DEFAULTS);
    if (type === 'tilelayer') return { fields, tiles: this.#tiles(source) };
    if (type === 'group') return { fields, layers: (source.layers ?? []).map(this.layer, this) };
    if (type === 'objectgroup') return { fields, objects: (source.objects ?? []).map(this.#object, this) };
    if (type !== 'imagelayer') throw new Refusal(`The layer "${name}" is of the unknown type "${type}".`);
    const unmoved = trimmed({ ...fields, type: 'objectgroup', offsetx: undefined, offsety: undefined });
    return { fields: unmoved, objects: this.#picture(source), scenery: true };
  }
}

/** @param {Sources} sources @param {string} file @param {Fields} map @returns {import('./model.js').Painting} */
export function readTiledMap(sources, file, map) {
  if ((map.orientation ?? 'orthogonal') !== 'orthogonal') {
    throw new Refusal(`The map is ${map.orientation}. Only orthogonal maps can be rooms.`);
  }
  const reader = new MapReader(sources, file);
  if (map.tilesets?.length > LIMITS.tilesets) throw pastLimit('The map', LIMITS.tilesets, 'tilesets');
  for (const entry of map.tilesets ?? []) {
    reader.numbering.set(tilesetOf(sources, file, entry), whole(entry.firstgid, 'A tileset\'s "firstgid"', 1));
  }
  return {
    name: stem(file),
    file,
    context: '',
    tileSize: [whole(map.tilewidth, '"tilewidth"', 1), whole(map.tileheight, '"tileheight"', 1)],
    numbering: reader.numbering,
    layers: map.layers.map(reader.layer, reader),
    properties: propertiesOf(map, file),
    background: map.backgroundcolor,
  };
}
