// Every change to the work goes through here, so that all editors share one undo history.
import { rewrite } from '../config/rewrite.js';
import { listOf, parseConfig } from '../config/spans.js';
import { toast } from '../ui/toast.js';
import { deleteDraft, saveDraft } from './drafts.js';
import { presetText } from './engine.js';
import { state, update } from './store.js';

/** @import { Work } from './store.js' */

/**
 * @typedef {object} Change
 * @property {Work} before
 * @property {Work} after
 * @property {boolean} opens It put other work in place of this, and so edited no draft.
 * @property {string} [run] Changes of one run that follow closely are undone together.
 * @property {number} time
 */

const MOST_CHANGES = 500;
const RUN_PAUSE_MS = 1000;

/** @type {Change[]} */
const done = [];
/** @type {Change[]} */
const undone = [];
let unsaved = false;
let parsed = { text: '', config: /** @type {any} */ (null) };

/** The config as data, not to be changed; null while its text is not a JSON object. */
export function currentConfig() {
  if (parsed.text !== state.work.text) parsed = { text: state.work.text, config: parseConfig(state.work.text) };
  return parsed.config;
}

/** @param {Work} work */
export function isEdited(work) {
  return work.text !== presetText(work.preset);
}

/** The browser would not store the last edit. */
export function isUnsaved() {
  return unsaved;
}

/**
 * @param {Work} work
 * @param {boolean} opens
 * @param {boolean} [rests] It needs no generation.
 */
function moveTo(work, opens, rests = false) {
  const oldText = state.work.text;
  if (!opens && work.text !== oldText) {
    if (!isEdited(work)) deleteDraft(oldText);
    const refused = isEdited(work) && !saveDraft(oldText, work);
    if (refused && !unsaved) toast('This browser will not store your draft. Save the config as a file to keep it.');
    unsaved = refused;
  }
  update(rests ? { work, resting: work } : { work });
}

/**
 * @param {Work} after
 * @param {{ opens?: boolean, run?: string, rests?: boolean }} how
 */
function commit(after, { opens = false, run, rests }) {
  const time = Date.now();
  const last = done.at(-1);
  const continues = run && last?.run === run && last.after === state.work && time - last.time < RUN_PAUSE_MS;
  if (continues) Object.assign(last, { after, time });
  else done.push({ before: state.work, after, opens, run, time });
  if (done.length > MOST_CHANGES) done.shift();
  undone.length = 0;
  moveTo(after, opens, rests);
}

/**
 * @param {Partial<Work>} patch
 * @param {{ run?: string, quiet?: boolean }} [how] A quiet change leaves a finished dungeon as it is.
 */
export function changeWork(patch, { run, quiet = false } = {}) {
  const keys = /** @type {(keyof Work)[]} */ (Object.keys(patch));
  if (keys.every((key) => patch[key] === state.work[key])) return;
  commit({ ...state.work, ...patch }, { run, rests: quiet && state.resting === state.work });
}

/**
 * Writes a change to the config into its text.
 * @param {(config: any) => void} change Alters the config in place.
 * @param {Partial<Work> & { run?: string }} [also] Options that change with it.
 */
export function changeConfig(change, { run, ...patch } = {}) {
  if (currentConfig()) changeWork({ ...patch, text: rewrite(state.work.text, change) }, { run });
}

/**
 * Seeds are left out of the undo history: the browser's Back steps through them.
 * @param {string} seed
 */
export function setSeed(seed) {
  if (seed !== state.work.seed) update({ work: { ...state.work, seed, reroll: undefined } });
}

/**
 * Puts a preset, a link, a file or a draft in place of the work, which stays among the drafts if it was edited.
 * @param {Work} work
 * @param {boolean} [rests] Its dungeon is at hand.
 */
export function openWork(work, rests = false) {
  if (state.work.text === '' || state.work.text === work.text) moveTo(work, true, rests);
  else commit(work, { opens: true, rests });
}

/**
 * Takes back only what the change changed, so that a seed chosen since then stays.
 * @param {Change[]} from
 * @param {Change[]} to
 * @param {'before' | 'after'} side
 */
function travel(from, to, side) {
  const change = from.pop();
  if (!change) return;
  to.push(change);
  change.run = undefined;
  const seed = change.before.seed === change.after.seed ? state.work.seed : change[side].seed;
  moveTo({ ...change[side], seed }, change.opens);
}

export const undo = () => travel(done, undone, 'before');
export const redo = () => travel(undone, done, 'after');
export const canUndo = () => done.length > 0;
export const canRedo = () => undone.length > 0;

/**
 * The config's authored graphs, standard and HQ.
 * @param {any} config
 * @returns {{ graph: any, hq: boolean, index: number }[]}
 */
export function graphsOf(config) {
  if (config?.generator !== 'topology') return [];
  return ['standard', 'hq'].flatMap((list) =>
    listOf(config.topology?.[list]).flatMap((graph, index) =>
      typeof graph?.name === 'string' ? [{ graph, hq: list === 'hq', index }] : [],
    ),
  );
}

/**
 * The options for `generate`, less a graph or pins that edits to the config have left with nothing to refer to.
 * @param {Work} work
 */
export function optionsOf({ text, seed, hq, topology, remnantChance, budget, reroll, pins = [] }) {
  const config = topology === undefined ? null : text === state.work.text ? currentConfig() : parseConfig(text);
  const chosen = graphsOf(config).find((entry) => entry.hq === hq && entry.graph.name === topology)?.graph;
  const ids = new Set(listOf(chosen?.nodes).map((node) => node?.id));
  const held = pins.filter((pin) => ids.has(pin.node) && config.templates?.[pin.template]);
  return { seed, hq, topology: chosen?.name, remnantChance, budget, reroll, pins: held.length ? held : undefined };
}
