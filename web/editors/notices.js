// What an editor says when it has nothing to edit.
import { update } from '../state/store.js';
import { button } from '../ui/controls.js';
import { h } from '../ui/dom.js';

/**
 * @param {string} title
 * @param {string} text
 * @param {...HTMLElement} actions
 */
export function emptyNotice(title, text, ...actions) {
  return h('div', { class: 'empty' }, h('h2', {}, title), h('p', {}, text), h('div', { class: 'row' }, actions));
}

/** @param {string} [text] */
export function mendTextNotice(text = 'It is not valid JSON at the moment. Mend it or undo, and this comes back.') {
  return emptyNotice(
    'The config needs mending',
    text,
    button('Open the config', () => update({ tab: 'config' })),
  );
}
