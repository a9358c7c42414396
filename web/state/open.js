// Opening presets, drafts and share links.
import { graphsOf, nodeIds } from '../config/graphs.js';
import { rewrite } from '../config/rewrite.js';
import { finishEdit } from '../ui/controls.js';
import { toast } from '../ui/toast.js';
import { docOfDungeon, handEditsOf, layoutOf, newDoc } from './document.js';
import { draftOf, listDrafts, takeDraft } from './drafts.js';
import { presetText, undercroft } from './engine.js';
import { FIRST_PRESET, FIRST_SEED } from './first.js';
import { HeavyLink, isPastAllowance } from './heavy-link.js';
import { embedded, state, update } from './store.js';
import { commit } from './undo.js';
import { isEdited } from './work.js';

/** @import { Doc, Work } from './store.js' */
/** @typedef {ReturnType<typeof undercroft.readLink>} SharedLink */

/**
 * @param {string} preset
 * @param {string} seed
 * @returns {Work}
 */
export function presetWork(preset = FIRST_PRESET, seed = FIRST_SEED) {
  return { preset, text: presetText(preset) ?? '', seed, hq: false };
}

/**
 * Opens a document, and says where the draft that it replaces has gone.
 * @param {Doc} doc
 * @param {Partial<typeof state>} [also]
 */
export function openDoc(doc, also) {
  finishEdit();
  const before = state.doc;
  const setAside = before.id !== doc.id && !handEditsOf(before) && draftOf(before.id);
  commit(doc, { also });
  if (setAside && !state.guest)
    toast('Your edits are kept under Drafts, in Explore.', { label: 'Reopen', act: () => openDoc(before) });
}

/** @param {Work} work */
export function replaceWork(work) {
  openDoc(newDoc(work));
}

/** @param {string} name */
export function openPreset(name) {
  replaceWork(presetWork(name, state.work.seed));
}

/**
 * A share link's options, with the graph that its pins are in.
 * @param {SharedLink} link
 * @returns {Omit<Work, 'text'>}
 */
export function optionsOfLink({ preset, config, options, dungeon }) {
  const { pins, hq, topology, seed = FIRST_SEED } = options;
  if (!pins) return { ...options, seed, preset };
  const fitting = graphsOf(config).find(
    (entry) => entry.hq === hq && pins.every(({ node }) => node == null || nodeIds(entry.graph).includes(node)),
  );
  const pinnedGraph = dungeon?.topology ?? topology ?? fitting?.graph.name;
  return { ...options, seed, preset, topology: undefined, pinnedGraph };
}

/**
 * A share link has a config's values but not its formatting, so a changed preset is written over the preset's text.
 * @param {SharedLink} link
 */
export function textOfLink({ preset, changed, config }) {
  const base = presetText(preset) ?? '{}';
  const overwrite = (/** @type {any} */ draft) => {
    for (const key of Object.keys(draft)) delete draft[key];
    Object.assign(draft, config);
  };
  return changed ? rewrite(base, overwrite) : base;
}

/**
 * Only a share link with no layout takes a search. If it matches a draft, that opens instead, as it has the comments.
 * @param {SharedLink} link
 */
function docOfLink(link) {
  const work = { ...optionsOfLink(link), text: textOfLink(link) };
  // A preset is known to be quick, so the first picture need not wait for the worker to load.
  const quick = !link.dungeon && !state.shown && !isEdited(work) && !work.pins && !work.budget;
  const dungeon = quick ? undercroft.compile(work.text).generate({ ...link.options, seed: work.seed }) : link.dungeon;
  const layout = dungeon && layoutOf(dungeon, work);
  const drafts = layout?.link && !embedded && (isEdited(work) || work.pins || layout.lineage) ? listDrafts() : [];
  const draft = drafts.find((other) => other.layout?.link === layout?.link && !other.lastGood);
  return draft ? takeDraft(draft) : newDoc(work, layout);
}

/**
 * @param {string} text
 * @param {number} allowance
 */
function readLink(text, allowance) {
  try {
    return undercroft.readLink(text, { allowance });
  } catch (error) {
    throw isPastAllowance(error) && allowance < Infinity ? new HeavyLink(() => openAnyway(text)) : error;
  }
}

/** @param {string} text */
function openAnyway(text) {
  try {
    openLink(text, Infinity);
  } catch (error) {
    update({ problem: { title: 'This link can’t be opened', error: /** @type {Error} */ (error), inConfig: false } });
  }
}

/**
 * Opens a dungeon that has no config. A player's map has nothing for the game master's tools to show.
 * @param {import('undercroft').Dungeon} dungeon
 */
export function openDungeon(dungeon) {
  openDoc(docOfDungeon(dungeon), dungeon.player && { guest: true, player: true, tab: 'explore' });
}

/**
 * Shows the dungeon in a share link. A game master's Player's view stays on, since players may be watching.
 * @param {string} text A URL or its fragment.
 * @param {number} [allowance]
 */
export function openLink(text, allowance = 1) {
  const link = readLink(text, allowance);
  if (link.dungeon?.player) return openDungeon(link.dungeon);
  // Links of 0.1.0 and links to a preset only ask for the player's view.
  const guest = link.params.view === 'player';
  openDoc(docOfLink(link), {
    guest,
    player: guest || (state.player && !state.guest),
    ...(guest && { tab: 'explore' }),
  });
}

export function openFirstPreset() {
  openLink(`preset=${FIRST_PRESET}&seed=${FIRST_SEED}`);
}
