// Puts imported templates into a config. Its `imported` holds what each room's properties said last time, which tells
// a change in the editor, to be followed, from a change in the config, to be kept.
import { signature, trimmed } from './model.js';

/** @typedef {import('./model.js').Fields} Fields */

const PAINTED = ['size', 'legend', 'shape', 'markers', 'art'];
const SETTINGS = ['rotate', 'mirror', 'difficulty', 'max', 'tags', 'data', 'doors'];

/** An object for users' names, of which "constructor" may be one. @returns {Fields} */
const byName = () => Object.create(null);

/** @param {Fields | string} entry */
const templateOf = (entry) => (typeof entry === 'string' ? entry : entry.template);

/** @param {Fields} pools @param {string} name @param {Fields} now @param {Fields} before */
function updatePools(pools, name, now, before) {
  for (const slot of before.slots ?? []) {
    if (now.slots.includes(slot) || !pools[slot]) continue;
    pools[slot] = pools[slot].filter((/** @type {Fields} */ entry) => templateOf(entry) !== name);
    if (!pools[slot].length) delete pools[slot];
  }
  for (const slot of now.slots) {
    const isNew = !before.slots?.includes(slot);
    const pool = (pools[slot] ??= isNew ? [] : undefined) ?? [];
    let index = pool.findIndex((/** @type {Fields} */ entry) => templateOf(entry) === name);
    if (index < 0 && isNew) index = pool.push(name) - 1;
    if (index < 0 || now.weight === (isNew ? undefined : before.weight)) continue;
    const entry = trimmed({ template: name, ...(typeof pool[index] === 'object' && pool[index]), weight: now.weight });
    pool[index] = Object.keys(entry).length > 1 ? entry : name;
  }
}

/** @param {Fields} config @param {string} name @param {Fields} painted @param {Fields} settings */
export function mergeTemplate(config, name, painted, settings) {
  const [templates, pools, imported] = ['templates', 'pools', 'imported'].map((key) => (config[key] ??= byName()));
  const before = (templates[name] && imported[name]) ?? {};
  const now = painted.doors ? trimmed({ ...settings, doors: undefined }) : settings;
  const template = { ...templates[name] };
  for (const key of SETTINGS) if (signature(now[key]) !== signature(before[key])) template[key] = now[key];
  for (const key of PAINTED) template[key] = painted[key];
  if (painted.doors) template.doors = painted.doors;
  templates[name] = trimmed(template);
  updatePools(pools, name, now, before);
  imported[name] = now;
}

/** Makes a kit a whole config. @param {Fields} config @param {string} generator */
export function addGenerator(config, generator) {
  config.generator = generator;
  const { pools = {} } = config;
  const any = pools['Room.Any'] ?? Object.keys(config.templates ?? {});
  for (const slot of ['Room.Start', 'Room.Any']) pools[slot] ??= any.map(templateOf);
  if (config.art.corridor) config.layout ??= { corridors: { min: 2, max: 5 } };
}
