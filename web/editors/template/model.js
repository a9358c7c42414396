// Edits to one template's cells, markers and doors. Each alters a parsed template in place.
import { isMade, setField } from '../../config/fields.js';
import { isObject, listOf } from '../../config/parse.js';
import { STEPS } from '../../ui/sides.js';
import { sketchRows } from './made.js';

/** @typedef {string[][][]} Grid Characters by level, row and column. */
/** @typedef {{ at: number[], side: string, width?: number, type?: string, use?: string }} Door */
/** @typedef {{ x: number, y: number }} Spot */

export const FLOOR = '#';
export const OUTSIDE = '.';
const LARGEST_SIDE = 96;
/** @type {Record<string, readonly number[]>} By any name, since a config that is being typed may hold any. */
export const SIDES = STEPS;

/** @param {string | undefined} character */
const isCell = (character) => character !== undefined && character !== OUTSIDE && character !== ' ';

/**
 * A template's cells, or null if they are not written properly or are too many to paint.
 * @param {any} template
 * @returns {Grid | null}
 */
export function gridOf(template) {
  const fits = (/** @type {any} */ length) => Number.isInteger(length) && length > 0 && length <= LARGEST_SIDE;
  if (isMade(template)) {
    const rows = sketchRows(template, LARGEST_SIDE);
    return rows && [rows.map((row) => [...row])];
  }
  if (Array.isArray(template?.size)) {
    const [width, height, levels = 1] = template.size;
    if (![width, height, levels].every(fits)) return null;
    return Array.from({ length: levels }, () => Array.from({ length: height }, () => Array(width).fill(FLOOR)));
  }
  const shape = listOf(template?.shape);
  const levels = Array.isArray(shape[0]) ? shape : [shape];
  const isRow = (/** @type {unknown} */ row) => typeof row === 'string' && row.length <= LARGEST_SIDE;
  if (!levels.every((rows) => Array.isArray(rows) && fits(rows.length) && rows.every(isRow))) return null;
  const grid = levels.map((rows) => rows.map((/** @type {string} */ row) => [...row]));
  return grid.flat(2).some(isCell) ? grid : null;
}

/**
 * @param {Grid} grid
 * @param {number[]} cell
 */
export function has(grid, [x, y, z = 0]) {
  return isCell(grid[z]?.[y]?.[x]);
}

/** @param {Grid} grid */
export function cellsOf(grid) {
  const all = grid.flatMap((rows, z) => rows.flatMap((row, y) => row.map((character, x) => ({ x, y, z, character }))));
  return all.filter(({ character }) => isCell(character));
}

/** @param {Spot[]} spots At least one. */
export function boundsOf(spots) {
  const least = (/** @type {(spot: Spot) => number} */ of) => spots.reduce((low, s) => Math.min(low, of(s)), Infinity);
  const [x, y] = [least((spot) => spot.x), least((spot) => spot.y)];
  return { x, y, width: 1 - least((spot) => x - spot.x), height: 1 - least((spot) => y - spot.y) };
}

/**
 * @param {any} template
 * @returns {Door[]}
 */
export function fixedDoors(template) {
  return listOf(template.doors).filter((door) => Array.isArray(door?.at) && Object.hasOwn(SIDES, door.side));
}

/** @param {Door} door */
function doorCells({ at: [x, y, z = 0], side, width = 1 }) {
  const alongX = SIDES[side][0] === 0;
  return Array.from({ length: Math.min(width, LARGEST_SIDE) }, (_, i) => (alongX ? [x + i, y, z] : [x, y + i, z]));
}

/**
 * @param {Grid} grid
 * @param {Door} door
 */
export function isOnOuterWall(grid, door) {
  const beyond = (/** @type {number[]} */ cell) => cell.map((value, axis) => value + SIDES[door.side][axis]);
  return doorCells(door).every((cell) => has(grid, cell) && !has(grid, beyond(cell)));
}

/**
 * @param {any} template
 * @param {Grid} grid
 */
function writeGrid(template, grid) {
  const solid = grid.flat(2).every((character) => character === FLOOR);
  if (template.size && solid) {
    const levels = grid.length > 1 || template.size.length > 2 ? [grid.length] : [];
    template.size = [grid[0][0].length, grid[0].length, ...levels];
    return;
  }
  const levels = grid.map((rows) => rows.map((row) => row.join('')));
  template.shape = levels.length > 1 || Array.isArray(template.shape?.[0]) ? levels : levels[0];
  delete template.size;
  delete template.form;
}

