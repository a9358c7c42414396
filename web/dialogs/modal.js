import { iconButton } from '../ui/controls.js';
import { h } from '../ui/dom.js';

/**
 * Shows a dialog until Escape, its close button or a press beside it.
 * @param {string} title
 * @param {...HTMLElement} content
 */
export function showModal(title, ...content) {
  const close = iconButton('close', 'Close', () => dialog.close());
  const dialog = h('dialog', { 'aria-label': title }, h('div', {}, h('h2', {}, title), ...content, close));
  dialog.addEventListener('pointerdown', (event) => event.target === dialog && dialog.close());
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
