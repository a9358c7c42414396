import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import {
  accessSync,
  appendFileSync,
  chmodSync,
  constants,
  fstatSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { cannot, Failure } from './failure.js';

/** @param {string | Uint8Array} data */
export async function print(data) {
  if (!process.stdout.write(data)) await once(process.stdout, 'drain');
}

const SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);

/** @param {import('node:fs').Stats} file @param {import('node:fs').Stats} [other] */
function isSameFile(file, other) {
  return file.ino === other?.ino && file.dev === other.dev;
}

/** Files that are written under other names, and take their own only when all of them are whole. */
export class PendingFiles {
  /** @type {Map<string, { draft: string, target: string }>} */
  #files = new Map();
  #input;

  /** @param {import('node:fs').Stats} [input] The file that the command reads, which must not be replaced. */
  constructor(input) {
    this.#input = input;
    for (const signal of SIGNALS) process.once(signal, this.#interrupted);
  }

  #interrupted = (/** @type {NodeJS.Signals} */ signal) => {
    this.discard();
    process.kill(process.pid, signal);
  };

  /** @param {string} path */
  #begin(path) {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isFile() && isSameFile(existing, this.#input)) throw new Failure('it is the input file');
    // A device, a pipe or whatever standard output leads to is added to, not replaced.
    if (existing && (!existing.isFile() || isSameFile(existing, fstatSync(1)))) return { draft: path, target: path };
    const target = existing ? realpathSync(path) : path;
    if (existing) accessSync(target, constants.W_OK);
    const draft = join(dirname(target), `.undercroft-${randomUUID()}`);
    appendFileSync(draft, '', { flag: 'ax' });
    if (existing) chmodSync(draft, existing.mode);
    return { draft, target };
  }

  /** @param {string} path @param {string | Uint8Array} data */
  async append(path, data) {
    try {
      const file = this.#files.get(path) ?? this.#begin(path);
      this.#files.set(path, file);
      appendFileSync(file.draft, data);
    } catch (error) {
      throw cannot(`write ${path}`, error);
    }
    await setImmediate(); // A signal is handled only between turns of the event loop.
  }

  /** @returns {string[]} The paths written. */
  commit() {
    for (const [path, { draft, target }] of this.#files) {
      try {
        if (draft !== target) renameSync(draft, target);
      } catch (error) {
        throw cannot(`write ${path}`, error);
      }
    }
    return [...this.#files.keys()];
  }

  /** Removes whatever was not committed. */
  discard() {
    for (const signal of SIGNALS) process.off(signal, this.#interrupted);
    for (const { draft, target } of this.#files.values()) if (draft !== target) rmSync(draft, { force: true });
  }
}
