// Exports of a painted dungeon, which need its images.
import { zipSync } from 'fflate';
import { baseName, bitmapsOf, filesOfShown, imagesOf } from './images.js';

/** @import { ExportedFile, Exporter, ExportOptions, Format } from 'undercroft/export' */
/** @import { Files } from './store.js' */

/**
 * One archive, since downloads can't keep the folders that a map names its images by.
 * @param {string} name
 * @param {ExportedFile[]} files
 * @param {Files} images By their paths from the maps.
 * @returns {ExportedFile}
 */
function archive(name, files, images) {
  const stepsUp = (/** @type {string} */ path) => path.split('/').filter((part) => part === '..').length;
  const folder = Array(Math.max(0, ...[...images.keys()].map(stepsUp))).fill('maps');
  const placeOf = (/** @type {string} */ path) => {
    const parts = [...folder];
    for (const part of path.split(/[/\\]/)) {
      if (part === '..') parts.pop();
      else if (part && part !== '.') parts.push(part);
    }
    return parts.join('/');
  };
  const encoder = new TextEncoder();
  const made = files.map(({ name, data }) => [name, typeof data === 'string' ? encoder.encode(data) : data]);
  const entries = [...images, ...made].map(([path, bytes]) => [placeOf(String(path)), bytes]);
  return { name: `${name}.zip`, type: 'application/zip', data: new Uint8Array(zipSync(Object.fromEntries(entries))) };
}

/**
 * @param {Exporter} exporter
 * @param {import('undercroft').Dungeon} dungeon
 * @param {Format} format One that shows tiles.
 * @param {ExportOptions & { name: string }} options
 */
export async function paintedFiles(exporter, dungeon, format, options) {
  const { images, missing } = await imagesOf(dungeon.art?.kit, filesOfShown());
  const isTiled = format === 'tiled' || format === 'tmx';
  // A Tiled map only names its images, and its owner has them.
  if (missing.length > 0 && isTiled) return exporter.files(dungeon, format, options);
  if (missing.length > 0) throw new Error(`The image ${baseName(missing[0])} is not here. Drop it on the page first.`);
  const bitmaps = await bitmapsOf(images);
  // A canvas would round the colours of translucent pixels, so a PNG file goes in as it is.
  const imageAt = (/** @type {string} */ path) => (/\.png$/i.test(path) ? images : bitmaps).get(path);
  const files = exporter.files(dungeon, format, { ...options, images: imageAt });
  return format === 'png' ? files : [archive(options.name, files, isTiled ? images : new Map())];
}
