// Files that take their names only when all of them are whole.
//
// A signal's handler can't run during a search, so none is set until the last dungeon is made. Until then the data
// waits in a file that has no name, which the system removes however the process ends.
import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { cannot, Failure } from './failure.js';

const SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);

/**
 * @typedef {object} PendingFile
 * @property {string} target
 * @property {string} [draft] Its name until all are whole. A device or a pipe has none, and is written at once.
 * @property {number} [mode] Of the file that it replaces.
 */

/** @param {fs.Stats} file @param {fs.Stats} [other] */
function isSameFile(file, other) {
  return file.ino === other?.ino && file.dev === other.dev;
}

/** @param {string} path */
const spareNameBeside = (path) => join(dirname(path), `.undercroft-${randomUUID()}`);

/** Lets pending signal handlers run. They run once in each turn of the event loop, perhaps already in this one. */
async function hearSignals() {
  await setImmediate();
  await setImmediate();
}

/** @param {string} path @param {() => void} action */
function writing(path, action) {
  try {
    action();
  } catch (error) {
    throw cannot(`write ${path}`, error);
  }
}

export class PendingFiles {
  /** @type {Map<string, PendingFile>} */
  #files = new Map();
  /** @type {{ path: string, draft: string, size: number }[]} What the spool holds, in order. */
  #parts = [];
  #spool = -1;
  #inputs;

  /** @param {(fs.Stats | undefined)[]} [inputs] The files that the command reads, which must not be replaced. */
  constructor(inputs = []) {
    this.#inputs = inputs;
  }

  #interrupted = (/** @type {NodeJS.Signals} */ signal) => {
    this.discard();
    process.kill(process.pid, signal);
  };

  /** @param {string} path @returns {PendingFile} */
  #begin(path) {
    const existing = fs.statSync(path, { throwIfNoEntry: false });
    if (existing?.isFile() && this.#inputs.some((input) => isSameFile(existing, input)))
      throw new Failure('it is the input file');
    // A device, a pipe or whatever standard output leads to is added to, not replaced.
    if (existing && (!existing.isFile() || isSameFile(existing, fs.fstatSync(1)))) return { target: path };
    const target = existing ? fs.realpathSync(path) : path;
    if (existing) fs.accessSync(target, fs.constants.W_OK);
    if (this.#spool < 0) {
      const name = spareNameBeside(target);
      this.#spool = fs.openSync(name, 'wx+', 0o600);
      fs.unlinkSync(name);
    }
    return { target, draft: spareNameBeside(target), mode: existing?.mode };
  }

  /** @param {string} path @param {string | Uint8Array} data */
  append(path, data) {
    writing(path, () => {
      const file = this.#files.get(path) ?? this.#begin(path);
      this.#files.set(path, file);
      fs.appendFileSync(file.draft ? this.#spool : file.target, data);
      if (file.draft) this.#parts.push({ path, draft: file.draft, size: Buffer.byteLength(data) });
    });
  }

  async #writeDrafts() {
    let position = 0;
    for (const { path, draft, size } of this.#parts) {
      writing(path, () => {
        const bytes = Buffer.allocUnsafe(size);
        if (fs.readSync(this.#spool, bytes, 0, size, position) < size) throw new Failure('it was cut short');
        fs.appendFileSync(draft, bytes, { mode: this.#files.get(path)?.mode });
      });
      position += size;
      await hearSignals();
    }
  }

  /** @returns {Promise<string[]>} The paths written. */
  async commit() {
    for (const signal of SIGNALS) process.once(signal, this.#interrupted);
    await this.#writeDrafts();
    for (const [path, { draft, target, mode }] of this.#files) {
      writing(path, () => {
        if (draft && mode !== undefined) fs.chmodSync(draft, mode);
        if (draft) fs.renameSync(draft, target);
      });
    }
    return [...this.#files.keys()];
  }

  /** Removes whatever was not committed. */
  discard() {
    for (const signal of SIGNALS) process.off(signal, this.#interrupted);
    for (const { draft } of this.#files.values()) if (draft) fs.rmSync(draft, { force: true });
    if (this.#spool >= 0) fs.closeSync(this.#spool);
    this.#spool = -1;
  }
}
