// Calls into a WASM module. wasm/bridge/bridge.h is the other half.
import { UndercroftError } from './errors.js';

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const MOST_INPUT_BYTES = 2 ** 30;

const outOfMemory = () => new UndercroftError({ code: 'limit', message: 'Out of memory: this input is too large.' });

export class Bridge {
  /** @param {any} module An Emscripten module that was linked with the bridge. */
  constructor(module) {
    this.module = module;
  }

  /**
   * Calls an export, and throws its error if it returns 0. Text and bytes are passed as pointer and size.
   * @param {string} name
   * @param {...(number | boolean | string | Uint8Array)} values
   * @returns {number}
   */
  call(name, ...values) {
    const { module } = this;
    /** @type {number[]} */
    const copies = [];
    /** @type {number[]} */
    const numbers = [];
    try {
      for (const value of values) {
        if (typeof value === 'number' || typeof value === 'boolean') {
          numbers.push(Number(value));
          continue;
        }
        const bytes = typeof value === 'string' ? encoder.encode(value) : value;
        const pointer = bytes.length > MOST_INPUT_BYTES ? 0 : module._malloc(bytes.length + 1);
        if (!pointer) throw outOfMemory();
        copies.push(pointer);
        module.HEAPU8.set(bytes, pointer);
        module.HEAPU8[pointer + bytes.length] = 0;
        numbers.push(pointer, bytes.length);
      }
      const result = module[`_${name}`](...numbers);
      if (!result) throw module._uc_reply_size() ? new UndercroftError(this.json()) : outOfMemory();
      return result;
    } finally {
      for (const pointer of copies) module._free(pointer);
    }
  }

  /**
   * Lends the last call's reply to `read`, which must not keep it, and then frees it.
   * @template T
   * @param {(bytes: Uint8Array) => T} read
   * @returns {T}
   */
  reply(read) {
    const { module } = this;
    const pointer = module._uc_reply_data();
    try {
      return read(module.HEAPU8.subarray(pointer, pointer + module._uc_reply_size()));
    } finally {
      module._uc_reply_clear();
    }
  }

  /** @returns {Uint8Array} A copy of the reply. */
  bytes() {
    return this.reply((bytes) => bytes.slice());
  }

  /** @returns {string} The reply as text. */
  text() {
    return this.reply((bytes) => decoder.decode(bytes));
  }

  /** @returns {any} The reply, parsed. */
  json() {
    return JSON.parse(this.text());
  }
}
