// The ground under the hero's feet: which steps walls allow, and routes made of such steps.
import { STEPS } from '../ui/sides.js';

/** @import { Cell, Door, Dungeon, Run, Undercroft } from './types.js' */

/** @typedef {keyof typeof STEPS} Side */
/**
 * @typedef {object} Step
 * @property {Side} side
 * @property {Cell} to
 * @property {number | null} room The room that `to` is in.
 * @property {number | null} link The link whose door or corridor the step goes through.
 * @property {number | null} leaves The room that the step starts in.
 * @property {boolean} doorway Whether it goes through a door or takes stairs.
 */

export const SIDES = /** @type {Side[]} */ (Object.keys(STEPS));

/** Tiles are made a patch at a time, since all those of a huge dungeon would not fit in memory. */
const PATCH = 128;
const MOST_SEARCHED = 30000;

/** @param {Cell} cell @param {Side} side @returns {Cell} */
export const beside = ([x, y, z], side) => [x + STEPS[side][0], y + STEPS[side][1], z + STEPS[side][2]];
/** @param {Cell} a @param {Cell} b */
export const distance = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) + Math.abs(a[2] - b[2]);
/** @param {Cell} a @param {Cell} b */
export const same = (a, b) => distance(a, b) === 0;

/** @param {Door} door @returns {Cell[]} */
export function doorCells({ at: [x, y, z], side, width }) {
  const runsSouth = side === 'east' || side === 'west';
  return Array.from({ length: width }, (_, i) => (runsSouth ? [x, y + i, z] : [x + i, y, z]));
}

/** @param {Cell} a @param {Cell} b The same for both directions. */
const edgeName = (a, b) => `${a[0] + b[0]},${a[1] + b[1]},${a[2] + b[2]}`;

export class Terrain {
  #undercroft;
  #run;
  #text;
  /** @type {Map<string, ReturnType<Undercroft['tiles']>>} */
  #patches = new Map();
  /** @type {Map<string, number>} */
  #doors = new Map();

  /** @param {Undercroft} undercroft @param {Run} run @param {Dungeon} dungeon */
  constructor(undercroft, run, dungeon) {
    this.#undercroft = undercroft;
    this.#run = run;
    this.#text = JSON.stringify(dungeon);
    dungeon.links.forEach((link, index) => {
      for (const door of link.doors) {
        for (const cell of doorCells(door)) this.#doors.set(edgeName(cell, beside(cell, door.side)), index);
      }
    });
  }

  /** The tile in the middle of a cell, or on one of its edges. @param {Cell} cell */
  #tile([x, y, z], east = 0, south = 0) {
    const [left, top] = [Math.floor(x / PATCH) * PATCH, Math.floor(y / PATCH) * PATCH];
    const name = `${left},${top},${z}`;
    const patch =
      this.#patches.get(name) ??
      this.#undercroft.tiles(this.#text, { scale: 2, area: [left, top, z, PATCH, PATCH, 1] });
    this.#patches.set(name, patch);
    return patch.palette[patch.data[(2 * (y - top) + 1 + south) * patch.width + 2 * (x - left) + 1 + east]];
  }

  /** @param {Cell} cell */
  canStand(cell) {
    const tile = this.#tile(cell);
    return tile.walkable || tile.kind === 'stairs';
  }

  /** @param {Cell} from @param {Side} side @returns {Step | null} Null for a wall. */
  step(from, side) {
    const to = beside(from, side);
    const vertical = side === 'up' || side === 'down';
    const edge = vertical ? this.#tile(from) : this.#tile(from, STEPS[side][0], STEPS[side][1]);
    const passage = vertical ? edge[side] : edge.door;
    if ((!passage && (vertical || !edge.walkable)) || !this.canStand(to)) return null;
    const link = this.#doors.get(edgeName(from, to)) ?? this.#run.linkAt(to);
    return { side, to, room: this.#run.roomAt(to), leaves: this.#run.roomAt(from), link, doorway: Boolean(passage) };
  }

  /**
   * Visits cells in order of walking distance, until `visit` returns true.
   * @param {Cell} from
   * @param {(step: Step, room: number) => boolean} allows `room` is the last room on the way there.
   * @param {(cell: Cell, route: () => Step[]) => boolean | void} visit
   */
  explore(from, allows, visit) {
    /** @typedef {{ cell: Cell, room: number, step?: Step, before?: Place }} Place */
    /** @type {Place[]} */
    const places = [{ cell: from, room: this.#run.currentRoom() ?? this.#run.dungeon.start }];
    const reached = new Set([String(from)]);
    /** @param {Place} last */
    const routeTo = (last) => {
      const steps = [];
      for (let place = last; place.step && place.before; place = place.before) steps.push(place.step);
      return steps.reverse();
    };
    for (const place of places) {
      if (visit(place.cell, () => routeTo(place)) || places.length > MOST_SEARCHED) return;
      for (const side of SIDES) {
        const step = reached.has(String(beside(place.cell, side))) ? null : this.step(place.cell, side);
        if (!step || !allows(step, place.room)) continue;
        reached.add(String(step.to));
        places.push({ cell: step.to, room: step.room ?? place.room, step, before: place });
      }
    }
  }

  /**
   * The shortest route to the cell with the least `cost`. A cost of 0 ends the search.
   * @param {Cell} from
   * @param {(step: Step, room: number) => boolean} allows
   * @param {(cell: Cell) => number} cost
   */
  route(from, allows, cost) {
    let least = Infinity;
    /** @type {() => Step[]} */
    let best = () => [];
    this.explore(from, allows, (cell, route) => {
      const value = cost(cell);
      if (value < least) [least, best] = [value, route];
      return value === 0;
    });
    return best();
  }

  /** The cells of a room that can be walked to from one of them, nearest first. @param {number} room @param {Cell} from */
  floor(room, from) {
    /** @type {Cell[]} */
    const cells = [];
    this.explore(
      from,
      (step) => step.room === room,
      (cell) => void cells.push(cell),
    );
    return cells;
  }

  /** The sides by which a room's floor can be left. @param {number} room @param {Cell} from */
  edgesOf(room, from) {
    return this.floor(room, from)
      .flatMap((at) => SIDES.map((side) => ({ at, side })))
      .filter(({ at, side }) => this.#run.roomAt(beside(at, side)) !== room);
  }
}
