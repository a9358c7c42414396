// The fields that say which doors an edge may take: their type, and the side of its first room.
import { isObject } from '../../config/parse.js';
import { field, select } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';
import { STEPS } from '../../ui/sides.js';
import { edgesOf, setEdge } from './model.js';

/** @import { Editing } from './forms.js' */

/**
 * @param {any} config
 * @returns {string[]}
 */
function doorTypesOf({ templates }) {
  const doors = Object.values(isObject(templates) ? templates : {}).flatMap((template) => template?.doors ?? []);
  return doors.map((door) => door?.type).filter((type) => typeof type === 'string' && type);
}

/**
 * @param {Editing} editing
 * @param {number} index
 */
export function doorTypeField({ graph, config, edit }, index) {
  const { doorType = '' } = edgesOf(graph)[index];
  const types = [...new Set([...doorTypesOf(config), String(doorType)])].filter(Boolean);
  const set = (/** @type {string} */ type) => edit((draft) => setEdge(draft, index, { doorType: type }));
  const lacking = types.length === 0 && { disabled: true, title: 'Give some doors a type first, under Rooms' };
  return field('Door type', select([['', 'Any'], ...types], doorType, set, { ...lacking }));
}

/**
 * @param {Editing} editing
 * @param {number} index
 */
export function sideTicks({ graph, edit }, index) {
  const { from, sides } = edgesOf(graph)[index];
  const ticks = Object.keys(STEPS).map((side) => {
    const box = h('input', { type: 'checkbox', checked: sides.includes(side), 'data-key': `side ${side}` });
    const others = sides.filter((other) => other !== side);
    box.addEventListener('change', () =>
      edit((draft) => setEdge(draft, index, { sides: box.checked ? [...others, side] : others })),
    );
    return h('label', { class: 'chip' }, box, side);
  });
  const legend = `Leaves “${from}” by ${sides.length ? 'these sides only' : 'any side'}`;
  return h('fieldset', { class: 'ticks' }, h('legend', {}, legend), ticks);
}
