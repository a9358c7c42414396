// Under the map: the seed, HQ, and re-rolling around pins.
import { isDungeonFile } from '../state/document.js';
import { reroll, unpinAll } from '../state/pins.js';
import { state, watch } from '../state/store.js';
import { changeWork, currentConfig, graphsOf, optionsOf, setSeed } from '../state/work.js';
import { button, counted, iconButton, toggle } from '../ui/controls.js';
import { byId, fill, h } from '../ui/dom.js';
import { seedAfter } from './seed-steps.js';

const RANDOM_SEEDS = 1_000_000;

export const stepSeed = (/** @type {number} */ step) => setSeed(seedAfter(state.work.seed, step));
export const randomSeed = () => setSeed(String(Math.floor(Math.random() * RANDOM_SEEDS)));

/** Whether the config has what an HQ dungeon ends in. */
function offersHq() {
  const config = currentConfig();
  if (config?.generator === 'topology') return graphsOf(config).some(({ hq }) => hq);
  return (
    Boolean(config?.pools?.['Room.Boss']) || (config?.generator === 'cyclic' && config.cyclic?.rooms !== 'templates')
  );
}

export function mountDeck() {
  const seed = h('input', { type: 'text', 'aria-label': 'Seed', spellcheck: 'false', autocomplete: 'off' });
  seed.addEventListener('change', () =>
    seed.value.trim() ? setSeed(seed.value.trim()) : (seed.value = state.work.seed),
  );
  const setHq = (/** @type {boolean} */ hq) => changeWork({ hq, topology: undefined, pins: undefined });
  const hq = toggle('HQ', false, setHq, { title: 'End in a boss room' });
  const hqBox = /** @type {HTMLInputElement} */ (hq.lastChild);
  const pins = h('div', { class: 'row deck-pins' });
  fill(
    byId('deck'),
    h(
      'div',
      { class: 'seed' },
      iconButton('back', 'Previous seed', () => stepSeed(-1)),
      h('label', {}, h('span', {}, 'Seed'), seed),
      iconButton('forward', 'Next seed', () => stepSeed(1)),
    ),
    button('Random', randomSeed, { icon: 'dice', kind: 'primary', 'aria-label': 'Random seed' }),
    hq,
    pins,
  );
  watch(['work'], () => {
    seed.value = state.work.seed;
    for (const control of byId('deck').querySelectorAll('button, input'))
      control.toggleAttribute('disabled', isDungeonFile());
    Object.assign(hqBox, { checked: state.work.hq, disabled: !offersHq() && (!state.work.hq || isDungeonFile()) });
    const held = optionsOf(state.work).pins?.length ?? 0;
    pins.hidden = held === 0;
    fill(pins, button('Re-roll the rest', reroll, { icon: 'pin' }), button(`Unpin ${counted(held, 'room')}`, unpinAll));
  });
}
