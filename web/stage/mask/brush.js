// Painting the mask, by pointer or by keyboard. Each stroke is one change to the config.
import { EMPTY, frameOf, isEmpty, OPEN, sheetOf, writeMask } from '../../config/frame.js';
import { state } from '../../state/store.js';
import { changeConfig, currentConfig } from '../../state/work.js';
import { fill, h } from '../../ui/dom.js';
import { follow, lineOfCells } from '../../ui/drag.js';
import { ARROW_STEPS } from '../../ui/keys.js';
import { layout } from '../views.js';
import { boxPath, drawnSheet, ghost, overlay } from './overlay.js';

/** @import { Frame } from '../../config/frame.js' */
/** @typedef {{ x: number, y: number }} Spot */

const WHEEL_PIXELS_TO_DOUBLE = 400;

export const brush = { tool: 'Brush', size: 3, everyLevel: true };
/** Says where the keyboard's cursor is. */
export const place = h('span', { class: 'easel-place', 'aria-live': 'polite' });
/** @type {Spot | undefined} */
let cursor;

/**
 * Gives each cell of the frame, on the levels that are being painted, the state that `decide` returns.
 * @param {(x: number, y: number, empty: boolean) => boolean} decide Whether it is to be kept empty.
 * @param {string} [run]
 */
export function repaint(decide, run) {
  const frame = frameOf(currentConfig());
  if (!frame) return;
  const rules = currentConfig().layout;
  let changed = false;
  const sheets = Array.from({ length: frame.levels }, (_, level) => {
    const sheet = sheetOf(rules, frame, level);
    if (!brush.everyLevel && frame.z + level !== layout.level) return sheet;
    return sheet.map((row, y) =>
      row.map((character, x) => {
        const empty = decide(frame.x + x, frame.y + y, isEmpty(character));
        if (empty === isEmpty(character)) return character;
        changed = true;
        return empty ? EMPTY : OPEN;
      }),
    );
  });
  if (changed) changeConfig((config) => writeMask(config.layout, sheets), { run });
}

/** @param {Spot} spot */
const cornerOf = ({ x, y }) => ({ x: x - (brush.size >> 1), y: y - (brush.size >> 1) });

/** @param {Spot[]} spots */
function showGhost(spots) {
  const squares = spots.map(cornerOf).map(({ x, y }) => boxPath(x, y, brush.size, brush.size));
  ghost.setAttribute('d', squares.join(''));
}

/**
 * @param {Spot[]} spots
 * @param {string} [run]
 */
function stroke(spots, run) {
  const touched = new Set();
  for (const { x, y } of spots.map(cornerOf)) {
    for (let i = 0; i < brush.size ** 2; i++) touched.add(`${x + (i % brush.size)},${y + Math.floor(i / brush.size)}`);
  }
  repaint((x, y, empty) => (touched.has(`${x},${y}`) ? brush.tool === 'Brush' : empty), run);
}

/** @param {PointerEvent} event */
function spotAt({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(drawnSheet.getScreenCTM()?.inverse());
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** @param {PointerEvent} press */
function paintFrom(press) {
  if (press.button !== 0 || !press.isPrimary) return;
  const spots = [spotAt(press)];
  showGhost(spots);
  follow(press, {
    move: (event) => {
      spots.push(...lineOfCells(spots[spots.length - 1], spotAt(event)));
      showGhost(spots);
    },
    drop: () => {
      showGhost([]);
      if (state.masking) stroke(spots);
    },
    cancel: () => showGhost([]),
  });
}

/** @param {KeyboardEvent} event */
function paintByKey(event) {
  const frame = frameOf(currentConfig());
  const step = ARROW_STEPS[event.key];
  if (!frame || !(step || event.key === ' ' || event.key === 'Enter')) return;
  event.preventDefault();
  const from = within(frame, cursor ?? frame);
  cursor = step ? within(frame, { x: from.x + step[0], y: from.y + step[1] }) : from;
  if (!step) stroke([cursor]);
  else if (event.shiftKey) stroke([from, cursor], 'mask');
  showGhost([cursor]);
  fill(place, `x ${cursor.x}, y ${cursor.y}`);
  const { x, y, width, height } = drawnSheet.viewBox.baseVal;
  const inSight = cursor.x >= x && cursor.x + 1 <= x + width && cursor.y >= y && cursor.y + 1 <= y + height;
  if (!inSight) layout.centre([cursor.x, cursor.y, layout.level]);
}

/**
 * @param {Frame} frame
 * @param {Spot} spot
 */
function within({ x, y, width, height }, spot) {
  return { x: Math.max(x, Math.min(spot.x, x + width - 1)), y: Math.max(y, Math.min(spot.y, y + height - 1)) };
}

export function listenForStrokes() {
  overlay.append(place);
  overlay.addEventListener('pointerdown', paintFrom);
  overlay.addEventListener('pointermove', (event) => event.buttons === 0 && showGhost([spotAt(event)]));
  overlay.addEventListener('pointerleave', () => showGhost([]));
  overlay.addEventListener('blur', () => showGhost([]));
  overlay.addEventListener('keydown', paintByKey);
  overlay.addEventListener('wheel', (event) => {
    event.preventDefault();
    layout.zoomBy(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE));
  });
}
