// What an editor says when it has nothing to edit.
import { isDungeonFile } from '../state/document.js';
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

export function dungeonFileNotice() {
  return emptyNotice(
    'No config',
    'This dungeon came from a file, without its config. Open a preset or a config to edit.',
  );
}

/** @param {string} [text] */
export function mendTextNotice(text = 'It is not valid JSON at the moment. Mend it or undo, and this comes back.') {
  if (isDungeonFile()) return dungeonFileNotice();
  return emptyNotice(
    'The config needs mending',
    text,
    button('Open the config', () => update({ tab: 'config' })),
  );
}
