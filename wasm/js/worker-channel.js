// One thread, and the calls that wait for it.
import { UndercroftError } from './errors.js';
import { startThread } from './worker-host.js';

// WASM cannot be interrupted, so a cancelled call ends with its thread. It gets a moment first, as most calls
// finish sooner than a new thread starts.
const GRACE_MS = 50;

/**
 * @typedef {object} Listeners
 * @property {AbortSignal} [signal]
 * @property {(progress: any) => void} [onProgress]
 * @property {(item: any) => void} [onItem]
 *
 * @typedef {object} Call
 * @property {unknown} request
 * @property {Listeners} listeners
 * @property {(value: unknown) => void} resolve
 * @property {(reason: unknown) => void} reject
 * @property {boolean} started The thread has loaded, and is at work on it.
 * @property {boolean} abandoned Nothing more of it reaches the caller.
 *
 * @typedef {{ type: 'started' | 'progress' | 'item' | 'done' | 'failed' | 'crashed', value?: any }} Reply
 */

export class Channel {
  /** @type {Call[]} */
  #waiting = [];
  /** @type {Call | undefined} */
  #active;
  /** @type {Promise<import('./worker-host.js').Thread | void> | undefined} */
  #thread;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #deadline;
  #url;
  #wasm;

  /**
   * @param {string | URL | undefined} url
   * @param {string | Uint8Array | undefined} wasm
   */
  constructor(url, wasm) {
    this.#url = url;
    this.#wasm = wasm;
  }

  /**
   * @param {unknown} request
   * @param {Listeners} listeners
   */
  run(request, listeners) {
    const { signal } = listeners;
    return new Promise((resolve, reject) => {
      const abort = () => this.#abandon(call, signal?.reason);
      /** @param {(value: unknown) => void} settle */
      const leaving = (settle) => (/** @type {unknown} */ value) => {
        signal?.removeEventListener('abort', abort);
        settle(value);
      };
      /** @type {Call} */
      const call = {
        request,
        listeners,
        resolve: leaving(resolve),
        reject: leaving(reject),
        started: false,
        abandoned: false,
      };
      signal?.addEventListener('abort', abort);
      this.#waiting.push(call);
      this.#startNext();
    });
  }

  /** @param {string} why */
  cancel(why) {
    for (const call of [this.#active, ...this.#waiting.splice(0)]) {
      if (call) this.#abandon(call, new DOMException(why, 'AbortError'));
    }
  }

  close() {
    this.cancel('The worker was closed.');
    this.#endThread();
  }

  /**
   * @param {Call} call
   * @param {unknown} reason
   */
  #abandon(call, reason) {
    if (call.abandoned) return;
    call.abandoned = true;
    call.reject(reason);
    if (call.started) this.#setDeadline();
  }

  #setDeadline() {
    this.#deadline = setTimeout(() => this.#endThread(), GRACE_MS);
  }

  #endThread() {
    this.#thread?.then((thread) => thread?.end());
    this.#thread = undefined;
    this.#finishCall();
  }

  #finishCall() {
    clearTimeout(this.#deadline);
    this.#active = undefined;
    this.#startNext();
  }

  #startNext() {
    if (this.#active) return;
    do this.#active = this.#waiting.shift();
    while (this.#active?.abandoned);
    const call = this.#active;
    if (call) this.#thread ??= this.#startThread();
    this.#thread?.then((thread) => {
      thread?.setBusy(Boolean(call));
      if (call) thread?.post(call.request);
    });
  }

  #startThread() {
    /** @param {Reply} reply What an ended thread still had on its way is dropped. */
    const receive = (reply) => void (this.#thread === thread && this.#receive(reply));
    /** @param {unknown} value */
    const crash = (value) => receive({ type: 'crashed', value });
    /** @type {Promise<import('./worker-host.js').Thread | void>} */
    const thread = startThread(this.#url, receive, crash)
      .then((started) => {
        started.post({ wasm: this.#wasm });
        return started;
      })
      .catch(crash);
    return thread;
  }

  /** @param {Reply} reply */
  #receive({ type, value }) {
    const call = this.#active;
    if (type === 'crashed') {
      call?.reject(value);
      this.#endThread();
    } else if (type === 'done' || type === 'failed') {
      if (type === 'done') call?.resolve(value);
      else call?.reject(new UndercroftError(value));
      this.#finishCall();
    } else if (call && type === 'started') {
      call.started = true;
      if (call.abandoned) this.#setDeadline();
    } else if (call && !call.abandoned) {
      try {
        (type === 'item' ? call.listeners.onItem : call.listeners.onProgress)?.(value);
      } catch (error) {
        this.#abandon(call, error);
      }
    }
  }
}
