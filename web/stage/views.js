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
/** @type {(() => void) | null} */
let ownFit = null;

/**
 * Keeps the map's camera and level from one dungeon to the next, for a tool that works on the map.
 * @param {(() => void) | null} fit What fitting the map does meanwhile. Null lets go.
 */
export function holdCamera(fit) {
  ownFit = fit;
}

/** @param {import('undercroft/view').View} view */
export function fitView(view) {
  if (ownFit && view === layout) ownFit();
  else view.fit();
}

/**
 * The camera stays if it is the same dungeon again, or an edit of it.
 * @param {any} subject A dungeon, a partial layout or null.
 */
export function showOnBoth(subject) {
  if (subject === drawn) return;
  const isEdit =
    (subject?.edited || drawn?.edited) &&
    ['seed', 'name', 'generator', 'topology'].every((field) => subject?.[field] === drawn?.[field]);
  const keepCamera = isEdit || (subject?.hash !== undefined && subject.hash === drawn?.hash);
  const { level } = layout;
  if (layout.dungeon !== subject)
    layout.show(subject, { keepCamera: isEdit ? 'still' : keepCamera || Boolean(ownFit) });
  graph.show(subject, { keepCamera });
  if (ownFit) for (const view of views) view.set({ level });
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
