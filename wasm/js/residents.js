// Why nothing needs freeing. Finalizers don't run inside a synchronous loop, so they can't keep memory flat. Instead
// only the most recently used C objects stay alive, and the owner of an evicted one makes it again when next used.

/**
 * @typedef {object} Resident
 * @property {() => number} create Makes the C object, at first and after each eviction.
 * @property {(pointer: number) => void} destroy Saves what `create` will need, and frees the C object.
 * @property {number} size Its rough cost, such as the length of its text.
 */

export class Residents {
  /** @type {Map<Resident, { pointer: number, users: number, size: number }>} Least recently used first. */
  #alive = new Map();
  #size = 0;
  #mostCount;
  #mostSize;

  /**
   * @param {number} mostCount
   * @param {number} mostSize Over all residents, though the newest always stays.
   */
  constructor(mostCount, mostSize) {
    this.#mostCount = mostCount;
    this.#mostSize = mostSize;
  }

  /**
   * Runs `action` on the resident's C object, which is not evicted meanwhile.
   * @template T
   * @param {Resident} resident
   * @param {(pointer: number) => T} action
   * @returns {T}
   */
  use(resident, action) {
    let entry = this.#alive.get(resident);
    if (!entry) {
      this.#makeRoom(resident.size);
      entry = { pointer: resident.create(), users: 0, size: resident.size };
      this.#size += entry.size;
    }
    this.#alive.delete(resident);
    this.#alive.set(resident, entry);
    entry.users++;
    try {
      return action(entry.pointer);
    } finally {
      entry.users--;
    }
  }

  /** @param {number} size */
  #makeRoom(size) {
    for (const [resident, entry] of this.#alive) {
      if (this.#alive.size < this.#mostCount && this.#size + size <= this.#mostSize) return;
      if (entry.users) continue;
      resident.destroy(entry.pointer);
      this.#alive.delete(resident);
      this.#size -= entry.size;
    }
  }
}
