// The one undo history. It holds whole documents, so a step back gives the very dungeon that was on the map.
import { finishEdit } from '../ui/controls.js';
import { setDoc } from './document.js';
import { state } from './store.js';

/** @import { Doc } from './store.js' */

const MOST_STEPS = 500;
const RUN_PAUSE_MS = 1000;

/** @type {Doc[]} */
const past = [];
/** @type {Doc[]} */
const future = [];
/** @type {{ run?: string, time: number }} */
let last = { time: 0 };

/**
 * Moves on to a document, as a step that can be undone.
 * @param {Doc} doc
 * @param {{ run?: string, also?: Partial<typeof state> }} [how] Steps of one run that follow closely count as one.
 */
export function commit(doc, { run, also } = {}) {
  const time = Date.now();
  const continues = run && run === last.run && time - last.time < RUN_PAUSE_MS;
  if (!continues && state.doc.id) past.push(state.doc);
  if (past.length > MOST_STEPS) past.shift();
  future.length = 0;
  last = { run, time };
  setDoc(doc, also);
}

/**
 * @param {Doc[]} from
 * @param {Doc[]} to
 */
function travel(from, to) {
  finishEdit();
  const doc = from.pop();
  if (!doc) return;
  to.push(state.doc);
  last = { time: 0 };
  setDoc(doc);
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);
export const canUndo = () => past.length > 0;
export const canRedo = () => future.length > 0;
