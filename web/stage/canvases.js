// Keeps the two canvases in step with the state, and with each other.
import { pinnedRooms } from '../state/pins.js';
import { state, update, watch } from '../state/store.js';
import { byId } from '../ui/dom.js';
import { stepFocus } from './step-focus.js';
import { announce, graph, layout, reveal, showLevel, showOnBoth, views } from './views.js';

/** Play mode has the canvases to itself. */
let lent = false;

/** The partial layout, the dungeon with its steps, or the dungeon. Nothing shows while Play's fog is on its way. */
function subject() {
  if (state.tab === 'play') return null;
  return (state.partial ? state.problem?.error.partial : (state.replay ?? state.shown)?.dungeon) ?? null;
}

function redraw() {
  if (lent) return;
  const next = subject();
  showOnBoth(next);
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
  announce();
}

/** Goes to the level on which the replay's step happens. */
function followReplay() {
  const { dungeon, step = 0 } = state.replay ?? {};
  const focus = !lent && !state.partial && dungeon?.steps?.[step] && stepFocus(dungeon.steps, step);
  if (focus) reveal(focus);
}

/**
 * Selects a room or a link, and brings it into view.
 * @param {{ room: number } | { link: number }} target
 */
export function visit(target) {
  update({ selected: target });
  reveal(target);
}

/** @returns {() => void} Takes the canvases back. */
export function lendCanvases() {
  lent = true;
  for (const view of views)
    view.set({ step: null, overlay: null, selected: null, pinned: [], faults: [], player: false });
  showOnBoth(null);
  return () => {
    lent = false;
    showOnBoth(null);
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
      announce();
    });
  }
  watch(['shown', 'problem', 'partial', 'replay', 'player', 'overlay', 'walked', 'selected', 'lastGood'], redraw);
  watch(['tab'], redraw);
  watch(['replay'], followReplay);
}
