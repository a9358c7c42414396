// The bar under the map: the seed, the HQ switch, and re-rolling around pins.
import { offersHq } from '../config/graphs.js';
import { isDungeonFile } from '../state/document.js';
import { pinnedRooms, reroll, unpinAll } from '../state/pins.js';
import { state, watch } from '../state/store.js';
import { changeWork, currentConfig, optionsOf, setSeed } from '../state/work.js';
import { button, counted, iconButton, toggle } from '../ui/controls.js';
import { byId, fill, h } from '../ui/dom.js';
import { seedAfter } from './seed-steps.js';
import { fitView, layout } from './views.js';

const RANDOM_SEEDS = 1_000_000;

export const stepSeed = (/** @type {number} */ step) => setSeed(seedAfter(state.work.seed, step));
export const randomSeed = () => setSeed(String(Math.floor(Math.random() * RANDOM_SEEDS)));

function rerollAndFit() {
  reroll();
  fitView(layout);
}

export function mountSeedBar() {
  const seed = h('input', { type: 'text', 'aria-label': 'Seed', spellcheck: 'false', autocomplete: 'off' });
  seed.addEventListener('change', () =>
    seed.value.trim() ? setSeed(seed.value.trim()) : (seed.value = state.work.seed),
  );
  const setHq = (/** @type {boolean} */ hq) => changeWork({ hq, topology: undefined, pins: undefined });
  const hq = toggle('HQ', false, setHq, { title: 'End in a boss room' });
  const hqBox = /** @type {HTMLInputElement} */ (hq.lastChild);
  const pins = h('div', { class: 'row seed-bar-pins' });
  /** @type {import('../state/store.js').Work | undefined} A dungeon that arrives must not wipe a seed that is being typed. */
  let shownWork;
  fill(
    byId('seed-bar'),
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
  watch(['work', 'shown'], () => {
    if (shownWork !== state.work) seed.value = (shownWork = state.work).seed;
    for (const control of byId('seed-bar').querySelectorAll('button, input'))
      control.toggleAttribute('disabled', isDungeonFile());
    Object.assign(hqBox, {
      checked: state.work.hq,
      disabled: !offersHq(currentConfig()) && (!state.work.hq || isDungeonFile()),
    });
    const held = Math.max(pinnedRooms().length, optionsOf(state.work).pins?.length ?? 0);
    pins.hidden = held === 0;
    fill(
      pins,
      button('Re-roll the rest', rerollAndFit, { icon: 'pin' }),
      button(`Unpin ${counted(held, 'room')}`, unpinAll),
    );
  });
}
