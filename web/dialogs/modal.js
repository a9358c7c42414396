// The frame of the dialogs that hand out the document's dungeon.
import { saveConfig } from '../files/save.js';
import { isSettled } from '../state/document.js';
import { state, update, watch } from '../state/store.js';
import { button, iconButton } from '../ui/controls.js';
import { fill, h } from '../ui/dom.js';

/** @import { Shown } from '../state/store.js' */
/** @import { Child } from '../ui/dom.js' */

/**
 * Shows a dialog until Escape, its close button, a press beside it, or Back, which changes the dungeon behind it.
 * @param {string} title
 * @param {HTMLElement} content
 */
function showModal(title, content) {
  const close = iconButton('close', 'Close', () => dialog.close());
  const dialog = h('dialog', { 'aria-label': title }, h('div', {}, h('h2', {}, title), content, close));
  dialog.addEventListener('pointerdown', (event) => event.target === dialog && dialog.close());
  const shut = () => dialog.close();
  addEventListener('popstate', shut);
  dialog.addEventListener('close', () => {
    removeEventListener('popstate', shut);
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** @param {() => void} accept Takes the last good dungeon in its place. */
function noDungeon(accept) {
  const { shown, problem, guest } = state;
  return h(
    'div',
    { class: 'offer' },
    h('p', {}, h('b', {}, `${problem?.title ?? 'Nothing was generated'}. `), 'Your latest changes have no dungeon.'),
    h(
      'div',
      { class: 'row' },
      shown && button(`Use the last good dungeon, seed ${shown.dungeon.seed}`, accept),
      !guest && button('Save config', saveConfig, { kind: 'quiet' }),
    ),
  );
}

/**
 * A dialog about the document's dungeon. It waits for a search that is under way, and gives an earlier dungeon only to
 * someone who asks for that.
 * @param {string} title
 * @param {(shown: Shown) => Child[]} contentOf
 */
export function showDungeonModal(title, contentOf) {
  const body = h('div', { class: 'dialog-body' });
  /** @type {Shown | null} */
  let drawn = null;
  const accept = () => {
    update({ partial: false });
    if (state.shown) fill(body, contentOf(state.shown));
  };
  const stop = watch(['doc', 'problem'], () => {
    const shown = isSettled() ? state.shown : null;
    if (shown && shown !== drawn) fill(body, contentOf(shown));
    if (!shown) fill(body, state.progress ? h('p', { role: 'status' }, 'Generating…') : noDungeon(accept));
    drawn = shown;
  });
  showModal(title, body).addEventListener('close', stop);
}
