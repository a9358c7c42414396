// Reads the levels of an LDtk project, in Tiled's terms.
import { encode } from 'fast-png';
import { trimmed } from './model.js';
import { FLIP_X, FLIP_Y, Numbering } from './numbering.js';
import { LIMITS, pastLimit, Refusal, whole } from './refusal.js';
import { beside, stem } from './sources.js';
import { namesWalls } from './walls.js';

/** @typedef {import('./model.js').Fields} Fields */
/** @typedef {import('./model.js').Layer} Layer */
/** @typedef {import('./sources.js').Sources} Sources */

const FIELD_TYPES = new Map(
  Object.entries({ Int: 'int', Float: 'float', Bool: 'bool', Color: 'color', FilePath: 'file' }),
);
const PASSABLE = /floor|ground|path|ladder|door|empty|air/i;
const PALETTE_PIXELS = 2 ** 22;

/** @param {Fields[]} list @param {number} uid @param {string} what */
function definition(list, uid, what) {
  const found = list.find((each) => each.uid === uid);
  if (!found) throw new Refusal(`The project has no ${what} with the uid ${uid}.`);
  return found;
}

/** @param {Sources} sources @param {string} file @param {Fields} source @returns {Fields} */
function readTileset(sources, file, source) {
  const { identifier: name, tileGridSize: size, padding: margin = 0, spacing = 0 } = source;
  if (!source.relPath) throw new Refusal(`The tileset "${name}" has no image file.`);
  const image = sources.image(file, source.relPath, source.pxWid, source.pxHei);
  const fit = (/** @type {number} */ length) => Math.floor((length - margin + spacing) / (size + spacing));
  /** @type {Map<number, Fields[]>} */
  const said = new Map();
  const say = (/** @type {number} */ id, /** @type {Fields} */ what) => said.set(id, [...(said.get(id) ?? []), what]);
  for (const { enumValueId, tileIds } of source.enumTags ?? []) {
    for (const id of tileIds) say(id, { name: enumValueId, type: 'bool', value: true });
  }
  for (const { tileId, data } of source.customData ?? []) say(tileId, { name: 'data', type: 'string', value: data });
  const columns = fit(image.imagewidth);
  // LDtk counts a column that the image's edge cuts short, and Tiled doesn't.
  const stride = source.__cWid || columns;
  const tiles = [...said]
    .filter(([id]) => id % stride < columns)
    .map(([id, properties]) => ({ id: Math.floor(id / stride) * columns + (id % stride), properties }));
  const tilecount = columns * fit(image.imageheight);
  const tileset = { name, ...image, tilewidth: size, tileheight: size, margin, spacing, columns, tilecount };
  return tiles.length ? { ...tileset, tiles } : tileset;
}

/** A tileset with a square of colour for each value of an IntGrid. @param {Sources} sources @param {string} file @param {Fields} layer */
function drawPalette(sources, file, { identifier, gridSize: size, intGridValues: values }) {
  const width = size * values.length;
  if (width * size > PALETTE_PIXELS)
    throw pastLimit(`The IntGrid "${identifier}"`, PALETTE_PIXELS, 'pixels of colours');
  const colours = values.map((/** @type {Fields} */ { color }) => parseInt(color.slice(1), 16));
  const data = new Uint8Array(width * size * 4).map((_, i) =>
    i % 4 === 3 ? 255 : colours[Math.floor(((i >> 2) % width) / size)] >> (16 - 8 * (i % 4)),
  );
  const image = `${stem(file)}.${identifier.replace(/\W/g, '_')}.intgrid.png`;
  sources.made.set(image, encode({ width, height: size, data }));
  const tiles = values.map((/** @type {Fields} */ { value, identifier: name }, /** @type {number} */ id) => {
    const collides = namesWalls(name ?? '') || (namesWalls(identifier) && !PASSABLE.test(name ?? ''));
    const properties = [
      { name: 'value', type: 'int', value },
      ...(collides ? [{ name: 'collides', type: 'bool', value: true }] : []),
    ];
    return trimmed({ id, type: name ?? undefined, properties });
  });
  const sheet = { image, imagewidth: width, imageheight: size, columns: values.length, tilecount: values.length };
  return { name: identifier, tilewidth: size, tileheight: size, margin: 0, spacing: 0, ...sheet, tiles };
}

class LevelReader {
  numbering = new Numbering();
  /** @type {Map<string, number>} An object's id for each entity's `iid`. */
  ids = new Map();
  size = 0;

