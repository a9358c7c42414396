// Reads the points and the world's scale that a game passes in.
import { UndercroftError } from './errors.js';

/**
 * @typedef {[number, number, number]} Triple
 * @typedef {ArrayLike<number>} Point `[x, y, z]`, or `[x, y]` for a z of 0.
 *
 * @typedef {object} World Where the grid lies in a game's world, whose axes are the grid's.
 * @property {number | Point} [cellSize] For all three axes, or for each. A negative size turns an axis round.
 * @property {Point} [origin] The north-west corner of the floor of cell 0, 0, 0.
 */

/** @param {string} message */
const invalid = (message) => new UndercroftError({ code: 'invalid', message });
/** @param {number} value */
const isCoordinate = (value) => Number.isInteger(value) && value === (value | 0);

/**
 * @param {Point} point
 * @param {(value: number) => boolean} isValid
 * @param {string} rule
 * @returns {Triple}
 */
function triple(point, isValid, rule, third = 0) {
  if ((point?.length !== 2 && point?.length !== 3) || !Array.from(point).every(isValid)) throw invalid(rule);
  return [point[0], point[1], point[2] ?? third];
}

/** @param {Point} cell */
export const asCell = (cell) =>
  triple(cell, isCoordinate, 'A cell must be [x, y] or [x, y, z], in whole numbers of 32 bits.');
/** @param {Point} position */
export const asPosition = (position, what = 'A position') =>
  triple(position, Number.isFinite, `${what} must be [x, y] or [x, y, z], in finite numbers.`);

/**
 * @param {World} world
 * @returns {number[]} The cell's size, then the origin.
 */
export function worldNumbers(world) {
  if (typeof world !== 'object' || !world) throw invalid('The world must be an object: { cellSize, origin }.');
  const { cellSize = 1, origin = [0, 0, 0], ...rest } = world;
  const [unknown] = Object.keys(rest);
  if (unknown) throw invalid(`Unknown option "${unknown}". A world has "cellSize" and "origin".`);
  const sizes = triple(
    typeof cellSize === 'number' ? [cellSize, cellSize, cellSize] : cellSize,
    (size) => Number.isFinite(size) && size !== 0,
    '"cellSize" must be a number other than 0, or a list of two or three such.',
    1,
  );
  return [...sizes, ...asPosition(origin, '"origin"')];
}
