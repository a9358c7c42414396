// Shows what a drop would give, as fully as there is time for in a frame.

/** @import { Desk, Edits, Outcome } from './desk.js' */

/** Work that takes longer than the first would cost frames, and waits until the pointer has rested for the second. */
const [QUICK_MS, REST_MS] = [15, 120];

/** How long some work takes: the quicker of its last two runs, as one slow run may be chance. */
class Cost {
  #latest;

  /** @param {number} guess */
  constructor(guess) {
    this.#latest = [guess, guess];
  }

  get ms() {
    return Math.min(...this.#latest);
  }

  /** @param {() => void} work */
  measure(work) {
    const began = performance.now();
    work();
    this.#latest = [this.#latest[1], performance.now() - began];
  }
}

/** @type {WeakMap<Desk, { edit: Cost, drawing: Cost }>} Kept from one drag to the next. */
const costs = new WeakMap();

/** Tries an edit for each place that the pointer comes to, at most one in a frame. */
export class Trials {
  #desk;
  #costs;
  #place = '';
  #since = 0;
  #isDrawn = true;
  /** @type {Outcome | null | undefined} Undefined until this place has been tried. */
  outcome = null;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#costs = costs.get(desk) ?? { edit: new Cost(0), drawing: new Cost(desk.isSmall ? 0 : Infinity) };
    costs.set(desk, this.#costs);
  }

  /** @param {Edits | null} edits Null where a drop would change nothing. */
  follow(edits) {
    const [desk, { edit, drawing }] = [this.#desk, this.#costs];
    const [place, now] = [edits ? JSON.stringify(edits) : '', performance.now()];
    if (place !== this.#place) [this.#place, this.#since, this.outcome, this.#isDrawn] = [place, now, undefined, false];
    const hasRested = now - this.#since >= REST_MS;
    const tries = this.outcome === undefined && (hasRested || desk.isSmall || edit.ms <= QUICK_MS);
    if (tries) this.#try(edits);
    const draws = hasRested || (tries && edit.ms + drawing.ms <= QUICK_MS);
    if (draws && !this.#isDrawn) this.#draw();
    else if (tries) desk.preview(this.outcome ?? null, { roughly: true });
    else desk.tell('move');
  }

  /** @param {Edits | null} edits */
  #try(edits) {
    if (edits) this.#costs.edit.measure(() => (this.outcome = this.#desk.attempt(edits)));
    else this.outcome = null;
  }

  #draw() {
    const [desk, outcome = null] = [this.#desk, this.outcome];
    this.#isDrawn = true;
    if (!outcome?.dungeon) return desk.preview(outcome);
    this.#costs.drawing.measure(() => {
      desk.preview(outcome);
      desk.view.draw();
    });
  }
}