/**
 * Writes the grid, and drops the doors and markers that it no longer has a place for.
 * @param {any} template
 * @param {Grid} grid
 */
function settle(template, grid) {
  const before = new Set(gridOf(template)?.flat(2));
  const after = new Set(grid.flat(2));
  writeGrid(template, grid);
  const lost = fixedDoors(template).filter((door) => !isOnOuterWall(grid, door));
  if (lost.length) removeDoors(template, lost);
  if (!isObject(template.legend)) return;
  for (const character of before) if (!after.has(character)) delete template.legend[character];
  if (Object.keys(template.legend).length === 0) delete template.legend;
}

/**
 * @param {any} template
 * @param {Door[]} doors
 */
function removeDoors(template, doors) {
  const kept = listOf(template.doors).filter((door) => !doors.includes(door));
  setField(template, 'doors', kept);
}

/**
 * Sets cells of one level to a character. The grid grows and shrinks to fit.
 * @param {any} template
 * @param {Spot[]} spots They may lie outside the grid.
 * @param {number} z
 * @param {string} character
 * @returns {Spot} How far the old cells moved.
 */
export function paint(template, spots, z, character) {
  const old = /** @type {Grid} */ (gridOf(template));
  const painted = new Set(spots.map(({ x, y }) => `${x},${y},${z}`));
  const kept = cellsOf(old).filter((cell) => !painted.has(`${cell.x},${cell.y},${cell.z}`));
  const cells = isCell(character) ? [...kept, ...spots] : kept;
  if (cells.length === 0 || (!isCell(character) && kept.length === cellsOf(old).length)) return { x: 0, y: 0 };

  const { x: left, y: top, width, height } = boundsOf(cells);
  const grid = old.map((rows, level) =>
    Array.from({ length: height }, (_, row) => {
      const y = top + row;
      const line = Array.from({ length: width }, (_, column) => {
        const x = left + column;
        if (painted.has(`${x},${y},${level}`) && (isCell(character) || isCell(rows[y]?.[x]))) return character;
        return rows[y]?.[x] ?? OUTSIDE;
      });
      // A row that its author left short stays short.
      const short = rows[y] && rows.some((other) => other.length !== rows[y].length);
      return short ? line.slice(0, Math.max(rows[y].length - left, line.findLastIndex(isCell) + 1)) : line;
    }),
  );
  for (const { at } of fixedDoors(template)) [at[0], at[1]] = [at[0] - left, at[1] - top];
  settle(template, grid);
  return { x: -left, y: -top };
}

/**
 * The character that stands for a marker, added to the legend if it is new.
 * @param {any} template
 * @param {string} name
 */
export function markerCharacter(template, name) {
  if (!isObject(template.legend)) template.legend = {};
  const known = Object.keys(template.legend).find((character) => template.legend[character] === name);
  const used = new Set([...Object.keys(template.legend), ...(gridOf(template)?.flat(2) ?? [])]);
  const letters = [
    ...name.replace(/[^a-z]/gi, ''),
    ...'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789',
  ];
  const character = known ?? letters.find((letter) => !used.has(letter));
  if (character) template.legend[character] = name;
  return character ?? FLOOR;
}

/**
 * The fixed door that takes up one side of a cell.
 * @param {any} template
 * @param {Door} place
 */
export function doorAt(template, place) {
  const wanted = String(doorCells(place)[0]);
  return fixedDoors(template).find((door) => door.side === place.side && doorCells(door).map(String).includes(wanted));
}

/**
 * Takes away the door that is there, or else puts this one there. Fixed doors replace "anywhere".
 * @param {any} template
 * @param {Door} door
 */
export function toggleDoor(template, door) {
  const there = doorAt(template, door);
  if (there) removeDoors(template, [there]);
  else template.doors = [...listOf(template.doors), door];
}

/**
 * Adds a level like the top one, without its markers.
 * @param {any} template
 */
export function addLevel(template) {
  const grid = /** @type {Grid} */ (gridOf(template));
  const top = grid[grid.length - 1].map((row) => row.map((character) => (isCell(character) ? FLOOR : character)));
  settle(template, [...grid, top]);
}

/** @param {any} template */
export function removeTopLevel(template) {
  const rest = /** @type {Grid} */ (gridOf(template)).slice(0, -1);
  if (cellsOf(rest).length) settle(template, rest);
}
