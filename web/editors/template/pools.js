// Edits that reach across a config's templates and the pools that name them.
import { isObject, listOf } from '../../config/parse.js';

/** @param {any} entry */
const nameOf = (entry) => (isObject(entry) ? entry.template : entry);

/**
 * @param {any} config
 * @returns {string[]}
 */
export function slotsOf(config) {
  return isObject(config.pools) ? Object.keys(config.pools) : [];
}

/**
 * @param {any} config
 * @param {string} slot
 * @param {string} name
 */
export function isInPool(config, slot, name) {
  return listOf(config.pools[slot]).some((entry) => nameOf(entry) === name);
}

/**
 * @param {any} config
 * @param {string} slot Made if it is new.
 * @param {string} name
 * @param {boolean} wanted
 */
export function setInPool(config, slot, name, wanted) {
  if (!isObject(config.pools)) config.pools = Object.create(null);
  if (isInPool(config, slot, name) === wanted) return;
  const others = listOf(config.pools[slot]).filter((entry) => nameOf(entry) !== name);
  config.pools[slot] = wanted ? [...others, name] : others;
}

/**
 * Adds a template to the pool of ordinary rooms, so that it shows on the map at once.
 * @param {any} config
 * @param {string} name
 * @param {object} template
 * @param {string} [like] Join this template's pools instead.
 */
export function addTemplate(config, name, template, like) {
  if (!isObject(config.templates)) config.templates = Object.create(null);
  config.templates[name] = template;
  for (const slot of slotsOf(config)) {
    const joins = like === undefined ? ['Room.Combat', 'Room.Any'].includes(slot) : isInPool(config, slot, like);
    if (joins) setInPool(config, slot, name, true);
  }
}

/**
 * @param {any} config
 * @param {string} name
 * @param {string} newName
 */
export function renameTemplate(config, name, newName) {
  config.templates[newName] = config.templates[name];
  delete config.templates[name];
  for (const pool of slotsOf(config).map((slot) => listOf(config.pools[slot]))) {
    const index = pool.findIndex((entry) => nameOf(entry) === name);
    if (index >= 0) pool[index] = isObject(pool[index]) ? { ...pool[index], template: newName } : newName;
  }
}

/**
 * @param {any} config
 * @param {string} name
 */
export function removeTemplate(config, name) {
  delete config.templates[name];
  for (const slot of slotsOf(config)) setInPool(config, slot, name, false);
}
