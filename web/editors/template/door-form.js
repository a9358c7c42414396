// The fields of a template's doors: one row for each fixed door, or the rules for doors anywhere.
import { setField } from '../../config/fields.js';
import { isObject } from '../../config/parse.js';
import { button, counted, field, numberInput, select, textInput } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';
import { fixedDoors } from './model.js';

/** @import { Edit } from './form.js' */

/** @type {[string, string][]} */
export const DOOR_USES = [
  ['both', 'In and out'],
  ['in', 'In only'],
  ['out', 'Out only'],
];
const WIDTHS = { pattern: String.raw`[ ,]*([1-9]\d*([ ,]+|$))*`, title: 'One width, or several with commas: 1, 2' };

/**
 * @param {{ type?: string, use?: string }} door
 * @param {Edit} edit Of that door.
 */
function typeAndUse({ type, use = 'both' }, edit) {
  return [
    textInput(String(type ?? ''), (text) => edit((door) => setField(door, 'type', text.trim(), '')), {
      placeholder: 'No type',
    }),
    select(DOOR_USES, use, (value) => edit((door) => setField(door, 'use', value, 'both'))),
  ];
}

/**
 * @param {any} template
 * @param {Edit} edit
 */
export function freeDoorFields({ doors }, edit) {
  if (Array.isArray(doors)) {
    const free = () => edit((draft) => delete draft.doors);
    return [button('Allow doors anywhere', free, { title: `In place of ${counted(doors.length, 'fixed door')}` })];
  }
  /** @type {Edit} */
  const editDoors = (change) => edit((draft) => change(isObject(draft.doors) ? draft.doors : (draft.doors = {})));
  const setWidths = (/** @type {string} */ text) => {
    const widths = [...new Set(text.match(/\d+/g)?.map(Number))];
    editDoors((rules) => setField(rules, 'width', widths.length > 1 ? widths : widths[0]));
  };
  const setMargin = (/** @type {number | undefined} */ cells) => editDoors((rules) => setField(rules, 'margin', cells));
  const [type, use] = typeAndUse(doors ?? {}, editDoors);
  return [
    field('Door width', textInput([doors?.width ?? []].flat().join(', '), setWidths, { placeholder: 1, ...WIDTHS })),
    field('Cells from corners', numberInput(doors?.margin, setMargin, { min: 0, placeholder: 0 })),
    field('Door type', type),
    field('Doors lead', use),
  ];
}

/**
 * @param {any} template
 * @param {Edit} edit
 */
export function fixedDoorRows(template, edit) {
  return fixedDoors(template).map((door) => {
    const name = `${door.side} door at ${door.at.join(', ')}`;
    const isThis = (/** @type {typeof door} */ other) => other.side === door.side && `${other.at}` === `${door.at}`;
    const controls = typeAndUse(door, (change) => edit((draft) => fixedDoors(draft).filter(isThis).forEach(change)));
    controls.forEach((control, index) => {
      control.dataset.key = control.ariaLabel = `${index ? 'Use' : 'Type'} of the ${name}`;
    });
    return h('div', { class: 'fields thirds door-row' }, h('span', {}, name), controls);
  });
}
