// Changing the document's work: its config, seed, options and pins.
import { findGraph, followRenames, nodeIds, redirectInjections } from '../config/graphs.js';
import { rewrite } from '../config/rewrite.js';
import { parseConfig } from '../config/parse.js';
import { isDungeonFile, isSettled } from './document.js';
import { presetText } from './engine.js';
import { state } from './store.js';
import { commit } from './undo.js';

/** @import { Work } from './store.js' */

export { graphsOf } from '../config/graphs.js';

let parsed = { text: '', config: /** @type {any} */ (null) };

/** @param {string} text */
function configOf(text) {
  if (parsed.text !== text) parsed = { text, config: parseConfig(text) };
  return parsed.config;
}

/** The config as data, not to be changed; null while its text is not a JSON object. */
export function currentConfig() {
  return configOf(state.work.text);
}

/** @param {Work} work */
export function isEdited(work) {
  return work.text !== presetText(work.preset);
}

/**
 * The options that name parts of the config, as they stand with its new text.
 * @param {string} text
 */
function renamesIn(text) {
  const { work, lastGood } = state.doc;
  if (text === work.text || (work.topology === undefined && !work.pins)) return {};
  const before = currentConfig() ?? (lastGood && configOf(lastGood.text));
  const after = configOf(text);
  return before && after ? followRenames(work, before, after) : {};
}

/**
 * @param {Partial<Work>} patch
 * @param {{ run?: string, quiet?: boolean }} [how] A quiet change leaves a finished dungeon as it is.
 */
export function changeWork(patch, { run, quiet = false } = {}) {
  const { doc } = state;
  const changed = /** @type {(keyof Work)[]} */ (Object.keys(patch)).filter((key) => patch[key] !== doc.work[key]);
  const edits = changed.some((key) => ['text', 'pins', 'kept', 'files'].includes(key));
  if (changed.length === 0 || (isDungeonFile() && !edits)) return;
  const work = { ...doc.work, ...renamesIn(patch.text ?? doc.work.text), ...patch };
  if (!quiet) delete work.kept;
  commit({ ...doc, work, draft: doc.draft || edits, ...(quiet && isSettled() && { lastGood: work }) }, { run });
}

/**
 * Writes a change to the config into its text.
 * @param {(config: any) => void} change Alters the config in place.
 * @param {Partial<Work> & { run?: string }} [also] Options that change with it.
 */
export function changeConfig(change, { run, ...patch } = {}) {
  const before = currentConfig();
  if (!before) return;
  const text = rewrite(state.work.text, (config) => {
    change(config);
    redirectInjections(before, config);
  });
  changeWork({ ...patch, text }, { run });
}

/** @param {string} seed */
export function setSeed(seed) {
  if (seed !== state.work.seed) changeWork({ seed, reroll: undefined }, { run: 'seed' });
}

/**
 * Whether the map shows what a fresh search from this seed would give. After an edit or a new pin, it may not.
 * @param {string} seed
 */
export function showsSeed(seed) {
  const made = isSettled() && !state.shown?.dungeon.edited && state.shown?.work;
  const wanted = optionsOf({ ...state.work, seed, reroll: undefined });
  return Boolean(made && JSON.stringify(optionsOf(made)) === JSON.stringify(wanted));
}

/**
 * As `setSeed`, but it searches afresh if the map shows another layout of that seed.
 * @param {string} seed
 */
export function openSeed(seed) {
  if (!showsSeed(seed)) commit({ ...state.doc, work: { ...state.work, seed, reroll: undefined, kept: undefined } });
}

/** Whether an earlier text of this config gave the dungeon on the map. */
export function canRestore() {
  const { work, lastGood, layout } = state.doc;
  return Boolean(layout?.work && lastGood && lastGood.text !== work.text);
}

export function restoreLastGood() {
  const { doc } = state;
  if (doc.lastGood) commit({ ...doc, work: doc.lastGood });
}

/**
 * The options for `generate`, without any graph or pins whose names are no longer in the config. While there are pins,
 * their graph is used instead of the seed's pick.
 * @param {Work} work
 */
export function optionsOf({ text, seed, hq, topology, pinnedGraph, remnantChance, area, budget, reroll, pins = [] }) {
  const config = topology === undefined && pins.length === 0 ? null : configOf(text);
  const chosen = findGraph(config, hq, topology)?.graph;
  const pinned = findGraph(config, hq, pinnedGraph)?.graph;
  const ids = nodeIds(pinned);
  const fits = (/** @type {import('undercroft').Pin} */ { node, template }) =>
    (node == null || ids.includes(node)) && (template == null || config?.templates?.[template]);
  const held = chosen && chosen !== pinned ? [] : pins.filter(fits);
  const graph = held.length ? pinned : chosen;
  return { seed, hq, topology: graph?.name, remnantChance, area, budget, reroll, pins: held.length ? held : undefined };
}
