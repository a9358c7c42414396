// A short notice at the foot of the page, which screen readers announce.
import { button } from './controls.js';
import { byId, fill, h } from './dom.js';

const SHOWN_MS = 7000;

let timer = 0;

/**
 * @param {string} message
 * @param {{ label: string, act: () => unknown }} [action]
 */
export function toast(message, action) {
  const holder = byId('toast');
  const clear = () => fill(holder);
  const offer =
    action &&
    button(
      action.label,
      () => {
        clear();
        action.act();
      },
      { kind: 'quiet' },
    );
  fill(holder, h('div', { class: 'toast' }, h('span', {}, message), offer));
  clearTimeout(timer);
  timer = window.setTimeout(clear, SHOWN_MS);
}
