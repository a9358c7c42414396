// Sends dungeons to standard output or to the files that --out names.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, statSync } from 'node:fs';
import { join, parse, sep } from 'node:path';
import { cannot, tell, UsageError } from './failure.js';
import { concatenates, TILE_MAPS } from './formats.js';
import { print } from './output.js';
import { PendingFiles } from './pending-files.js';

/**
 * @typedef {object} Delivery
 * @property {string} format
 * @property {import('./formats.js').Formatter} makeFiles
 * @property {import('./input.js').Input} input
 * @property {(import('./input.js').Input | undefined)[]} [others] Whatever else was read, and must not be replaced.
 * @property {boolean} several Whether there is more than one dungeon.
 * @property {string} [out]
 */

/** @typedef {Iterable<import('./formats.js').Subject & { tag?: string }>} Subjects A tag tells one's files from the others'. */

/** @param {Subjects} subjects @param {Delivery} delivery */
async function toStandardOutput(subjects, { format, makeFiles, several }) {
  if (TILE_MAPS.includes(format))
    throw new UsageError('a tile map refers to images by their paths from it, so it needs --out');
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

/**
 * A seed may be any text. A file's name may not, may be compared without case or accents, and may get a suffix such as
 * `-level1`. So any seed but a plain one is told apart by a digest.
 * @param {string} tag
 */
function fileTag(tag) {
  if (/^-?[a-z0-9_]{1,40}$/.test(tag)) return tag;
  const readable = [...tag.replace(/[^\p{L}\p{N}_-]/gu, '_')].slice(0, 32).join('');
  return `${readable}~${createHash('sha256').update(tag).digest('hex').slice(0, 12)}`;
}

/**
 * A seed gives the secrets away, so a player's files are told apart by what they show.
 * @param {import('../js/export.js').ExportedFile[]} files
 */
function digestOf(files) {
  const hash = createHash('sha256');
  for (const { data } of files) hash.update(data);
  return hash.digest('hex').slice(0, 8);
}

/** @param {Subjects} subjects @param {Delivery} delivery @param {string} out @param {PendingFiles} pending */
function toFiles(subjects, { format, makeFiles, several, input }, out, pending) {
  const intoFolder = prepareFolder(out);
  const { dir, name } = intoFolder ? { dir: out, name: input.stem } : parse(out);
  const oneFile = !intoFolder && (!several || concatenates(format));
  let number = 0;
  for (const subject of subjects) {
    let stem = name;
    if (!oneFile && subject.player) {
      // The input's name may hold the seed too.
      stem = `${intoFolder ? '' : `${name}-`}player${++number}-${digestOf(makeFiles(subject, 'dungeon'))}`;
    } else if (!oneFile && subject.tag !== undefined) {
      stem = `${name}-${fileTag(subject.tag)}`;
    }
    for (const file of makeFiles(subject, stem)) {
      const isNamedFile = oneFile && parse(file.name).name === stem;
      pending.append(isNamedFile ? out : join(dir, file.name), file.data);
    }
  }
}

/** @param {Subjects} subjects @param {Delivery} delivery */
export async function deliver(subjects, delivery) {
  const { out } = delivery;
  if (out === undefined || out === '-') return toStandardOutput(subjects, delivery);
  const pending = new PendingFiles([delivery.input, ...(delivery.others ?? [])].map((input) => input?.file));
  try {
    toFiles(subjects, delivery, out, pending);
    const paths = await pending.commit();
    if (paths.length > 1 || paths[0] !== out) for (const path of paths) tell(`wrote ${path}`);
  } finally {
    pending.discard();
  }
}
