// A template's name, how it may be placed, and the pools that it is in.
import { setField } from '../../config/fields.js';
import { currentConfig } from '../../state/work.js';
import { field, numberInput, textInput, toggle } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';
import { fixedDoorRows, freeDoorFields } from './door-form.js';
import { sizeFields } from './made.js';
import { isInPool, setInPool, slotsOf } from './pools.js';

/** @typedef {(change: (part: any) => void) => void} Edit */

/**
 * @param {string} name
 * @param {Edit} changeConfig
 */
function poolTicks(name, changeConfig) {
  const config = currentConfig();
  /** @type {(slot: string, wanted: boolean) => void} */
  const join = (slot, wanted) => changeConfig((draft) => setInPool(draft, slot, name, wanted));
  const ticks = slotsOf(config).map((slot) => {
    const box = h('input', { type: 'checkbox', checked: isInPool(config, slot, name), 'data-key': `slot ${slot}` });
    box.addEventListener('change', () => join(slot, box.checked));
    return h('label', { class: 'chip' }, box, slot);
  });
  const named = { placeholder: 'New slot…', 'aria-label': 'New slot', 'data-key': 'New slot', size: 10 };
  const fresh = textInput('', (slot) => slot.trim() && join(slot.trim(), true), named);
  return h('fieldset', { class: 'ticks' }, h('legend', {}, 'Used for'), ticks, fresh);
}

/**
 * @param {string} name
 * @param {Edit} changeConfig
 * @param {(newName: string) => void} rename
 */
export function templateForm(name, changeConfig, rename) {
  /** @type {Edit} */
  const edit = (change) => changeConfig((config) => change(config.templates[name]));
  const template = currentConfig().templates[name];
  /** @type {(label: string, key: string, usual: boolean) => HTMLElement} */
  const flag = (label, key, usual) =>
    toggle(label, template[key] ?? usual, (on) => edit((draft) => setField(draft, key, on, usual)));
  const nameInput = textInput(name, (text) => rename(text.trim()), { required: true });
  const limit = numberInput(template.max, (max) => edit((draft) => setField(draft, 'max', max)), {
    min: 0,
    placeholder: 'No limit',
    title: 'In the whole dungeon, over all slots',
  });
  return [
    h('div', { class: 'fields' }, field('Name', nameInput), field('Most uses', limit), freeDoorFields(template, edit)),
    !template.art && sizeFields(template, edit),
    h(
      'div',
      { class: 'row switches' },
      flag('May turn', 'rotate', true),
      flag('May mirror', 'mirror', false),
      flag('Open to the field', 'open', false),
    ),
    poolTicks(name, changeConfig),
    ...fixedDoorRows(template, edit),
  ];
}
