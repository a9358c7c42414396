// Opening presets, drafts and links.
import { rewrite } from '../config/rewrite.js';
import { toast } from '../ui/toast.js';
import { hasDraft } from './drafts.js';
import { presetText, undercroft } from './engine.js';
import { FIRST_PRESET, FIRST_SEED } from './first.js';
import { present } from './generation.js';
import { state } from './store.js';
import { isEdited, openWork } from './work.js';

/** @import { Work } from './store.js' */

/**
 * @param {string} preset
 * @param {string} seed
 * @returns {Work}
 */
export function presetWork(preset = FIRST_PRESET, seed = FIRST_SEED) {
  return { preset, text: presetText(preset) ?? '', seed, hq: false };
}

/**
 * Opens other work, and says where the edited work that it replaces has gone.
 * @param {Work} work
 * @param {boolean} [rests] Its dungeon is at hand.
 */
export function replaceWork(work, rests) {
  const before = state.work;
  const setAside = before.text !== work.text && !state.guest && hasDraft(before.text);
  openWork(work, rests);
  if (setAside)
    toast('Your edits are kept under Drafts, in Explore.', { label: 'Reopen', act: () => replaceWork(before) });
}

/** @param {string} name */
export function openPreset(name) {
  replaceWork(presetWork(name, state.work.seed));
}

/**
 * A link carries a config but not its layout on the page, so a changed preset is written over the preset's text.
 * @param {ReturnType<typeof undercroft.readLink>} link
 * @returns {Work}
 */
function workOfLink({ preset, changed, config, options }) {
  const base = presetText(preset) ?? '{}';
  const overwrite = (/** @type {any} */ draft) => {
    for (const key of Object.keys(draft)) delete draft[key];
    Object.assign(draft, config);
  };
  return { ...options, seed: options.seed ?? FIRST_SEED, preset, text: changed ? rewrite(base, overwrite) : base };
}

/**
 * Shows the dungeon in a link. Only a link with no layout for its seed takes a search.
 * @param {string} text A URL or its fragment.
 * @param {{ revisited?: boolean, work?: Work, guest?: boolean }} [known] What this tab remembers of the link.
 */
export function openLink(text, known = {}) {
  const link = undercroft.readLink(text);
  const work = known.work ?? workOfLink(link);
  const player = link.params.view === 'player';
  const guest = player && (known.guest ?? true);
  // A preset is known to be quick, so the first picture need not wait for the worker to load.
  const quick = !link.dungeon && !state.shown && !isEdited(work) && !work.pins && !work.budget;
  const dungeon = quick ? undercroft.compile(work.text).generate({ ...link.options, seed: work.seed }) : link.dungeon;
  replaceWork(work, true);
  const view = { player, guest, ...(guest && { tab: 'explore' }) };
  present(dungeon && { dungeon, work, revisited: known.revisited }, { ...view, resting: dungeon ? work : null });
}

export function openFirstPreset() {
  openLink(`preset=${FIRST_PRESET}&seed=${FIRST_SEED}`, { revisited: true });
}
