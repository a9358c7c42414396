// The two canvases. Nothing here needs the generator.
import { createView } from 'undercroft/view';
import { embedded } from '../state/store.js';
import { byId } from '../ui/dom.js';

const canvas = (/** @type {string} */ id) => /** @type {HTMLCanvasElement} */ (byId(id));

// In an iframe the wheel belongs to the host's page, until the map is clicked.
const wheel = !embedded;

export const [layout, graph] = await Promise.all([
  createView(canvas('layout'), { mode: 'layout', wheel }),
  createView(canvas('graph'), { mode: 'graph', wheel }),
]);
export const views = [layout, graph];

/** Tells the controls that the drawing or its level has changed. */
export const drawing = new EventTarget();
export const announce = () => drawing.dispatchEvent(new Event('change'));

/** @type {any} */
let drawn = null;

/**
 * The camera stays if it is the same dungeon again.
 * @param {any} subject A dungeon, a partial layout or null.
 */
export function showOnBoth(subject) {
  if (subject === drawn) return;
  const keepCamera = subject?.hash !== undefined && subject.hash === drawn?.hash;
  for (const view of views) view.show(subject, { keepCamera });
  drawn = subject;
  announce();
}

/** @param {number} level */
export function showLevel(level) {
  for (const view of views) view.set({ level });
  announce();
}

/** @param {{ room: number } | { link: number }} target */
export function reveal(target) {
  for (const view of views) view.reveal(target);
  announce();
}
