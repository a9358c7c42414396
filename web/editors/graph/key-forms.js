// Fields for lists of keys, and for what the config says of each key.
import { setField } from '../../config/fields.js';
import { isObject, listOf } from '../../config/parse.js';
import { numberInput, textInput } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';
import { timesIn } from '../../ui/keys.js';
import { graphKeyBadge } from './badge.js';
import { keyKind, keysOf, withCount } from './model.js';

/** @import { Editing } from './forms.js' */

const MOST_OF_A_KEY = 999;

/**
 * @param {string} label
 * @param {number} count
 * @param {(count: number) => void} onchange
 */
function countInput(label, count, onchange) {
  const named = { class: 'key-count', min: 0, max: MOST_OF_A_KEY, 'aria-label': label, 'data-key': label };
  return numberInput(count, (value) => onchange(value ?? 0), named);
}

/**
 * @param {string} label
 * @param {(key: string) => void} onname
 */
function newKeyInput(label, onname) {
  const named = { placeholder: 'New key…', 'aria-label': label, 'data-key': label, size: 9 };
  return textInput('', (key) => key.trim() && onname(key.trim()), named);
}

/**
 * @param {boolean} checked
 * @param {(on: boolean) => void} onchange
 * @param {Record<string, string | boolean>} attributes
 */
function tickBox(checked, onchange, attributes) {
  const box = h('input', { type: 'checkbox', checked, ...attributes });
  box.addEventListener('change', () => onchange(box.checked));
  return box;
}

/**
 * A tick for each key, with how many if it is ticked, and a field that names a new one.
 * @param {Editing} editing
 * @param {{ legend: string, ticked: string[], back?: boolean, keptOnly?: boolean }} list
 * @param {(key: string, count: number) => void} onchange
 */
export function keyTicks({ graph, config }, { legend, ticked, back, keptOnly }, onchange) {
  const suffix = back ? ' to go back' : '';
  const offered = keysOf(graph, config).filter(
    (key) => !keptOnly || !keyKind(config, key)?.spent || ticked.includes(key),
  );
  const ticks = offered.map((key) => {
    const count = timesIn(ticked, key);
    const box = tickBox(count > 0, (on) => onchange(key, Number(on)), { 'data-key': `key ${key}${suffix}` });
    const many = count > 0 && countInput(`How many “${key}”${suffix}`, count, (value) => onchange(key, value));
    return h('span', { class: 'chip' }, h('label', {}, box, graphKeyBadge(graph, key), String(key)), many);
  });
  const fresh = newKeyInput(`New key${suffix}`, (key) => onchange(key, Math.max(1, timesIn(ticked, key))));
  return h('fieldset', { class: 'ticks' }, h('legend', {}, legend), ticks, fresh);
}

/**
 * @param {any} config
 * @param {string} key
 * @param {{ spent?: boolean } | undefined} kind Undefined takes the declaration back.
 */
function declare(config, key, kind) {
  const kinds = Object.entries({ ...(isObject(config.keyKinds) && config.keyKinds), [key]: kind });
  const declared = kinds.filter(([, each]) => each !== undefined);
  setField(config, 'keyKinds', declared.length ? Object.fromEntries(declared) : undefined);
}

/**
 * The config's `keyKinds` and `holding`, a row for each key.
 * @param {Editing} editing
 */
export function keyRules({ graph, config, edit }) {
  const rows = keysOf(graph, config).map((key) => {
    const kind = keyKind(config, key);
    const named = (/** @type {string} */ what) => ({ 'aria-label': `“${key}” ${what}`, 'data-key': `${key} ${what}` });
    const setKind = (/** @type {typeof kind} */ next) => edit((_, draft) => declare(draft, key, next));
    const hold = (/** @type {number} */ count) =>
      edit((_, draft) => setField(draft, 'holding', withCount(listOf(draft.holding), key, count)));
    const cells = [
      tickBox(Boolean(kind?.spent), (spent) => setKind(spent ? { spent } : {}), named('is used up')),
      tickBox(Boolean(kind), (on) => setKind(on ? {} : undefined), {
        ...named('may lie nowhere'),
        disabled: Boolean(kind?.spent),
      }),
      countInput(`“${key}” held at the start`, timesIn(listOf(config.holding), key), hold),
    ];
    const name = h('th', { scope: 'row' }, graphKeyBadge(graph, key), ` ${key}`);
    return h(
      'tr',
      {},
      name,
      cells.map((cell) => h('td', {}, cell)),
    );
  });
  const heads = ['Key', 'Used up', 'May lie nowhere', 'Held at the start'].map((text) =>
    h('th', { scope: 'col' }, text),
  );
  const fresh = newKeyInput('New key', (key) => edit((_, draft) => declare(draft, key, keyKind(draft, key) ?? {})));
  return h(
    'fieldset',
    { class: 'ticks' },
    h('legend', {}, 'Keys, in all of this config’s graphs'),
    rows.length > 0 && h('table', { class: 'key-rules' }, h('tr', {}, heads), rows),
    fresh,
  );
}
