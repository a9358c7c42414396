import { createReadStream, existsSync, fstatSync, statSync } from 'node:fs';
import { parse } from 'node:path';
import { cannot, Failure } from './failure.js';
import { CONFIG_MEBIBYTES } from './limits.js';

/**
 * @typedef {object} Input
 * @property {string} text
 * @property {string} source Its name in messages.
 * @property {string} stem A name for the files that are made from it.
 * @property {import('node:fs').Stats} [file]
 */

/** Whether `path` names something to read: standard input, or anything but a folder. @param {string} path */
export function isReadable(path) {
  return path === '-' || (existsSync(path) && !statSync(path).isDirectory());
}

/** @param {AsyncIterable<Buffer>} stream @param {number} mebibytes */
async function readAtMost(stream, mebibytes) {
  const chunks = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > mebibytes * 2 ** 20) throw new Failure(`it is larger than the limit of ${mebibytes} MiB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/**
 * @param {string} path A file, or - for standard input.
 * @param {number} mebibytes The most that it may hold.
 * @returns {Promise<Input>}
 */
export async function readInput(path, mebibytes) {
  const piped = path === '-';
  const source = piped ? '<stdin>' : path;
  try {
    const bytes = await readAtMost(piped ? process.stdin : createReadStream(path), mebibytes);
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return { text, source, stem: piped ? 'dungeon' : parse(path).name, file: piped ? fstatSync(0) : statSync(path) };
  } catch (error) {
    throw cannot(`read ${source}`, error);
  }
}

/**
 * A preset's text, or undefined if the name is no preset's. A version that it doesn't have is a failure.
 * @param {import('../js/index.js').Undercroft} undercroft
 * @param {string} name With or without a version.
 */
export function findPreset(undercroft, name) {
  if (!undercroft.presets.includes(name.replace(/@\d+$/, ''))) return undefined;
  try {
    return undercroft.presetText(name);
  } catch (cause) {
    throw new Failure(/** @type {Error} */ (cause).message, { cause });
  }
}

/**
 * A file comes before a preset of the same name.
 * @param {import('../js/index.js').Undercroft} undercroft
 * @param {string} operand
 * @returns {Promise<Input>}
 */
export async function readConfig(undercroft, operand) {
  const text = isReadable(operand) ? undefined : findPreset(undercroft, operand);
  if (text) return { text, source: operand, stem: operand };
  if (operand !== '-' && !existsSync(operand)) {
    throw new Failure(
      `there is no file or preset named "${operand}". The presets are ${undercroft.presets.join(', ')}.`,
    );
  }
  return readInput(operand, CONFIG_MEBIBYTES);
}
