// The page's buttons and form fields. Each has a `data-key`, by which it keeps the focus when its form is redrawn.
import { h } from './dom.js';
import { icon } from './icons.js';

/** @import { Attributes, Child } from './dom.js' */
/** @import { IconName } from './icons.js' */

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {{ icon?: IconName, kind?: string } & Attributes} [options] `kind` is a class, such as "primary".
 */
export function button(label, onclick, { icon: name, kind = '', ...attributes } = {}) {
  return h(
    'button',
    { type: 'button', class: `button ${kind}`, 'data-key': label, onclick: () => onclick(), ...attributes },
    name && icon(name),
    h('span', {}, label),
  );
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function iconButton(name, label, onclick, attributes = {}) {
  const named = { 'aria-label': label, title: label, 'data-key': label };
  return h('button', { type: 'button', class: 'tool', ...named, onclick: () => onclick(), ...attributes }, icon(name));
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  control.dataset.key ??= label;
  if (!control.hasAttribute('aria-label')) control.setAttribute('aria-label', label);
  return h('label', { class: 'field' }, h('span', {}, label), control);
}

/**
 * Reports a finished edit once the focus has settled, so that a form redrawn in answer keeps it.
 * @param {string} value
 * @param {(value: string) => unknown} onchange
 * @param {Attributes} [attributes]
 */
export function textInput(value, onchange, attributes = {}) {
  const input = h('input', { type: 'text', value, spellcheck: 'false', autocomplete: 'off', ...attributes });
  input.addEventListener('change', () => afterPress(() => input.reportValidity() && onchange(input.value)));
  return input;
}

/**
 * @param {number | undefined} value
 * @param {(value: number | undefined) => unknown} onchange Gets undefined for an empty field.
 * @param {Attributes} [attributes]
 */
export function numberInput(value, onchange, attributes = {}) {
  const report = (/** @type {string} */ text) => onchange(text === '' ? undefined : Number(text));
  return textInput(String(value ?? ''), report, { type: 'number', ...attributes });
}

/**
 * @template {string} Value
 * @param {readonly (Value | [Value, string])[]} choices Values, or values with their labels.
 * @param {string} chosen
 * @param {(value: Value) => unknown} onchange
 * @param {Attributes} [attributes]
 */
export function select(choices, chosen, onchange, attributes = {}) {
  const options = choices.map((choice) => {
    const [value, label] = Array.isArray(choice) ? choice : [choice, choice];
    return h('option', { value, selected: value === chosen }, label);
  });
  return h('select', { onchange: (event) => onchange(event.target.value), ...attributes }, options);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onchange
 * @param {Attributes} [attributes] Of its label.
 */
export function toggle(label, checked, onchange, attributes = {}) {
  const input = h('input', { type: 'checkbox', role: 'switch', checked, 'data-key': label });
  input.addEventListener('change', () => onchange(input.checked));
  return h('label', { class: 'switch', ...attributes }, h('span', {}, label), input);
}

/**
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function section(title, ...children) {
  return h('section', { class: 'section' }, h('h2', {}, title), ...children);
}

/**
 * "1 room", "2,000 rooms".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** @type {(() => unknown) | undefined} */
let waitingEdit;

/** Applies a typed value that is waiting for a press to end. Whatever leaves the document must do this first. */
export function finishEdit() {
  const edit = waitingEdit;
  waitingEdit = undefined;
  edit?.();
}

/**
 * Runs an action after the press that took the focus from a field. Redrawing the form any sooner would replace the
 * button under the pointer, and lose its click.
 * @param {() => unknown} action
 */
function afterPress(action) {
  const earlier = waitingEdit;
  waitingEdit = () => (earlier?.(), action());
  if (!document.querySelector('button:active, select:active, label:active')) return void setTimeout(finishEdit);
  addEventListener('pointerup', () => setTimeout(finishEdit), { once: true });
}
