// Finds the images of a dungeon's art, for the formats that show them or refer to them.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';

const ADVICE = "Give the config's folder with --images.";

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

/**
 * The exporter's options for painted rooms. A share link has no folder, and its paths are a stranger's, so it leads to
 * no file unless --images is given.
 * @param {string} format
 * @param {import('./arguments.js').Options} options
 * @param {import('./input.js').Input} input
 * @returns {(fromLink: boolean) => import('../js/export.js').ExportOptions}
 */
export function artOptions(format, { images, out = '.', plain }, input) {
  const folder = images ?? (input.file && existsSync(input.source) ? dirname(input.source) : '.');
  const found = {
    plain,
    images: (/** @type {string} */ path) => readImage(resolve(folder, path)),
    imageFolder: relative(folderOf(out), folder).replaceAll(sep, '/'),
  };
  const refuse = () => {
    throw new Error(`A share link holds no images. ${ADVICE}`);
  };
  return (fromLink) => (fromLink && !images ? { plain, images: format === 'ldtk' ? refuse : undefined } : found);
}
