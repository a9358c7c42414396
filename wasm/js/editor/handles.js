// The plus signs around a selected room. Pressing one adds a room there, and dragging it to another room joins the two.
import { add, addition } from './commands.js';
import { h, icon } from './dom.js';
import { STEPS, toPixels, wallsOf } from './geometry.js';

/** @import { Desk } from './desk.js' */
/** @typedef {{ side: string, at: number[], door?: number }} Wall */

/** The cells, outward and sideways, that must be bare beyond a wall for it to get a handle. */
const CLEAR_CELLS = [1, 2, 3].flatMap((out) => (out > 1 ? [-1, 0, 1] : [0]).map((aside) => [out, aside]));
/** In CSS pixels: from the wall to a handle's middle, and the least between two handles. */
const [STANDOFF, APART] = [19, 30];

/**
 * A point that lies some cells out from the middle of a wall's cell.
 * @param {Wall} wall
 * @param {number} out
 */
export const beyond = ({ side, at }, out, aside = 0) =>
  STEPS[side].map((step, axis) => at[axis] + 0.5 + (step ? step * out : aside));

/**
 * The unused doors of a room that has fixed ones, or else the middle of the bare stretch of each side.
 * @param {Desk} desk
 * @returns {Wall[]}
 */
function sitesOf({ dungeon, rooms: [room], view }) {
  const isBare = (/** @type {Wall} */ wall) =>
    CLEAR_CELLS.every(([out, aside]) => !view.targetAt(toPixels(view, beyond(wall, out, aside))));
  const unused = dungeon.sealed.flatMap(({ room: owner, side, at }, door) =>
    owner === room ? { side, at, door } : [],
  );
  const used = dungeon.links.flatMap(({ a, b, doors }) => (a === room ? doors[0] : b === room ? doors[1] : []));
  if (unused.length || used.some(({ socket }) => socket !== undefined))
    return unused.filter((wall) => STEPS[wall.side] && wall.at[2] === view.level && isBare(wall));
  const walls = wallsOf(dungeon.rooms[room], view.level);
  return Object.entries(STEPS).flatMap(([side, [dx, dy]]) => {
    const reach = (/** @type {Wall} */ { at }) => at[0] * dx + at[1] * dy;
    const bare = walls.filter((wall) => wall.side === side && isBare(wall));
    const furthest = Math.max(...bare.map(reach));
    const outer = bare.filter((wall) => reach(wall) === furthest).sort((p, q) => p.at[0] + p.at[1] - q.at[0] - q.at[1]);
    return outer[outer.length >> 1] ?? [];
  });
}

/** @param {Wall} wall */
const siteAt = ({ side, at, door }) => (door === undefined ? { side, at } : { door });

/**
 * @param {Desk} desk
 * @param {Wall} wall
 */
export const addAt = (desk, wall) => add(desk, siteAt(wall));

/**
 * Where it is quick to ask, only the walls at which the core finds space for a room.
 * @param {Desk} desk
 */
const usableWalls = (desk) =>
  sitesOf(desk).filter((wall) => !desk.isSmall || desk.attempt([addition(desk, siteAt(wall))]).dungeon);

export class Handles {
  element = h('div', { class: 'handles' });
  /** @type {Map<EventTarget, Wall>} */
  walls = new Map();
  /** @type {unknown[]} What the handles were made for. */
  #made = [];

  /** @param {Desk} desk */
  draw(desk) {
    const { view, dungeon, rooms } = desk;
    const wanted = rooms.length === 1 && !desk.question && !desk.ghost && !desk.trial;
    const now = wanted ? [dungeon, rooms[0], view.level] : [];
    if (now.length !== this.#made.length || now.some((part, i) => part !== this.#made[i])) {
      this.#made = now;
      this.#make(desk, wanted ? usableWalls(desk) : []);
    }
    /** @type {{ x: number, y: number }[]} */
    const placed = [];
    for (const [handle, wall] of /** @type {Map<HTMLElement, Wall>} */ (this.walls)) {
      const at = toPixels(view, beyond(wall, 0.5 + STANDOFF / view.camera.scale));
      // On a small map, a handle would hide a room or another handle.
      handle.hidden = Boolean(view.targetAt(at)) || placed.some(({ x, y }) => Math.hypot(x - at.x, y - at.y) < APART);
      handle.style.translate = `${at.x}px ${at.y}px`;
      if (!handle.hidden) placed.push(at);
    }
  }

  /**
   * @param {Desk} desk
   * @param {Wall[]} walls
   */
  #make(desk, walls) {
    if (this.element.matches(':focus-within')) desk.view.canvas.focus({ preventScroll: true });
    const handleOf = (/** @type {Wall} */ wall) => {
      const label = `Add a room to the ${wall.side}`;
      // A pointer's press is followed in pointer.js, since it may become a drag.
      const onclick = (/** @type {MouseEvent} */ { detail }) => detail || addAt(desk, wall);
      return h(
        'button',
        { 'aria-label': label, title: `${label}, or drag to a room to join it`, onclick },
        icon('plus'),
      );
    };
    const handles = walls.map(handleOf);
    this.walls = new Map(handles.map((handle, i) => [handle, walls[i]]));
    this.element.replaceChildren(...handles);
  }
}
