// Tiled's XML files, put as its JSON format has them.
import { XmlElement } from '@rgrove/parse-xml';
import { Refusal } from './refusal.js';

/** @typedef {import('./model.js').Fields} Fields */

const words = (/** @type {string} */ text) => new Set(text.split(/\s+/));
const NUMBERS = words(`columns duration firstgid gid height id margin offsetx offsety opacity parallaxx parallaxy
  pixelsize probability rotation spacing tile tilecount tileheight tileid tilewidth width x y`);
const FLAGS = words(`bold hflip italic kerning locked preferuntransformed repeatx repeaty rotate strikeout underline
  vflip visible wrap`);
/** @type {Map<string, string>} */
const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

/** @param {XmlElement | undefined} element @param {string} [name] */
function children(element, name) {
  const all = element?.children.filter((node) => node instanceof XmlElement) ?? [];
  return name ? all.filter((node) => node.name === name) : all;
}

/** @param {XmlElement} element @param {string} name @returns {XmlElement | undefined} */
const child = (element, name) => children(element, name)[0];

/** @param {string} text @param {string} what */
function number(text, what) {
  if (text.trim() && Number.isFinite(Number(text))) return Number(text);
  throw new Refusal(`${what} must be a number, not "${text}".`);
}

/** @param {XmlElement} element @returns {Fields} */
function readProperty(element) {
  const { name, type = 'string', propertytype, value: text = element.text } = element.attributes;
  /** @type {unknown} */
  let value = text;
  if (type === 'bool') value = text === 'true';
  if (['int', 'float', 'object'].includes(type)) value = number(text, `The property "${name}"`);
  if (type === 'class') value = Object.fromEntries(readProperties(element).map((each) => [each.name, each.value]));
  if (type === 'list') value = children(element, 'item').map(readProperty);
  return { name, type, ...(propertytype && { propertytype }), value };
}

/** @param {XmlElement} element */
const readProperties = (element) => children(child(element, 'properties'), 'property').map(readProperty);

/** An element's attributes and properties. @param {XmlElement} element @returns {Fields} */
function fieldsOf(element) {
  const fields = Object.entries(element.attributes).map(([name, text]) => {
    if (NUMBERS.has(name)) return [name, number(text, `"${name}" of a <${element.name}>`)];
    return [name, FLAGS.has(name) ? text === '1' || text === 'true' : text];
  });
  const properties = readProperties(element);
  return { ...Object.fromEntries(fields), ...(properties.length > 0 && { properties }) };
}

/** @param {XmlElement} owner */
function imageOf(owner) {
  const element = child(owner, 'image');
  if (!element) return {};
  if (child(element, 'data')) throw new Refusal('An image is embedded in it. Save the image as a file.');
  const { source, width, height, trans } = fieldsOf(element);
  const transparentcolor = trans && `#${trans.replace('#', '')}`;
  return { image: source, imagewidth: width, imageheight: height, transparentcolor };
}

/** @param {XmlElement} element */
function readObject(element) {
  const object = fieldsOf(element);
  for (const part of children(element)) {
    if (['ellipse', 'point', 'capsule'].includes(part.name)) object[part.name] = true;
    if (part.name === 'text') object.text = { ...fieldsOf(part), text: part.text };
    if (part.name !== 'polygon' && part.name !== 'polyline') continue;
    object[part.name] = (part.attributes.points.match(/\S+/g) ?? []).map((pair) => {
      const [x, y] = pair.split(',').map((text) => number(text, `A point of a ${part.name}`));
      return { x, y };
    });
  }
  return object;
}

/** @param {XmlElement} element @returns {Fields} */
function readLayer(element) {
  /** @type {Fields} */
  const layer = { ...fieldsOf(element), ...imageOf(element), type: LAYER_TYPES.get(element.name) };
  if (layer.type === 'group') layer.layers = readLayers(element);
  if (layer.type === 'objectgroup') layer.objects = children(element, 'object').map(readObject);
  const data = child(element, 'data');
  if (!data) return layer;
  const { encoding, compression } = data.attributes;
  const tilesOf = (/** @type {XmlElement} */ part) =>
    encoding ? part.text : children(part, 'tile').map(({ attributes }) => Number(attributes.gid ?? 0));
  const chunks = children(data, 'chunk').map((chunk) => ({ ...fieldsOf(chunk), data: tilesOf(chunk) }));
  const isEmpty = !children(data).length && !data.text.trim();
  return { ...layer, encoding, compression, ...(chunks.length || isEmpty ? { chunks } : { data: tilesOf(data) }) };
}

/** @param {XmlElement} element */
const readLayers = (element) =>
  children(element)
    .filter(({ name }) => LAYER_TYPES.has(name))
    .map(readLayer);

/** @param {XmlElement} element */
function readTile(element) {
  const [shapes, frames] = [child(element, 'objectgroup'), child(element, 'animation')];
  return {
    ...fieldsOf(element),
    ...imageOf(element),
    objectgroup: shapes && readLayer(shapes),
    animation: frames && children(frames, 'frame').map(fieldsOf),
  };
}

/** @param {XmlElement} element */
function readTerrainSet(element) {
  const wangtiles = children(element, 'wangtile').map(fieldsOf);
  return {
    ...fieldsOf(element),
    colors: children(element, 'wangcolor').map(fieldsOf),
    wangtiles: wangtiles.map(({ tileid, wangid }) => ({ tileid, wangid: wangid.split(',').map(Number) })),
  };
}

/** @param {XmlElement} element */
function readTileset(element) {
  /** @type {Fields} */
  const tileset = { ...fieldsOf(element), ...imageOf(element), tiles: children(element, 'tile').map(readTile) };
  for (const part of children(element)) {
    if (['tileoffset', 'grid', 'transformations'].includes(part.name)) tileset[part.name] = fieldsOf(part);
    if (part.name === 'wangsets') tileset.wangsets = children(part, 'wangset').map(readTerrainSet);
  }
  return tileset;
}

/** A map, a tileset or an object template, from either of Tiled's formats. @param {any} root @returns {Fields} */
export function asTiledJson(root) {
  if (!(root instanceof XmlElement)) return root ?? {};
  const type = root.name;
  const tilesets = children(root, 'tileset').map(readTileset);
  if (type === 'map') return { ...fieldsOf(root), type, tilesets, layers: readLayers(root) };
  if (type === 'template') return { type, tileset: tilesets[0], object: children(root, 'object').map(readObject)[0] };
  return type === 'tileset' ? { ...readTileset(root), type } : {};
}
