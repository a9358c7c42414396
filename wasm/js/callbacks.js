// The callbacks by which C code gets bytes from JavaScript. An exception may not unwind through C.
import { UndercroftError } from './errors.js';

export class Callbacks {
  /** @type {unknown} What made one of them give up, in the call in hand. */
  #failure;

  /** @param {any} module */
  constructor(module) {
    this.module = module;
  }

  /** @param {() => ArrayLike<number>} make @returns {number} Its bytes in memory from malloc, or 0. */
  answer(make) {
    try {
      const bytes = make();
      const pointer = this.module._malloc(bytes.length);
      if (pointer) this.module.HEAPU8.set(bytes, pointer);
      return pointer;
    } catch (error) {
      this.#failure = error;
      return 0;
    }
  }

  /** Adds to the core's error why a callback gave up, if one did. @param {unknown} error */
  explain(error) {
    const cause = this.#failure;
    this.#failure = undefined;
    if (!(cause instanceof Error && error instanceof Error)) return error;
    const fault = error instanceof UndercroftError && error.faults.at(-1);
    if (fault) fault.message += ` ${cause.message}`;
    return Object.assign(error, { cause, message: `${error.message} ${cause.message}` });
  }
}
