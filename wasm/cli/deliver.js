// Sends dungeons to standard output or to the files that --out names.
import { existsSync, mkdirSync, statSync } from 'node:fs';
import { join, parse, sep } from 'node:path';
import { cannot, tell, UsageError } from './failure.js';
import { concatenates } from './formats.js';
import { PendingFiles, print } from './output.js';

/**
 * @typedef {object} Delivery
 * @property {string} format
 * @property {import('./formats.js').Formatter} makeFiles
 * @property {import('./input.js').Input} input
 * @property {boolean} several Whether there is more than one dungeon.
 * @property {string} [out]
 */

/** @typedef {Iterable<import('./formats.js').Subject & { tag?: string }>} Subjects A tag tells one's files from the others'. */

/** @param {Subjects} subjects @param {Delivery} delivery */
async function toStandardOutput(subjects, { format, makeFiles, several }) {
  if (format === 'tiled') throw new UsageError('a Tiled map comes with a tileset image, so it needs --out');
  if (several && !concatenates(format))
    throw new UsageError(`several dungeons as ${format} are several files, so they need --out`);
  if (format === 'png' && process.stdout.isTTY) throw new UsageError('a terminal cannot show a PNG file. Use --out');
  for (const subject of subjects) {
    const files = makeFiles(subject, 'dungeon');
    if (files.length > 1) {
      throw new UsageError(
        `the dungeon has ${files.length} levels, each a file. Use --out, or choose one with --level`,
      );
    }
    await print(files[0].data);
  }
}

/** @param {string} path */
function prepareFolder(path) {
  if (!path.endsWith('/') && !path.endsWith(sep)) return existsSync(path) && statSync(path).isDirectory();
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw cannot(`make the folder ${path}`, error);
  }
  return true;
}

/** @param {Subjects} subjects @param {Delivery} delivery @param {string} out @param {PendingFiles} pending */
async function toFiles(subjects, { format, makeFiles, several, input }, out, pending) {
  const intoFolder = prepareFolder(out);
  const { dir, name } = intoFolder ? { dir: out, name: input.stem } : parse(out);
  const oneFile = !intoFolder && (!several || concatenates(format));
  for (const subject of subjects) {
    // A seed may be any text, and a file's name may not.
    const tag = subject.tag?.replace(/[^\p{L}\p{N}_-]/gu, '_').slice(0, 40);
    const stem = oneFile || tag === undefined ? name : `${name}-${tag}`;
    for (const file of makeFiles(subject, stem)) {
      const isNamedFile = oneFile && parse(file.name).name === stem;
      await pending.append(isNamedFile ? out : join(dir, file.name), file.data);
    }
  }
}

/** @param {Subjects} subjects @param {Delivery} delivery */
export async function deliver(subjects, delivery) {
  const { out } = delivery;
  if (out === undefined || out === '-') return toStandardOutput(subjects, delivery);
  const pending = new PendingFiles(delivery.input.file);
  try {
    await toFiles(subjects, delivery, out, pending);
    const paths = pending.commit();
    if (paths.length > 1 || paths[0] !== out) for (const path of paths) tell(`wrote ${path}`);
  } finally {
    pending.discard();
  }
}