  /** @param {Sources} sources @param {string} file @param {Fields} defs */
  constructor(sources, file, defs) {
    this.sources = sources;
    this.file = file;
    this.defs = defs;
  }

  /** Tiled has no lists or points, so those are JSON there, and whole in `data`. @param {Fields} owner @returns {Fields[]} */
  properties({ fieldInstances = [] }) {
    return fieldInstances.flatMap((/** @type {Fields} */ { __identifier: name, __type: kind, __value: value }) => {
      if (value === null || value === undefined) return [];
      if (this.ids.has(value.entityIid)) return { name, type: 'object', value: this.ids.get(value.entityIid) };
      if (typeof value === 'object') return { name, type: 'string', value: JSON.stringify(value), data: value };
      const type = FIELD_TYPES.get(kind) ?? 'string';
      return { name, type, value: type === 'file' ? beside(this.file, value) : value };
    });
  }

  /** @param {number} uid */
  #tileset(uid) {
    return this.sources.once(`tileset ${uid} ${this.file}`, () =>
      readTileset(this.sources, this.file, definition(this.defs.tilesets, uid, 'tileset')),
    );
  }

  /** The number of the tile at a pixel of a tileset's image. @param {Fields} tileset @param {number[]} pixel */
  #tileAt(tileset, pixel) {
    const [column, row] = pixel.map((at) => (at - tileset.margin) / (tileset.tilewidth + tileset.spacing));
    const isWhole = Number.isInteger(column) && Number.isInteger(row) && column < tileset.columns;
    return isWhole ? this.numbering.firstOf(tileset) + row * tileset.columns + column : undefined;
  }

  /** An entity that is shown as one tile of the user's becomes a tile object. @param {Fields} entity */
  #entity(entity) {
    const { __identifier: type, __pivot: pivot = [0, 0], __tile: shown, px, width, height } = entity;
    const source = shown && definition(this.defs.tilesets, shown.tilesetUid, 'tileset');
    const isTile = source?.relPath && shown.w === source.tileGridSize && shown.h === shown.w;
    const gid = isTile ? this.#tileAt(this.#tileset(source.uid), [shown.x, shown.y]) : undefined;
    const [x, y] = [px[0] - pivot[0] * width, px[1] - pivot[1] * height + (gid ? height : 0)];
    return trimmed({
      id: this.ids.get(entity.iid),
      type,
      gid,
      x,
      y,
      width,
      height,
      properties: this.properties(entity),
    });
  }

  /** @param {Fields} instance */
  #checkGrid({ __identifier: name, __gridSize: size }) {
    this.size ||= whole(size, `The grid of the layer "${name}"`, 1);
    if (size === this.size) return;
    throw new Refusal(
      `The layer "${name}" has a grid of ${size} pixels, and one below it of ${this.size}. Tile sizes can't be mixed.`,
    );
  }

  /** @param {Fields} instance @param {Fields} fields @returns {Layer[]} */
  #values(instance, fields) {
    const { intGridCsv: values = [], __cWid: width, layerDefUid: uid } = instance;
    if (!values.some(Boolean)) return [];
    if (values.length > LIMITS.mapTiles) throw pastLimit(`The layer "${fields.name}"`, LIMITS.mapTiles, 'positions');
    this.#checkGrid(instance);
    this.sources.spend(values.length);
    const layer = definition(this.defs.layers, uid, 'layer');
    const palette = this.sources.once(`palette ${uid} ${this.file}`, () => drawPalette(this.sources, this.file, layer));
    const first = this.numbering.firstOf(palette);
    const ids = new Map(
      layer.intGridValues.map((/** @type {Fields} */ { value }, /** @type {number} */ id) => [value, id]),
    );
    const tiles = values.flatMap((/** @type {number} */ value, /** @type {number} */ i) => {
      if (value && !ids.has(value)) throw new Refusal(`The IntGrid "${fields.name}" has no value ${value}.`);
      return value ? { x: i % width, y: Math.floor(i / width), tile: first + ids.get(value) } : [];
    });
    // Beside real tiles the colours are the editor's aid, and not art.
    const isArt = !this.defs.layers.some((/** @type {Fields} */ each) => each.tilesetDefUid ?? each.autoTilesetDefUid);
    return [{ fields: { ...fields, ...(!isArt && { visible: false }) }, tiles, exact: true }];
  }

  /** LDtk stacks tiles in a cell, and may fade or shift each. That takes several of Tiled's layers.
   * @param {Fields} instance @param {Fields} fields @returns {Layer[]} */
  #tiles(instance, fields) {
    const all = [...(instance.gridTiles ?? []), ...(instance.autoLayerTiles ?? [])];
    if (!all.length) return [];
    this.#checkGrid(instance);
    this.sources.spend(all.length);
    const tileset = this.#tileset(instance.overrideTilesetUid ?? instance.__tilesetDefUid);
    /** @type {Map<string, { height: number, layer: Layer }>} */
    const sheets = new Map();
    const heights = new Map();
    for (const { px, src, f = 0, a = 1 } of all) {
      const number = this.#tileAt(tileset, src);
      if (!number)
        throw new Refusal(`The layer "${fields.name}" has a tile that the edge of "${tileset.name}" cuts short.`);
      const tile = number + (f & 1 ? FLIP_X : 0) + (f & 2 ? FLIP_Y : 0);
      const [x, y] = [px[0] / this.size, px[1] / this.size];
      const isOnGrid = Number.isInteger(x) && Number.isInteger(y);
      const cell = `${Math.round(x)} ${Math.round(y)}`;
      const height = heights.get(cell) ?? 0;
      heights.set(cell, height + 1);
      const key = `${height} ${a} ${isOnGrid}`;
      if (!sheets.has(key)) {
        if (sheets.size === LIMITS.layers)
          throw pastLimit(`The layer "${fields.name}"`, LIMITS.layers, 'stacked tiles');
        const faded = trimmed({ ...fields, opacity: Number(((fields.opacity ?? 1) * a).toFixed(4)) }, { opacity: 1 });
        const loose = { fields: { ...faded, type: 'objectgroup', draworder: 'index' }, objects: [], scenery: true };
        sheets.set(key, {
          height,
          layer: { ...(isOnGrid ? { fields: faded, tiles: [] } : loose), exact: instance.__type === 'IntGrid' },
        });
      }
      const layer = sheets.get(key)?.layer;
      layer?.tiles?.push({ x, y, tile });
      layer?.objects?.push({ gid: tile, x: px[0], y: px[1] + this.size, width: this.size, height: this.size });
    }
    return [...sheets.values()].sort((a, b) => a.height - b.height).map(({ layer }) => layer);
  }

  /** @param {Fields} instance @returns {Layer[]} */
  layers(instance) {
    const {
      __identifier: name,
      __opacity: opacity,
      __pxTotalOffsetX: offsetx,
      __pxTotalOffsetY: offsety,
      visible,
    } = instance;
    const fields = trimmed(
      { name, type: 'tilelayer', opacity, offsetx, offsety, visible },
      { opacity: 1, offsetx: 0, offsety: 0, visible: true },
    );
    if (instance.__type !== 'Entities') return [...this.#values(instance, fields), ...this.#tiles(instance, fields)];
    return [{ fields: { ...fields, type: 'objectgroup' }, objects: instance.entityInstances.map(this.#entity, this) }];
  }
}

/** @param {Fields} project @returns {Fields[]} */
export function levelsOf({ levels = [], worlds = [] }) {
  return [...levels, ...worlds.flatMap((/** @type {Fields} */ world) => world.levels)];
}

/** @param {Sources} sources @param {string} file @param {Fields} project @param {Fields} entry Of its levels.
 * @returns {import('./model.js').Painting} */
export function readLdtkLevel(sources, file, project, entry) {
  const level = entry.layerInstances ? entry : sources.document(sources.locate(file, entry.externalRelPath, 'level'));
  /** @type {Fields[]} */
  const instances = [...level.layerInstances].reverse();
  if (instances.length > LIMITS.layers) throw pastLimit('It', LIMITS.layers, 'layers');
  const reader = new LevelReader(sources, file, project.defs);
  for (const { iid } of instances.flatMap((each) => each.entityInstances ?? [])) {
    if (iid) reader.ids.set(iid, reader.ids.size + 1);
  }
  const layers = instances.flatMap(reader.layers, reader);
  const context = `Level "${entry.identifier}": `;
  if (level.bgRelPath) sources.notes.push({ file, message: `${context}Its background image is left out.` });
  return {
    name: entry.identifier,
    file,
    context,
    tileSize: [reader.size, reader.size],
    numbering: reader.numbering,
    layers,
    properties: reader.properties(level),
    background: level.__bgColor,
  };
}
