// Redraws the panel and the display without losing clicks. A click needs its press and its release on one element, and
// a walking hero would replace that element in between.

import { fill } from '../ui/dom.js';

/** @import { Child } from '../ui/dom.js' */

export class Redraw {
  /** What waits to be drawn while a pointer is down. @type {Map<Element, Child[]> | null} */
  #held = null;

  /** @param {Element[]} parents @param {AbortSignal} signal */
  constructor(parents, signal) {
    for (const parent of parents) parent.addEventListener('pointerdown', () => (this.#held ??= new Map()), { signal });
    // The click comes just after the release.
    for (const type of ['pointerup', 'pointercancel', 'contextmenu']) {
      addEventListener(type, () => setTimeout(() => this.release()), { signal });
    }
  }

  /** @param {Element} parent @param {Child[]} children */
  fill(parent, children) {
    if (this.#held) this.#held.set(parent, children);
    else fill(parent, children);
  }

  release() {
    const held = this.#held ?? [];
    this.#held = null;
    for (const [parent, children] of held) fill(parent, children);
  }
}
