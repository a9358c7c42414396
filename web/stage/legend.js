// A card that says what the marks on the map mean.
import { state, watch } from '../state/store.js';
import { iconButton } from '../ui/controls.js';
import { byId, fill, h } from '../ui/dom.js';
import { drawing, layout } from './views.js';

export function mountLegend() {
  const card = byId('legend');
  const opener = iconButton('legend', 'Legend', () => show(card.hidden), {
    'aria-controls': card.id,
    'aria-expanded': false,
  });
  const list = h('ul');

  function close() {
    show(false);
    opener.focus();
  }

  function draw() {
    if (card.hidden) return;
    const entries = layout.legend().map(({ label, mark }) => h('li', {}, mark, h('span', {}, label)));
    fill(list, entries.length ? entries : h('li', { class: 'note' }, 'Nothing is marked yet.'));
  }

  /** @param {boolean} open */
  function show(open) {
    card.hidden = !open;
    opener.ariaExpanded = String(open);
    draw();
    if (open) card.focus();
  }

  fill(card, h('h2', {}, 'Legend'), list, iconButton('close', 'Close the legend', close));
  card.addEventListener('keydown', (event) => event.key === 'Escape' && close());
  byId('zoom').prepend(opener);
  drawing.addEventListener('change', draw);
  watch(['theme'], draw);
  // The inspector takes the same place, and Play has the canvases to itself.
  watch(['selected'], () => state.selected && show(false));
  watch(['tab'], () => state.tab === 'play' && show(false));
}
