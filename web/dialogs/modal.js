import { iconButton } from '../ui/controls.js';
import { h } from '../ui/dom.js';

/**
 * Shows a dialog until Escape, its close button, a press beside it, or Back, which changes the dungeon behind it.
 * @param {string} title
 * @param {...HTMLElement} content
 */
export function showModal(title, ...content) {
  const close = iconButton('close', 'Close', () => dialog.close());
  const dialog = h('dialog', { 'aria-label': title }, h('div', {}, h('h2', {}, title), ...content, close));
  dialog.addEventListener('pointerdown', (event) => event.target === dialog && dialog.close());
  const shut = () => dialog.close();
  addEventListener('popstate', shut);
  dialog.addEventListener('close', () => {
    removeEventListener('popstate', shut);
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
}
