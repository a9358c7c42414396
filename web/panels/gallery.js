// A picture of each preset.
import { whenFetched } from '../dialogs/open.js';
import { openBlank } from '../state/blank.js';
import { undercroft, worker } from '../state/engine.js';
import { FIRST_SEED } from '../state/first.js';
import { openPreset } from '../state/open.js';
import { state, watch } from '../state/store.js';
import { fill, h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { thumbnail } from '../ui/thumbnail.js';

/** @param {string} name */
function presetCard(name) {
  const face = h('span', { class: 'card-face' });
  const { name: title = name, generator } = undercroft.preset(name);
  const card = h(
    'button',
    { class: 'card', title: `${title}: the ${generator} generator`, onclick: () => openPreset(name) },
    face,
    h('span', {}, name),
  );
  watch(['work'], () => (card.ariaPressed = String(state.work.preset === name)));
  worker.generate(undercroft.presetText(name), { seed: FIRST_SEED }, { channel: null }).then((dungeon) => {
    watch(['theme'], async () => fill(face, await thumbnail(dungeon)));
  });
  return card;
}

export function gallery() {
  const blank = h(
    'button',
    { class: 'card', title: 'Start a design of your own', onclick: openBlank },
    h('span', { class: 'card-face' }, icon('plus')),
    h('span', {}, 'blank'),
  );
  const onclick = () =>
    whenFetched('The starter kit', import('../painted/starter.js'), ({ openStarter }) => openStarter());
  const painted = h(
    'button',
    { class: 'card', title: 'The starter kit: rooms painted in Tiled, in their own tiles', onclick },
    h('span', { class: 'card-face' }, icon('brush')),
    h('span', {}, 'painted'),
  );
  return h('div', { class: 'gallery' }, undercroft.presets.map(presetCard), painted, blank);
}
