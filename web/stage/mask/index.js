// Shows the config's frame and mask over the map, and the bar of tools that paints the mask.
import { canMask, frameOf, hasMaskByLevel } from '../../config/frame.js';
import { parseConfig } from '../../config/parse.js';
import { state, update, watch } from '../../state/store.js';
import { currentConfig } from '../../state/work.js';
import { button, select, toggle } from '../../ui/controls.js';
import { byId, fill, h } from '../../ui/dom.js';
import { enlargeMap } from '../camera.js';
import { drawing, holdCamera, layout, showLevel } from '../views.js';
import { brush, listenForStrokes, repaint } from './brush.js';
import { drawMask, fitFrame, followCamera, overlay } from './overlay.js';

/** @import { Frame } from '../../config/frame.js' */

/** @type {[import('../../ui/icons.js').IconName, string, string][]} */
const TOOLS = [
  ['brush', 'Brush', 'Keep cells empty'],
  ['eraser', 'Eraser', 'Give cells back to the rooms'],
  ['move', 'Pan', 'Drag and pinch the map'],
];
/** @type {[string, string][]} */
const SIZES = [1, 3, 5, 9, 15].map((size) => [String(size), `${size} × ${size}`]);
const HINT = 'Rooms and corridors keep out of the hatched cells.';
const KEYS = 'Mask painter. Arrows move, Space paints, and Shift with an arrow paints on the way. Escape ends it.';
/** @type {Record<string, number | undefined>} */
const LEVEL_KEYS = { PageUp: 1, PageDown: -1 };
/** @type {Record<string, number | undefined>} */
const ZOOM_KEYS = { '+': 1.4, '=': 1.4, '-': 1 / 1.4 };

const tools = h('div', { class: 'row' });
const status = h('p', { class: 'note', role: 'status' });
const bar = h('div', { id: 'mask-bar', role: 'group', 'aria-label': 'Mask', hidden: true }, tools, status);
/** What was last drawn, and the frame that the camera was last fitted to. */
let [drawn, fitted] = [/** @type {unknown[]} */ ([]), ''];

const finish = () => update({ masking: false });

/** @param {Frame} frame */
function levelTools({ z, levels }) {
  /** @type {[string, string][]} */
  const choices = Array.from({ length: levels }, (_, level) => [String(z + level), `Level ${z + level}`]);
  const named = { 'aria-label': 'Level of the mask', 'data-key': 'level' };
  return [
    select(choices, String(layout.level), (level) => showLevel(Number(level)), named),
    toggle('All levels', brush.everyLevel, (on) => (brush.everyLevel = on)),
  ];
}

/** @param {Frame} frame */
function drawTools(frame) {
  const pick = (/** @type {string} */ tool) => () => {
    brush.tool = tool;
    drawTools(frame);
  };
  const buttons = TOOLS.map(([icon, tool, title]) =>
    button(tool, pick(tool), { icon, title, 'aria-pressed': brush.tool === tool }),
  );
  const sized = { 'aria-label': 'Brush size', 'data-key': 'size' };
  overlay.toggleAttribute('data-painting', brush.tool !== 'Pan');
  fill(
    tools,
    h('div', { class: 'segments', role: 'group', 'aria-label': 'Tool' }, buttons),
    select(SIZES, String(brush.size), (size) => (brush.size = Number(size)), sized),
    frame.levels > 1 && levelTools(frame),
    button('Invert', () => repaint((_x, _y, empty) => !empty)),
    button('Clear', () => repaint(() => false)),
    button('Done', finish, { kind: 'primary' }),
  );
}

/** The notice over the map would be in the brush's way, so the bar says what is wrong. */
function drawStatus() {
  const { problem } = state;
  const said = problem && `${problem.title}. ${problem.error.faults?.[0]?.message ?? problem.error.message}`;
  status.classList.toggle('danger', Boolean(problem));
  fill(status, said ?? HINT);
}

/** @param {boolean} on */
function setPainting(on) {
  const hadFocus = [bar, overlay].some((element) => element.contains(document.activeElement));
  bar.hidden = !on;
  fitted = '';
  document.body.classList.toggle('masking', on);
  overlay.toggleAttribute('data-painting', on);
  Object.assign(overlay, { role: on ? 'application' : null, ariaLabel: on ? KEYS : null, inert: !on, tabIndex: 0 });
  holdCamera(on ? fitToFrame : null);
  if (on) {
    enlargeMap();
    fitToFrame();
    brush.everyLevel = !hasMaskByLevel(currentConfig().layout);
    return overlay.focus();
  }
  layout.fit();
  if (hadFocus) byId('layout').focus();
}

function fitToFrame() {
  const frame = frameOf(currentConfig());
  if (frame) fitFrame(frame);
}

/** @param {KeyboardEvent} event */
function steer({ key }) {
  const frame = frameOf(currentConfig());
  const level = layout.level + (LEVEL_KEYS[key] ?? 0);
  if (frame && level !== layout.level && level >= frame.z && level < frame.z + frame.levels) showLevel(level);
  if (ZOOM_KEYS[key]) layout.zoomBy(ZOOM_KEYS[key]);
  if (key === '0') fitToFrame();
}

function draw() {
  const { masking, player, guest, tab, lastGood } = state;
  const config = currentConfig() ?? (lastGood && parseConfig(lastGood.text));
  const frame = player || guest || tab === 'play' ? null : frameOf(config);
  if (masking && !(frame && canMask(frame) && currentConfig() && tab === 'explore')) return finish();
  overlay.hidden = !frame;
  if (masking === bar.hidden) setPainting(masking);
  if (!frame) return;
  if (masking && (layout.level < frame.z || layout.level >= frame.z + frame.levels)) return showLevel(frame.z);
  const now = [state.work.text, layout.level, masking];
  if (now.every((part, index) => part === drawn[index])) return followCamera();
  drawn = now;
  drawMask(config.layout, frame, layout.level);
  followCamera();
  if (!masking) return;
  drawTools(frame);
  if (fitted !== JSON.stringify(frame)) fitFrame(frame);
  fitted = JSON.stringify(frame);
}

export function mountMask() {
  overlay.inert = true;
  byId('layout-pane').append(overlay);
  byId('timeline').after(bar);
  listenForStrokes();
  overlay.addEventListener('keydown', steer);
  for (const element of [overlay, bar]) element.addEventListener('keydown', ({ key }) => key === 'Escape' && finish());
  layout.addEventListener('draw', followCamera);
  drawing.addEventListener('change', draw);
  new ResizeObserver(() => (state.masking ? fitToFrame() : followCamera())).observe(overlay);
  watch(['problem'], drawStatus);
  watch(['work', 'masking', 'player', 'tab'], draw);
}
