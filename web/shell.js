// The part of the page that works before the generator has loaded: the theme, and canvases that pan and zoom.
import { mountCamera } from './stage/camera.js';
import { layout, showOnBoth, views } from './stage/views.js';
import { embedded, state, watch } from './state/store.js';
import { byId, fill, h } from './ui/dom.js';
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

/** @param {import('undercroft').Dungeon} dungeon */
export function preview(dungeon) {
  fill(byId('title'), h('h1', {}, dungeon.name), h('p', {}, 'Loading the tools…'));
  document.body.classList.add('previewing');
  showOnBoth(dungeon);
  paint();
}
