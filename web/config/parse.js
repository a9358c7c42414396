// Reading a config's text, which is JSON with comments and trailing commas.
import { getNodeValue, parseTree } from 'jsonc-parser';

/**
 * Where each value stands in the text, or undefined if the text is not a JSON object.
 * @param {string} text
 */
export function treeOf(text) {
  /** @type {import('jsonc-parser').ParseError[]} */
  const errors = [];
  try {
    const tree = parseTree(text, errors, { allowTrailingComma: true });
    return errors.length === 0 && tree?.type === 'object' ? tree : undefined;
  } catch {
    // It is nested deeper than the stack. The core says so in its own words.
    return undefined;
  }
}

/**
 * The config as plain data, or null if the text is not a JSON object. Its objects have no prototype, so that a
 * template may be called "constructor" or "__proto__".
 * @param {string} text
 * @returns {any}
 */
export function parseConfig(text) {
  const tree = treeOf(text);
  return tree ? getNodeValue(tree) : null;
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, any>}
 */
export function isObject(value) {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * A config that is being typed may hold anything where a list belongs.
 * @param {unknown} value
 * @returns {any[]}
 */
export function listOf(value) {
  return Array.isArray(value) ? value : [];
}
