// Keeps a fight in sight. The view follows only the hero, so a foe could be off its edge or under a button.

/** @import { Cell, View } from './types.js' */
/** @import { Foe } from './foes.js' */

const LEAST_CELL_PIXELS = 8;
const ZOOM_STEP = 0.85;
/** In cells: room for a foe's figure, and for the camera to drift after the hero. */
const MARGIN = 1.5;
const CORNERS = [
  [-1, -1],
  [1, -1],
  [-1, 1],
  [1, 1],
];

export class FightCamera {
  #view;
  #canvas;
  /** The scale to go back to after the fight. @type {number | null} */
  #usualScale = null;

  /** @param {View} view @param {Element} canvas */
  constructor(view, canvas) {
    this.#view = view;
    this.#canvas = canvas;
  }

  /** @param {Cell} hero @param {Foe[]} foes */
  frame(hero, foes) {
    const view = this.#view;
    if (!foes.length && this.#usualScale) view.centre(hero, this.#usualScale);
    if (!foes.length) this.#usualScale = null;
    const allShow = () => foes.every(({ at }) => this.#shows(at));
    if (allShow()) return;
    const before = view.camera.scale;
    for (let scale = before; scale >= LEAST_CELL_PIXELS; scale *= ZOOM_STEP) {
      view.centre(hero, scale);
      if (!allShow()) continue;
      if (scale < before) this.#usualScale ??= before;
      return;
    }
    view.centre(hero, before); // no scale helps, so something lies over the map
  }

  /** @param {Cell} cell */
  #shows(cell) {
    const place = this.#view.locate({ cell });
    if (!place) return true;
    const { left, top } = this.#canvas.getBoundingClientRect();
    const reach = MARGIN * this.#view.camera.scale;
    return CORNERS.every(
      ([x, y]) => document.elementFromPoint(left + place.x + x * reach, top + place.y + y * reach) === this.#canvas,
    );
  }
}
