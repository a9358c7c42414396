// Edits that are made to the dungeon itself, rather than to its config.
import { isSettled, layoutOf, lineageOf } from './document.js';
import { undercroft } from './engine.js';
import { state, watch } from './store.js';
import { commit } from './undo.js';

/** @import { Dungeon, Recipe } from 'undercroft' */
/** @import { Work } from './store.js' */

/** @type {{ text: string, recipe: Recipe } | undefined} */
let compiled;

/** @type {Work | undefined} */
let configured;
watch(['shown'], () => (configured = state.shown?.work ?? configured));

/** The work behind the last dungeon that had a config. A dungeon file may have come from it. */
export const lastConfiguredWork = () => configured;

/** The recipe that can edit the dungeon on the map. There is none while the work is ahead of the map. */
export function recipeOfShown() {
  const text = isSettled() ? state.shown?.work?.text : undefined;
  if (text === undefined) return null;
  if (compiled?.text !== text) compiled = { text, recipe: undercroft.compile(text) };
  return compiled.recipe;
}

/**
 * Puts an edited dungeon in place of the one on the map, as one step for Undo.
 * @param {Dungeon} dungeon
 * @param {Partial<Work>} [patch] What changes with it.
 */
export function commitEdit(dungeon, patch) {
  const { doc } = state;
  if (!doc.layout) return;
  const work = patch ? { ...doc.work, ...patch } : doc.work;
  const layout = layoutOf(dungeon, doc.layout.work, lineageOf(doc.layout));
  commit({ ...doc, work, lastGood: work, layout, draft: true });
}
