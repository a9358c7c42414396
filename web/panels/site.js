// The settings that say where a dungeon lies: its entrance, its frame and the mask over that.
import { setField } from '../config/fields.js';
import { canMask, frameOf, setFrame } from '../config/frame.js';
import { isObject } from '../config/parse.js';
import { state, update, watchInTab } from '../state/store.js';
import { changeConfig, currentConfig } from '../state/work.js';
import { button, field, numberInput, select, toggle } from '../ui/controls.js';
import { fill, h } from '../ui/dom.js';

/** @import { Frame } from '../config/frame.js' */

/** @type {[string, string][]} */
const ENTRANCES = [
  ['false', 'None'],
  ['true', 'On any side'],
  ['north', 'From the north'],
  ['east', 'From the east'],
  ['south', 'From the south'],
  ['west', 'From the west'],
];
/** @type {[keyof Frame, string, number?][]} With the least value. */
const FRAME_FIELDS = [
  ['width', 'Width', 1],
  ['height', 'Height', 1],
  ['levels', 'Levels', 1],
  ['x', 'Left'],
  ['y', 'Top'],
  ['z', 'Lowest level'],
];
/** A first frame is this much larger than the dungeon on the map, so that other seeds fit too. */
const SPARE = 0.25;
const WITHOUT_DUNGEON = [[0, 0, 0, 64, 40, 1]];

/** @param {(config: any) => void} change */
function changeLayout(change) {
  changeConfig((config) => {
    if (!isObject(config.layout)) config.layout = {};
    change(config);
    if (Object.keys(config.layout).length === 0) delete config.layout;
  });
}

/** @returns {Frame} */
function firstFrame() {
  const { rooms = [], links = [] } = state.shown?.dungeon ?? {};
  const drawn = [...rooms.flatMap((room) => room.boxes), ...links.flatMap((link) => link.corridor)];
  const boxes = drawn.length ? drawn : WITHOUT_DUNGEON;
  const [[x, width], [y, height], [z, levels]] = [0, 1, 2].map((axis) => {
    const low = boxes.reduce((least, box) => Math.min(least, box[axis]), Infinity);
    const length = boxes.reduce((most, box) => Math.max(most, box[axis] + box[axis + 3] - low), 0);
    return [low, axis < 2 ? Math.ceil(length * (1 + SPARE)) : length];
  });
  return { x, y, z, width, height, levels };
}

/** @param {boolean} on */
function switchFrame(on) {
  changeLayout((config) => {
    if (on) return setFrame(config, firstFrame());
    delete config.layout.frame;
    delete config.layout.mask;
  });
}

function togglePainting() {
  if (!frameOf(currentConfig())) switchFrame(true);
  update({ masking: !state.masking, player: false, replay: null, selected: null });
}

/** @param {Frame} frame */
function frameFields(frame) {
  const inputs = FRAME_FIELDS.map(([key, label, min]) => {
    const set = (value = frame[key]) =>
      changeLayout((config) => setFrame(config, { ...(frameOf(config) ?? frame), [key]: value }));
    return field(label, numberInput(frame[key], set, { min, required: true }));
  });
  return h('div', { class: 'fields thirds', role: 'group', 'aria-label': 'The frame, in cells' }, inputs);
}

/** @param {any} config */
function controls(config) {
  const frame = frameOf(config);
  const setEntrance = (/** @type {string} */ choice) =>
    changeLayout(({ layout }) => setField(layout, 'entrance', choice === 'true' || choice, 'false'));
  const tooLarge = frame && !canMask(frame);
  return [
    field('Entrance', select(ENTRANCES, String(config.layout?.entrance ?? false), setEntrance)),
    toggle('Keep within a frame', Boolean(frame), switchFrame),
    frame && frameFields(frame),
    button('Paint the mask', togglePainting, {
      icon: 'brush',
      'aria-pressed': state.masking,
      disabled: tooLarge,
      title: tooLarge ? 'This frame is too large for a mask' : 'Paint the cells that are kept empty on the map',
    }),
  ];
}

export function siteSettings() {
  const holder = h('div', { class: 'stack' });
  watchInTab('explore', ['work', 'masking'], () => fill(holder, currentConfig() && controls(currentConfig())));
  return holder;
}
