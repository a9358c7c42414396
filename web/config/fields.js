// Small helpers for the editors that change a config.

/**
 * The stem itself if it is free, else "stem 2", "stem 3" and so on.
 * @param {string} stem
 * @param {string[]} taken
 */
export function freeName(stem, taken) {
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem} ${number}`;
  return name;
}

/**
 * Sets a field, or leaves it out where it would only repeat the default.
 * @param {Record<string, unknown>} object
 * @param {string} key
 * @param {unknown} value
 * @param {unknown} [usual]
 */
export function setField(object, key, value, usual) {
  if (value === usual || value === undefined || (Array.isArray(value) && value.length === 0)) delete object[key];
  else object[key] = value;
}

/**
 * Whether a template's rooms are made for each seed.
 * @param {any} template
 */
export function isMade(template) {
  return Array.isArray(template?.size) && (template.size.some(Array.isArray) || (template.form ?? 'box') !== 'box');
}
