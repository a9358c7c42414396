// A contact sheet: a page of small maps, each of which opens its seed.
import { wasCancelled, worker } from '../../state/engine.js';
import { state, watch } from '../../state/store.js';
import { openSeed, optionsOf, showsSeed } from '../../state/work.js';
import { counted } from '../../ui/controls.js';
import { fill, h } from '../../ui/dom.js';
import { icon } from '../../ui/icons.js';
import { thumbnail } from '../../ui/thumbnail.js';

export const sheet = h('div', { class: 'sheet' });

/** The options that all seeds share. */
export function sharedOptions() {
  const { seed, reroll, ...shared } = optionsOf(state.work);
  return shared;
}

function markCurrent() {
  for (const card of sheet.querySelectorAll('button'))
    card.ariaPressed = String(card.value === state.work.seed && showsSeed(card.value));
}

/** @param {string[]} seeds */
export async function showSeeds(seeds) {
  const cards = seeds.map((seed) => {
    const [face, note] = [h('span', { class: 'card-face' }), h('small')];
    const caption = h('span', { class: 'card-caption' }, h('span', {}, 'Seed ', h('b', {}, seed)), note);
    const card = h('button', { class: 'card', value: seed, onclick: () => openSeed(seed) }, face, caption);
    return { seed, face, note, card };
  });
  fill(
    sheet,
    cards.map(({ card }) => card),
  );
  markCurrent();
  /** @param {import('undercroft/worker').SeedResult} result */
  const onResult = async ({ seed, dungeon, error }) => {
    const { face, note, card } = /** @type {(typeof cards)[0]} */ (cards.find((entry) => entry.seed === seed));
    fill(note, dungeon ? counted(dungeon.rooms.length, 'room') : error?.code);
    card.title = error?.message ?? '';
    fill(face, dungeon ? await thumbnail(dungeon) : icon('warning'));
  };
  try {
    await worker.generateEach(state.work.text, seeds, sharedOptions(), { onResult });
  } catch (error) {
    if (!wasCancelled(error)) fill(sheet, h('p', { class: 'note' }, 'The sheet returns when the config is mended.'));
  }
}

watch(['doc'], markCurrent);
