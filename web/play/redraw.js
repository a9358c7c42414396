// Redraws the panel and the display without losing clicks. A click needs its press and its release on one element, and
// a walking hero would replace that element in between.

export class Redraw {
  #draw;
  #pressed = false;
  #due = false;

  /** @param {Element[]} parts @param {() => void} draw @param {AbortSignal} signal */
  constructor(parts, draw, signal) {
    this.#draw = () => signal.aborted || draw();
    for (const part of parts) part.addEventListener('pointerdown', () => (this.#pressed = true), { signal });
    // The click comes just after the release.
    for (const type of ['pointerup', 'pointercancel', 'contextmenu']) {
      addEventListener(type, () => setTimeout(() => this.release()), { signal });
    }
  }

  /** Draws now, or once the pointer is up. */
  request() {
    this.#due = this.#pressed;
    if (!this.#pressed) this.#draw();
  }

  release() {
    this.#pressed = false;
    if (this.#due) this.request();
  }
}
