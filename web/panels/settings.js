// Sliders and switches that write to the config's text.
import { describe } from '../config/schema.js';
import { parseConfig } from '../config/parse.js';
import { presetText } from '../state/engine.js';
import { state, watchInTab } from '../state/store.js';
import { changeConfig, changeWork, currentConfig, graphsOf, optionsOf } from '../state/work.js';
import { field, section, select, toggle } from '../ui/controls.js';
import { fill, h } from '../ui/dom.js';
import { moveSetting, settingsFor } from './common-settings.js';
import { DIALS } from './dials.js';
import { siteSettings } from './site.js';

/** @import { Setting } from './common-settings.js' */
/** @import { Dial } from './dials.js' */
/** @typedef {{ element: HTMLElement, sync: () => void }} Control */

/** @param {Setting} setting */
function valueOf({ path, absent, unset, floor }) {
  const steps = path.split('.');
  const config = currentConfig();
  const value = steps.reduce((at, step) => at?.[step], config);
  if (floor) return value ?? floor(config);
  return value ?? (config[steps[0]] === undefined ? absent : undefined) ?? describe(steps).default ?? unset;
}

/**
 * @param {Setting} setting
 * @param {number | boolean} low
 * @param {number} [high]
 */
function write(setting, low, high) {
  changeConfig((config) => moveSetting(config, setting, low, high), { run: setting.path });
}

/**
 * The places of a setting's thumbs. They are undefined where the generator picks the value.
 * @param {Setting} setting
 * @returns {any[]}
 */
function thumbsOf(setting) {
  const value = valueOf(setting);
  if (setting.kind === 'limits') return value?.editsOnly ? [0, 0] : [value?.min ?? 0, value?.max ?? value?.min ?? 0];
  if (setting.kind === 'range' || setting.kind === 'square') return Array.isArray(value) ? value : [value, value];
  return [setting.kind === 'upTo' ? [value].flat().at(-1) : value];
}

/**
 * @param {Setting} setting
 * @param {any[]} thumbs
 */
function readout({ kind, least = 0 }, [low, high = low]) {
  if (typeof low !== 'number') return 'Auto';
  if (kind === 'chance') return `${Math.round(low * 100)}%`;
  if (kind === 'upTo' && low > least) return `Up to ${low}`;
  if (kind === 'square') return `${low} × ${high}`;
  return low === high ? String(low) : `${low} to ${high}`;
}

/**
 * @param {Setting} setting
 * @returns {Control}
 */
function slider(setting) {
  const { label, kind, most = 1 } = setting;
  const names = kind === 'range' || kind === 'limits' ? [`${label}, least`, `${label}, most`] : [label];
  const step = kind === 'chance' ? 0.01 : 1;
  const inputs = names.map((name) => h('input', { type: 'range', step, 'aria-label': name, oninput: moved }));
  const output = h('output', { 'aria-hidden': true });
  const track = h('div', { class: 'track' }, inputs);

  /** @param {{ target: HTMLInputElement }} event A thumb that meets the other pushes it along. */
  function moved({ target }) {
    const value = target.valueAsNumber;
    const low = Math.min(value, inputs[0].valueAsNumber);
    const high = Math.max(value, inputs[inputs.length - 1].valueAsNumber);
    write(setting, low, high);
  }

  function sync() {
    const least = setting.floor?.(currentConfig()) ?? setting.least ?? 0;
    const thumbs = thumbsOf(setting);
    const values = inputs.map((_, index) => Number(thumbs[index] ?? least) || 0);
    const min = Math.min(least, ...values);
    const max = Math.max(most, ...values);
    inputs.forEach((input, index) => Object.assign(input, { min, max, value: values[index] }));
    const share = (/** @type {number} */ value) => String((value - min) / (max - min));
    track.style.setProperty('--from', share(values.length > 1 ? values[0] : min));
    track.style.setProperty('--to', share(values[values.length - 1]));
    fill(output, readout(setting, thumbs));
  }

  const title = describe(setting.path.split('.')).description;
  return { element: h('div', { class: 'slider', title }, h('span', {}, label), output, track), sync };
}

/**
 * @param {Setting} setting
 * @returns {Control}
 */
function flag(setting) {
  const element = toggle(setting.label, false, (on) => write(setting, on));
  const box = /** @type {HTMLInputElement} */ (element.lastChild);
  return { element, sync: () => (box.checked = valueOf(setting) === true) };
}

/**
 * @param {Dial} dial
 * @returns {Control}
 */
function dialSlider(dial) {
  const { label, hint, stops } = dial;
  const max = stops.length - 1;
  const oninput = () => {
    const preset = parseConfig(presetText(state.work.preset) ?? '');
    changeConfig((config) => dial.move(config, input.valueAsNumber, preset), { run: label });
  };
  const input = h('input', { type: 'range', min: 0, max, 'aria-label': label, oninput });
  const output = h('output', { 'aria-hidden': true });
  const track = h('div', { class: 'track' }, input);

  function sync() {
    const config = currentConfig();
    const barred = config && dial.barred?.(config);
    input.disabled = !config || Boolean(barred);
    if (!config) return;
    const stop = dial.at(config);
    const text = barred || dial.between?.(config) || stops[stop];
    Object.assign(input, { value: stop, ariaValueText: text });
    track.style.setProperty('--to', String(stop / max));
    fill(output, text);
  }

  return { element: h('div', { class: 'slider dial', title: hint }, h('span', {}, label), output, track), sync };
}

function graphPicker() {
  const names = graphsOf(currentConfig()).flatMap(({ graph, hq }) => (hq === state.work.hq ? [graph.name] : []));
  const pick = (/** @type {string} */ name) => changeWork({ topology: name || undefined, pins: undefined });
  const chosen = optionsOf(state.work).topology ?? '';
  return names.length > 1 && field('Graph', select([['', 'The seed’s pick'], ...names], chosen, pick));
}

export function settings() {
  const [head, list] = [h('div'), h('div', { class: 'sliders' })];
  const note = h('p', { class: 'note' }, 'The settings return when the config is mended.');
  const dials = DIALS.map(dialSlider);
  /** @type {Map<Setting, Control>} Kept between changes, since a slider must outlast its own drag. */
  let controls = new Map();
  watchInTab('explore', ['work'], () => {
    const config = currentConfig();
    const wanted = config ? settingsFor(config) : [];
    if (wanted.length !== controls.size || wanted.some((setting) => !controls.has(setting))) {
      controls = new Map(wanted.map((setting) => [setting, (setting.kind === 'switch' ? flag : slider)(setting)]));
      fill(
        list,
        [...controls.values()].map(({ element }) => element),
      );
    }
    for (const { sync } of [...dials, ...controls.values()]) sync();
    note.hidden = wanted.length > 0;
    fill(head, wanted.length > 0 && graphPicker());
  });
  const more = h(
    'details',
    { class: 'more' },
    h('summary', {}, 'More settings'),
    h('div', { class: 'stack' }, head, list, siteSettings()),
  );
  return section(
    'Settings',
    h(
      'div',
      { class: 'sliders' },
      dials.map(({ element }) => element),
    ),
    note,
    more,
  );
}
