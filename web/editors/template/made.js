// Templates that are made for each seed: a form and a range of sizes, in place of painted cells.
import { isMade, setField } from '../../config/fields.js';
import { listOf } from '../../config/parse.js';
import { field, numberInput, select } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';

/** @type {[string, string][]} */
const FORMS = [
  ['box', 'Box'],
  ['round', 'Round'],
  ['cave', 'Cave'],
];

/** @type {(side: any) => any[]} */
const rangeOf = (side) => (Array.isArray(side) ? [side[0], side[1]] : [side, side]);

/**
 * Rows that suggest the form at its largest, for the editor's pictures. The real cells differ with each seed.
 * @param {any} template
 * @param {number} largest The side past which the picture is scaled down.
 * @returns {string[] | null} Null if the size is not written properly.
 */
export function sketchRows({ size, form = 'box' }, largest) {
  const sides = [rangeOf(size[0])[1], rangeOf(size[1])[1]];
  if (!sides.every((side) => Number.isInteger(side) && side > 0)) return null;
  const [width, height] = sides.map((side) => Math.ceil(side * Math.min(1, largest / Math.max(...sides))));
  /** @type {(x: number, y: number) => boolean} */
  const isInside = (x, y) => {
    const [across, down] = [(2 * x + 1) / width - 1, (2 * y + 1) / height - 1];
    const angle = Math.atan2(down, across);
    const reach = form === 'cave' ? 0.9 + 0.14 * Math.sin(3 * angle) + 0.1 * Math.cos(5 * angle) : 1;
    return form === 'box' || Math.hypot(across, down) <= reach;
  };
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (isInside(x, y) ? '#' : '.')).join(''),
  );
}

/**
 * Markers are cells of the largest size, so they keep their places in the room when that changes.
 * @param {any} template
 * @param {number} axis
 * @param {number} before The side's greatest length so far.
 * @param {number} after
 */
function scaleMarkers({ markers }, axis, before, after) {
  for (const at of listOf(markers).map((marker) => listOf(marker?.at))) {
    const wasInside = Number.isInteger(at[axis]) && at[axis] >= 0 && at[axis] < before;
    if (wasInside) at[axis] = Math.floor(((at[axis] + 0.5) * after) / before);
  }
}

/**
 * Sets one end of a side's range, and takes the other along if they would cross.
 * @param {any} template
 * @param {number} axis
 * @param {number} end 0 for the least, 1 for the most.
 * @param {number | undefined} value Nothing makes the side one number.
 */
function setSide(template, axis, end, value) {
  const range = rangeOf(template.size[axis]);
  const [, most] = range;
  range[end] = value ?? range[1 - end];
  if (range[0] > range[1]) range[1 - end] = range[end];
  template.size[axis] = range[0] === range[1] ? range[0] : range;
  scaleMarkers(template, axis, most, range[1]);
}

/**
 * The form and the sizes of a template that has a `size`. One with doors or art in fixed places gets none.
 * @param {any} template
 * @param {(change: (template: any) => void) => void} edit
 */
export function sizeFields(template, edit) {
  if (!Array.isArray(template.size) || (!isMade(template) && (Array.isArray(template.doors) || template.art)))
    return null;
  /** @type {(axis: number, end: number, label: string) => HTMLElement} */
  const side = (axis, end, label) => {
    const set = (/** @type {number | undefined} */ value) =>
      edit((draft) => Array.isArray(draft.size) && setSide(draft, axis, end, value));
    const max = template.form === 'cave' ? 128 : 512;
    return field(label, numberInput(rangeOf(template.size[axis])[end], set, { min: 1, max }));
  };
  const setForm = (/** @type {string} */ form) => edit((draft) => setField(draft, 'form', form, 'box'));
  return h(
    'div',
    { class: 'fields' },
    field('Form', select(FORMS, template.form ?? 'box', setForm)),
    side(0, 0, 'Least width'),
    side(0, 1, 'Most width'),
    side(1, 0, 'Least height'),
    side(1, 1, 'Most height'),
  );
}
