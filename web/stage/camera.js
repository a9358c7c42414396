// On the map's edges: zoom, the level switch, and the small canvas's own buttons.
import { iconButton } from '../ui/controls.js';
import { byId, fill, h } from '../ui/dom.js';
import { drawing, fitView, graph, layout, showLevel } from './views.js';

const ZOOM = 1.4;

let swapped = false;
let folded = matchMedia('(max-width: 760px), (max-height: 500px)').matches;

function drawLevels() {
  const buttons = layout.levels.toReversed().map((level) => {
    const named = { 'aria-label': `Level ${level}`, title: `Level ${level}`, 'data-key': level };
    const onclick = () => showLevel(level);
    return h('button', { class: 'tool', ...named, 'aria-pressed': level === layout.level, onclick }, level);
  });
  byId('levels').hidden = buttons.length < 2;
  fill(byId('levels'), h('span', { 'aria-hidden': true }, 'Level'), buttons);
  // A long list scrolls to the level. Not by scrollIntoView, which would move the page that holds an iframe too.
  const pressed = buttons.find(({ ariaPressed }) => ariaPressed === 'true');
  const [list, box] = [byId('levels'), pressed?.getBoundingClientRect()];
  if (!box) return;
  const { top, bottom } = list.getBoundingClientRect();
  list.scrollTop += Math.min(0, box.top - top) + Math.max(0, box.bottom - bottom);
}

function drawInset() {
  const small = swapped ? 'map' : 'graph';
  const fold = () => {
    folded = !folded;
    drawInset();
  };
  const swap = () => {
    swapped = !swapped;
    drawInset();
  };
  byId('canvases').classList.toggle('swapped', swapped);
  byId('canvases').classList.toggle('folded', folded);
  fill(
    byId('inset-tools'),
    iconButton(folded ? 'graph' : 'minus', `${folded ? 'Show' : 'Hide'} the ${small}`, fold, { 'data-key': 'fold' }),
    !folded && iconButton('swap', `Enlarge the ${small}`, swap, { 'data-key': 'swap' }),
  );
  makeRoomForInset();
  for (const view of [layout, graph]) fitView(view);
}

export function enlargeMap() {
  if (!swapped) return;
  swapped = false;
  drawInset();
}

/** Fitting the large canvas keeps its rooms out from under the small one and its buttons. */
function makeRoomForInset() {
  const [large, small] = swapped ? [graph, layout] : [layout, graph];
  const pane = byId(swapped ? 'layout-pane' : 'graph-pane');
  const width = pane.offsetLeft + pane.offsetWidth;
  const height = byId('canvases').offsetHeight - byId('inset-tools').offsetTop;
  large.set({ avoid: folded || height < 0 ? null : [width, height] });
  small.set({ avoid: null });
}

export function mountCamera() {
  const large = () => (swapped ? graph : layout);
  fill(
    byId('zoom'),
    iconButton('plus', 'Zoom in', () => large().zoomBy(ZOOM), { class: 'tool zoom-step' }),
    iconButton('minus', 'Zoom out', () => large().zoomBy(1 / ZOOM), { class: 'tool zoom-step' }),
    iconButton('fit', 'Fit to view', () => fitView(large())),
  );
  drawInset();
  drawLevels();
  new ResizeObserver(makeRoomForInset).observe(byId('canvases'));
  drawing.addEventListener('change', drawLevels);
}
