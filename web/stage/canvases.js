// The two canvases, kept on the state and on each other.
import { createView } from 'undercroft/view';
import { pinnedRooms } from '../state/pins.js';
import { state, update, watch } from '../state/store.js';
import { byId } from '../ui/dom.js';

const canvas = (/** @type {string} */ id) => /** @type {HTMLCanvasElement} */ (byId(id));

export const [layout, graph] = await Promise.all([
  createView(canvas('layout'), { mode: 'layout' }),
  createView(canvas('graph'), { mode: 'graph' }),
]);
const views = [layout, graph];

/** Tells the controls that the drawing or its level has changed. */
export const drawing = new EventTarget();
/** @type {unknown} */
let drawn = null;
/** Play mode has the canvases to itself. */
let lent = false;

/** The partial layout, the dungeon with its steps, or the dungeon. */
function subject() {
  return (state.partial ? state.problem?.error.partial : (state.replay ?? state.shown)?.dungeon) ?? null;
}

function redraw() {
  if (lent) return;
  const next = subject();
  if (next !== drawn) {
    const hashOf = (/** @type {any} */ dungeon) => dungeon?.hash;
    const keepCamera = hashOf(next) !== undefined && hashOf(next) === hashOf(drawn);
    for (const view of views) view.show(next, { keepCamera });
    drawn = next;
  }
  const { partial, replay, player, guest } = state;
  const whole = !partial && !replay;
  const atFault = new Set(state.problem?.error.nodes);
  for (const view of views) {
    view.set({
      player,
      step: !partial && replay?.dungeon.steps?.[replay.step] ? replay.step : null,
      overlay: whole && !player ? state.overlay : null,
      walked: state.walked,
      selected: whole ? state.selected : null,
      pinned: whole && !guest ? pinnedRooms() : [],
      faults: next?.rooms.flatMap(({ node }, index) => (node !== null && atFault.has(node) ? [index] : [])) ?? [],
    });
  }
  byId('stage').dataset.hash = whole ? (state.shown?.dungeon.hash ?? '') : '';
  drawing.dispatchEvent(new Event('change'));
}

/**
 * Selects a room or a link, and brings it into view.
 * @param {{ room: number } | { link: number }} target
 */
export function visit(target) {
  update({ selected: target });
  reveal(target);
}

/** @param {{ room: number } | { link: number }} target */
export function reveal(target) {
  for (const view of views) view.reveal(target);
  drawing.dispatchEvent(new Event('change'));
}

/** @param {number} level */
export function showLevel(level) {
  for (const view of views) view.set({ level });
  drawing.dispatchEvent(new Event('change'));
}

/** @returns {() => void} Takes the canvases back. */
export function lendCanvases() {
  lent = true;
  for (const view of views)
    view.set({ step: null, overlay: null, selected: null, pinned: [], faults: [], player: false });
  if (drawn !== state.shown?.dungeon) for (const view of views) view.show(state.shown?.dungeon ?? null);
  return () => {
    [lent, drawn] = [false, undefined];
    for (const view of views) view.set({ play: null, token: null, arrowKeys: true });
    redraw();
  };
}

export function startDrawing() {
  for (const [view, other] of [views, [graph, layout]]) {
    const detailOf = (/** @type {Event} */ event) => /** @type {CustomEvent} */ (event).detail;
    view.addEventListener('hover', (event) => lent || other.set({ hovered: detailOf(event) }));
    view.addEventListener('level', (event) => showLevel(detailOf(event)));
    view.addEventListener('select', (event) => {
      if (lent || state.partial || state.replay) return;
      update({ selected: detailOf(event) });
      if (state.selected) other.reveal(state.selected);
      drawing.dispatchEvent(new Event('change'));
    });
  }
  watch(['theme'], () => views.forEach((view) => view.set({ theme: state.theme })));
  watch(['shown', 'problem', 'partial', 'replay', 'player', 'overlay', 'walked', 'selected', 'resting'], redraw);
}
