// Keeps the most recently used C objects alive and frees the rest, so that callers never free anything. An evicted
// object is made again when it is next used. Finalizers would not do, as they don't run inside a synchronous loop.

/**
 * @typedef {object} CachedObject
 * @property {() => number} create Makes the C object, at first and after each eviction.
 * @property {(pointer: number) => void} destroy Saves what `create` will need, and frees the C object.
 * @property {number} size Its rough cost, such as the length of its text.
 */

export class ObjectCache {
  /** @type {Map<CachedObject, { pointer: number, users: number, size: number }>} Least recently used first. */
  #alive = new Map();
  #size = 0;
  #mostCount;
  #mostSize;

  /**
   * @param {number} mostCount
   * @param {number} mostSize The most that all sizes may add up to. The newest object stays even if it is larger.
   */
  constructor(mostCount, mostSize) {
    this.#mostCount = mostCount;
    this.#mostSize = mostSize;
  }

  /**
   * Runs `action` on the C object, which is not evicted meanwhile.
   * @template T
   * @param {CachedObject} cached
   * @param {(pointer: number) => T} action
   * @returns {T}
   */
  use(cached, action) {
    let entry = this.#alive.get(cached);
    if (!entry) {
      this.#makeRoom(cached.size);
      entry = { pointer: cached.create(), users: 0, size: cached.size };
      this.#size += entry.size;
    }
    this.#alive.delete(cached);
    this.#alive.set(cached, entry);
    entry.users++;
    try {
      return action(entry.pointer);
    } finally {
      entry.users--;
    }
  }

  /** @param {number} size */
  #makeRoom(size) {
    for (const [cached, entry] of this.#alive) {
      if (this.#alive.size < this.#mostCount && this.#size + size <= this.#mostSize) return;
      if (entry.users) continue;
      cached.destroy(entry.pointer);
      this.#alive.delete(cached);
      this.#size -= entry.size;
    }
  }
}
