// Cells, walls and pixels, for what the editor draws and for what a pointer is on.

/** @import { Dungeon } from '../types.js' */
/** @import { View } from '../view.js' */
/** @typedef {{ boxes: readonly number[][] }} Floor A room, or a corridor. */
/** @typedef {{ x: number, y: number }} Point In CSS pixels from the canvas's corner. */

/** @type {Record<string, number[]>} */
export const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

/**
 * @param {readonly number[][]} boxes
 * @param {number[]} cell
 */
const holds = (boxes, [x, y, z]) =>
  boxes.some((box) => [x, y, z].every((at, axis) => at >= box[axis] && at < box[axis] + box[axis + 3]));

/**
 * @param {Dungeon} dungeon
 * @param {number[]} cell
 * @returns {number | null}
 */
export function roomAt({ rooms }, cell) {
  const room = rooms.findIndex(({ boxes }) => holds(boxes, cell));
  return room < 0 ? null : room;
}

/**
 * A point in cells, with fractions, on the level that shows.
 * @param {View} view
 * @param {Point} point
 */
export function toCells(view, { x, y }) {
  const corner = toPixels(view, [0, 0]);
  const { scale } = view.camera;
  return [(x - corner.x) / scale, (y - corner.y) / scale, view.level];
}

/**
 * @param {View} view
 * @param {number[]} point In cells, with fractions.
 */
export const toPixels = (view, [x, y]) => /** @type {Point} */ (view.locate({ cell: [x - 0.5, y - 0.5] }));

/**
 * Each cell of a room on a level that has a wall, once for each such side.
 * @param {Floor} room
 * @param {number} level
 */
export function wallsOf({ boxes }, level) {
  const here = boxes.filter(([, , z, , , levels]) => level >= z && level < z + levels);
  return here.flatMap(([left, top, , width, height]) =>
    Object.entries(STEPS).flatMap(([side, [dx, dy]]) => {
      const [x, y] = [dx > 0 ? left + width - 1 : left, dy > 0 ? top + height - 1 : top];
      return Array.from({ length: dx ? height : width }, (_, i) => (dx ? [x, y + i, level] : [x + i, y, level]))
        .filter((at) => !holds(here, [at[0] + dx, at[1] + dy, level]))
        .map((at) => ({ side, at }));
    }),
  );
}

/** @type {WeakMap<Floor, { level: number, floor: string, walls: string }>} */
const shapes = new WeakMap();

/**
 * A room's floor and walls on a level, as SVG paths in cells.
 * @param {Floor} room
 * @param {number} level
 */
export function shapeOf(room, level) {
  const known = shapes.get(room);
  if (known?.level === level) return known;
  const floor = room.boxes.map(([x, y, z, w, h, levels]) =>
    level >= z && level < z + levels ? `M${x} ${y}h${w}v${h}h${-w}z` : '',
  );
  const walls = wallsOf(room, level).map(
    ({ side, at: [x, y] }) =>
      `M${x + Number(side === 'east')} ${y + Number(side === 'south')}${STEPS[side][0] ? 'v' : 'h'}1`,
  );
  const shape = { level, floor: floor.join(''), walls: walls.join('') };
  shapes.set(room, shape);
  return shape;
}
