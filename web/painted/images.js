// The images that a kit of art names, found among a document's files.
import { isObject, listOf } from '../config/parse.js';
import { state } from '../state/store.js';
import { readFiles } from './store.js';

/** @import { Files } from './store.js' */

/** @type {WeakMap<Uint8Array, Promise<ImageBitmap>>} */
const decoded = new WeakMap();

export const baseName = (/** @type {string} */ path) => path.slice(path.lastIndexOf('/') + 1);
export const isImage = (/** @type {string} */ path) => /\.(png|jpe?g|gif|bmp|webp)$/i.test(path);

/**
 * A file loses its folder when it is dropped or chosen, so it stands for the one path that ends in its name.
 * @param {string} path
 * @param {string[]} known
 */
export function samePath(path, known) {
  const namesakes = known.filter((other) => baseName(other) === baseName(path));
  const isLoose = (/** @type {string} */ one, /** @type {string} */ other) =>
    `/${other}`.endsWith(`/${one.replace(/^(\.\.\/)+/, '')}`);
  const fitting = namesakes.filter((other) => isLoose(path, other) || isLoose(other, path));
  return known.includes(path) ? path : fitting.length === 1 ? fitting[0] : undefined;
}

/**
 * @param {any} kit A config's `art`, which may be half typed.
 * @returns {Map<string, Record<string, any>>} The tileset or the tile that names each, by its path.
 */
export function imagesNamedBy(kit) {
  const holders = listOf(kit?.tilesets).flatMap((tileset) => [tileset, ...listOf(tileset?.tiles)]);
  return new Map(
    holders.flatMap((each) => (isObject(each) && typeof each.image === 'string' ? [[each.image, each]] : [])),
  );
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export function bitmapOf(bytes) {
  const bitmap = decoded.get(bytes) ?? createImageBitmap(new Blob([bytes]));
  decoded.set(bytes, bitmap);
  return bitmap;
}

/**
 * @param {any} kit
 * @param {Record<string, string>} [ids] A work's `files`.
 * @returns {Promise<{ images: Files, missing: string[] }>} By the kit's own paths.
 */
export async function imagesOf(kit, ids = {}) {
  const paths = [...imagesNamedBy(kit).keys()];
  const sources = paths.map((path) => [path, samePath(path, Object.keys(ids))]);
  const images = await readFiles(Object.fromEntries(sources.flatMap(([path, own]) => (own ? [[path, ids[own]]] : []))));
  return { images, missing: paths.filter((path) => !images.has(path)) };
}

/** The files for the dungeon on the map, which is another document's until this one has its own. */
export function filesOfShown() {
  return state.lastGood ? state.work.files : state.shown?.work?.files;
}

/** @param {Files} images */
export async function bitmapsOf(images) {
  return new Map(
    await Promise.all([...images].map(async ([path, bytes]) => /** @type {const} */ ([path, await bitmapOf(bytes)]))),
  );
}
