// A config's `layout.frame`, and the mask that lies over it.
import { setField } from './fields.js';
import { listOf } from './parse.js';

/** @typedef {{ x: number, y: number, z: number, width: number, height: number, levels: number }} Frame */
/** @typedef {string[][]} Sheet One level of a mask: characters by row and column. */

export const OPEN = '#';
export const EMPTY = '.';
/** The core's limits for a frame with a mask. */
const LARGEST = { side: 4096, cells: 2 ** 20 };

/** @param {string | undefined} character */
export const isEmpty = (character) => character === undefined || character === EMPTY || character === ' ';

/**
 * @param {any} config
 * @returns {Frame | null} Null if it has none that is written properly.
 */
export function frameOf(config) {
  const box = listOf(config?.layout?.frame);
  const [x, y, z, width, height, levels] = box;
  const proper = box.length === 6 && box.every(Number.isInteger) && Math.min(width, height, levels) > 0;
  return proper ? { x, y, z, width, height, levels } : null;
}

/** @param {Frame} frame */
export function canMask({ width, height, levels }) {
  return Math.max(width, height) <= LARGEST.side && width * height * levels <= LARGEST.cells;
}

/** @param {any} layout */
export const hasMaskByLevel = (layout) => Array.isArray(layout.mask?.[0]);

/**
 * One level of the mask, filled out to the frame.
 * @param {any} layout
 * @param {Frame} frame
 * @param {number} level From the frame's lowest.
 * @returns {Sheet}
 */
export function sheetOf(layout, { width, height }, level) {
  const rows = listOf(hasMaskByLevel(layout) ? layout.mask[level] : layout.mask);
  const missing = layout.mask === undefined ? OPEN : EMPTY;
  return Array.from({ length: height }, (_, y) => {
    const row = typeof rows[y] === 'string' ? [...rows[y]] : [];
    return Array.from({ length: width }, (_, x) => row[x] ?? missing);
  });
}

/**
 * Writes one list of rows where all levels are alike, and no mask where it would keep nothing empty.
 * @param {any} layout
 * @param {Sheet[]} sheets
 */
export function writeMask(layout, sheets) {
  const levels = sheets.map((sheet) => sheet.map((row) => row.join('')));
  const alike = levels.every((rows) => rows.every((row, y) => row === levels[0][y]));
  const needed = sheets.some((sheet) => sheet.some((row) => row.some(isEmpty)));
  setField(layout, 'mask', needed ? (alike ? levels[0] : levels) : undefined);
}

/**
 * The mask is cut to the new frame, or gains open cells. A new level is like the one below it.
 * @param {any} config
 * @param {Frame} frame
 */
export function setFrame(config, frame) {
  const [old, { layout }] = [frameOf(config), config];
  const { x, y, z, width, height, levels } = frame;
  layout.frame = [x, y, z, width, height, levels];
  if (!old || layout.mask === undefined || !canMask(old) || !canMask(frame)) return;
  if (old.width === width && old.height === height && old.levels === levels) return;
  const sheets = Array.from({ length: levels }, (_, level) => {
    const before = sheetOf(layout, old, Math.min(level, old.levels - 1));
    return sheetOf({}, frame, level).map((row, y) => row.map((open, x) => before[y]?.[x] ?? open));
  });
  writeMask(layout, sheets);
}
