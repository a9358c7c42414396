// The part of the page that works before the generator has loaded: the theme, and canvases that pan and zoom.
import { mountCamera } from './stage/camera.js';
import { showTitle } from './stage/title.js';
import { layout, showOnBoth, views } from './stage/views.js';
import { embedded, state, update, watch } from './state/store.js';
import { startTheme } from './ui/theme.js';

document.body.classList.toggle('embedded', embedded);
startTheme();
watch(['theme'], () => views.forEach((view) => view.set({ theme: state.theme })));
mountCamera();

/** Draws at once, and notes the moment for the benchmark. */
export function paint() {
  layout.draw();
  performance.mark('dungeon-drawn');
}

/**
 * Shows a dungeon while the rest of the page loads.
 * @param {import('undercroft').Dungeon} dungeon
 * @param {{ guest?: boolean }} [visitor] A guest came by a player's link.
 * @returns {() => void} Hands the page what the visitor has selected meanwhile.
 */
export function preview(dungeon, { guest = false } = {}) {
  /** @type {typeof state.selected} */
  let selected = null;
  const select = (/** @type {Event} */ event) => {
    selected = /** @type {CustomEvent} */ (event).detail;
    for (const view of views) view.set({ selected });
  };
  showTitle(dungeon.name ?? '', 'Loading the tools…', { ...dungeon, ...(guest && { story: undefined }) });
  document.body.classList.add('previewing');
  document.body.classList.toggle('guest', guest);
  for (const view of views) {
    view.set({ player: guest });
    view.addEventListener('select', select);
  }
  showOnBoth(dungeon);
  paint();
  return () => {
    for (const view of views) view.removeEventListener('select', select);
    if (selected && state.shown?.dungeon.hash === dungeon.hash) update({ selected });
  };
}
