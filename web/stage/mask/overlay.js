// The frame and its mask, drawn over the map in units of one cell.
import { canMask, isEmpty, sheetOf } from '../../config/frame.js';
import { h, svg } from '../../ui/dom.js';
import { layout } from '../views.js';

/** @import { Frame, Sheet } from '../../config/frame.js' */

const HATCH_PIXELS = 7;
/** The share of the canvas that a fitted frame takes. */
const FITTED = 0.89;

const hatch = svg(
  'pattern',
  { id: 'mask-hatch', width: 1, height: 1, patternUnits: 'userSpaceOnUse' },
  svg('rect', { width: 1, height: 1 }),
  svg('rect', { width: 0.2, height: 1 }),
);
const outline = svg('path', { class: 'mask-frame' });
const empty = svg('path', { class: 'mask-empty' });
export const ghost = svg('path', { class: 'plan-ghost' });
export const drawnSheet = svg('svg', { 'aria-hidden': true }, hatch, empty, outline, ghost);
export const overlay = h('div', { id: 'mask', hidden: true }, drawnSheet);

/** @type {(x: number, y: number, width: number, height: number) => string} */
export const boxPath = (x, y, width, height) => `M${x} ${y}h${width}v${height}h${-width}z`;

/**
 * @param {Sheet} sheet
 * @param {Frame} frame
 */
function emptyRuns(sheet, frame) {
  const runs = sheet.flatMap((row, y) => {
    const marks = row.map((character) => Number(isEmpty(character))).join('');
    return [...marks.matchAll(/1+/g)].map((run) => boxPath(frame.x + run.index, frame.y + y, run[0].length, 1));
  });
  return runs.join('');
}

/**
 * @param {any} rules The config's `layout`.
 * @param {Frame} frame
 * @param {number} z
 */
export function drawMask(rules, frame, z) {
  const level = z - frame.z;
  const whole = boxPath(frame.x, frame.y, frame.width, frame.height);
  const masked = rules.mask !== undefined && canMask(frame);
  const outside = level < 0 || level >= frame.levels;
  outline.setAttribute('d', whole);
  empty.setAttribute('d', outside ? whole : masked ? emptyRuns(sheetOf(rules, frame, level), frame) : '');
}

export function followCamera() {
  if (overlay.hidden) return;
  const { x, y, scale } = layout.camera;
  const [width, height] = [overlay.clientWidth / scale, overlay.clientHeight / scale];
  drawnSheet.setAttribute('viewBox', `${x - width / 2} ${y - height / 2} ${width} ${height}`);
  hatch.setAttribute('patternTransform', `rotate(45) scale(${HATCH_PIXELS / scale})`);
}

/** @param {Frame} frame */
export function fitFrame({ x, y, width, height }) {
  const scale = FITTED * Math.min(overlay.clientWidth / width, overlay.clientHeight / height);
  layout.camera = { x: x + width / 2, y: y + height / 2, scale };
  followCamera();
}
