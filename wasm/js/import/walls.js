// Which cells a painting has, and which of them can be walked on.
import { flag } from './model.js';
import { LIMITS, pastLimit, Refusal } from './refusal.js';

/** @typedef {import('./model.js').Fields} Fields */
/** @typedef {import('./model.js').Layer} Layer */

const [OUTSIDE, FLOOR, WALL] = [0, 1, 2];
const AROUND = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => [x, y]));
export const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

/** @param {string} name */
export const namesWalls = (name) => /^(walls?|solids?|collisions?|colliders?|obstacles?)$/i.test(name);

/** @param {Fields | undefined} owner */
function saysItCollides(owner) {
  return ['collides', 'collision', 'solid', 'wall'].map((name) => flag(owner, name)).find((said) => said !== undefined);
}

/** A painting's cells, cropped to their bounding box. */
export class Footprint {
  left = Infinity;
  top = Infinity;

  /** @param {Layer[]} layers Those with tiles. */
  constructor(layers) {
    let [right, bottom] = [-Infinity, -Infinity];
    const tiles = layers.flatMap((layer) => layer.tiles ?? []);
    if (!tiles.length) throw new Refusal('It has no tiles.');
    for (const { x, y } of tiles) {
      [this.left, this.top] = [Math.min(this.left, x), Math.min(this.top, y)];
      [right, bottom] = [Math.max(right, x), Math.max(bottom, y)];
    }
    this.width = right - this.left + 1;
    this.height = bottom - this.top + 1;
    if (!(Math.max(this.width, this.height) <= LIMITS.roomSide)) {
      throw pastLimit(`At ${this.width} by ${this.height} tiles, it`, LIMITS.roomSide, 'along a side');
    }
    this.cells = new Uint8Array(this.width * this.height);
    for (const tile of tiles) this.cells[this.#index(tile)] = FLOOR;
  }

  /** @param {{ x: number, y: number }} placed */
  #index({ x, y }) {
    return (y - this.top) * this.width + x - this.left;
  }

  /** @param {number} index @returns {[number, number]} */
  #cell(index) {
    return [index % this.width, Math.floor(index / this.width)];
  }

  /** @param {number} x @param {number} y */
  has(x, y) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height && this.cells[y * this.width + x] !== OUTSIDE;
  }

  /** A cell as the editor counts it, for a message. @param {number} x @param {number} y */
  place(x, y) {
    return `${x + this.left}, ${y + this.top}`;
  }

  /** @param {Layer[]} layers @param {import('./numbering.js').Numbering} numbering */
  markWalls(layers, numbering) {
    for (const { fields, tiles = [], exact } of layers) {
      const [byLayer, byName] = [saysItCollides(fields), !exact && namesWalls(fields.name)];
      const verdicts = new Map();
      for (const placed of tiles) {
        if (!verdicts.has(placed.tile)) {
          const { about } = numbering.find(placed.tile);
          verdicts.set(placed.tile, saysItCollides(about) ?? byLayer ?? (Boolean(about?.objectgroup) || byName));
        }
        if (verdicts.get(placed.tile)) this.cells[this.#index(placed)] = WALL;
      }
    }
    // Where only walls are painted, as in many side views, the floor is the space between them.
    if (!this.cells.includes(FLOOR)) this.cells = this.cells.map((cell) => cell || FLOOR);
    if (this.cells.includes(WALL)) return;
    const outlined = this.cells.map((cell, index) => {
      const [x, y] = this.#cell(index);
      return cell && AROUND.some(([dx, dy]) => !this.has(x + dx, y + dy)) ? WALL : cell;
    });
    if (outlined.includes(FLOOR)) this.cells = outlined;
  }

  checkOnePiece() {
    const first = this.cells.findIndex(Boolean);
    const reached = new Set([first]);
    for (const index of reached) {
      const [x, y] = this.#cell(index);
      for (const [dx, dy] of Object.values(STEPS))
        if (this.has(x + dx, y + dy)) reached.add(index + dy * this.width + dx);
    }
    const stray = this.cells.findIndex((cell, index) => cell !== OUTSIDE && !reached.has(index));
    if (stray < 0) return;
    const [one, other] = [first, stray].map((index) => this.place(...this.#cell(index)));
    throw new Refusal(
      `A room must be one piece, but no tiles join the one at ${other} to the one at ${one}, side to side.`,
    );
  }

  /** The cell nearest to a point that is counted in cells. @param {number} x @param {number} y */
  nearest(x, y) {
    if (this.has(Math.floor(x), Math.floor(y))) return [Math.floor(x), Math.floor(y)];
    let [best, least] = [0, Infinity];
    this.cells.forEach((cell, index) => {
      const distance = ((index % this.width) + 0.5 - x) ** 2 + (Math.floor(index / this.width) + 0.5 - y) ** 2;
      if (cell && distance < least) [best, least] = [index, distance];
    });
    return this.#cell(best);
  }

  /** @param {string} signs For outside, floor and wall. */
  rows(signs) {
    return Array.from({ length: this.height }, (_, y) =>
      Array.from(this.cells.subarray(y * this.width, (y + 1) * this.width), (cell) => signs[cell]).join(''),
    );
  }
}
