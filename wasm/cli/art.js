// Finds the images of a dungeon's art, for the formats that show them or refer to them.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { Failure } from './failure.js';

const ADVICE = "Give the config's folder with --images.";
const NO_IMAGES = `A share link holds no images. ${ADVICE}`;

/** @param {string} path */
function readImage(path) {
  if (!existsSync(path) || !statSync(path).isFile()) throw new Error(`There is no file ${path}. ${ADVICE}`);
  return readFileSync(path);
}

/** @param {string} out */
function folderOf(out) {
  const isFolder = out.endsWith('/') || out.endsWith(sep) || (existsSync(out) && statSync(out).isDirectory());
  return isFolder ? out : dirname(out);
}

/** @param {import('./arguments.js').Options} options @param {import('./input.js').Input} input */
const kitFolder = ({ images }, input) =>
  images ?? (input.file && existsSync(input.source) ? dirname(input.source) : '.');

/**
 * The exporter's options for painted rooms. A share link has no folder, and its paths are a stranger's, so it leads to
 * no file unless --images is given.
 * @param {string} format
 * @param {import('./arguments.js').Options} options
 * @param {import('./input.js').Input} input
 * @returns {(fromLink: boolean) => import('../js/export.js').ExportOptions}
 */
export function artOptions(format, options, input) {
  const { images, out = '.', plain } = options;
  const folder = kitFolder(options, input);
  const found = {
    plain,
    images: (/** @type {string} */ path) => readImage(resolve(folder, path)),
    imageFolder: relative(folderOf(out), folder).replaceAll(sep, '/'),
  };
  const refuse = () => {
    throw new Error(NO_IMAGES);
  };
  return (fromLink) => (fromLink && !images ? { plain, images: format === 'ldtk' ? refuse : undefined } : found);
}

/**
 * A Tiled map names its images without reading them. Only a config is sure to lie where their paths start, so for a
 * dungeon file or a link this fails where the map would have no art.
 * @param {import('./formats.js').Subject} subject As text, its dungeon has been checked.
 * @param {import('./arguments.js').Options} options
 * @param {import('./input.js').Input} input
 */
export function checkImagePaths({ dungeon, fromLink }, options, input) {
  const isFile = typeof dungeon === 'string';
  if (options.images || options.plain || options.step !== undefined || !(isFile || fromLink)) return;
  /** @type {{ image?: string, tiles?: { image?: string }[] }[]} */
  const tilesets = (isFile ? JSON.parse(dungeon) : dungeon).art?.kit.tilesets ?? [];
  for (const { image } of tilesets.flatMap((tileset) => (tileset.image ? tileset : (tileset.tiles ?? [])))) {
    if (!image) continue;
    if (fromLink) throw new Failure(NO_IMAGES);
    if (!existsSync(resolve(kitFolder(options, input), image)))
      throw new Failure(`${input.source}: The image "${image}" is not found from this file's folder. ${ADVICE}`);
  }
}
