// Where each value stands in a config's text.

/**
 * @typedef {object} Span
 * @property {number} from
 * @property {number} to
 * @property {Member[]} [members] Of an object or a list.
 *
 * @typedef {object} Member
 * @property {string} key An object's key, or a list's index.
 * @property {number} gapFrom Just past the bracket or comma before it.
 * @property {number} from Where its key, or in a list its value, begins.
 * @property {number} keyTo
 * @property {Span} value
 */

const SPACE = /\s*/y;
const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/y;
const WORD = /[^\s,\]}]+/y;

/**
 * The config as plain data, or null if the text is not a JSON object. Its objects have no prototype, so that a
 * template may be called "constructor" or "__proto__".
 * @param {string} text
 * @returns {any}
 */
export function parseConfig(text) {
  try {
    const config = JSON.parse(text, (_key, value) => (isObject(value) ? Object.setPrototypeOf(value, null) : value));
    return isObject(config) ? config : null;
  } catch {
    return null;
  }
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

/**
 * @param {string} text Valid JSON.
 * @returns {Span}
 */
export function spansOf(text) {
  let at = 0;

  /** @param {RegExp} pattern */
  function take(pattern) {
    pattern.lastIndex = at;
    const token = pattern.exec(text)?.[0] ?? '';
    at += token.length;
    return token;
  }

  /**
   * @param {boolean} keyed
   * @param {number} index
   * @returns {Member | null}
   */
  function member(keyed, index) {
    const gapFrom = ++at;
    take(SPACE);
    if (text[at] === '}' || text[at] === ']') return null;
    const from = at;
    const key = keyed ? JSON.parse(take(STRING)) : String(index);
    const keyTo = at;
    if (keyed) at = text.indexOf(':', at) + 1;
    const found = { key, gapFrom, from, keyTo, value: value() };
    take(SPACE);
    return found;
  }

  /** @returns {Span} */
  function value() {
    take(SPACE);
    const from = at;
    if (text[from] !== '{' && text[from] !== '[') {
      take(text[from] === '"' ? STRING : WORD);
      return { from, to: at };
    }
    const members = [];
    do {
      const next = member(text[from] === '{', members.length);
      if (next) members.push(next);
    } while (text[at] === ',');
    return { from, to: ++at, members };
  }

  return value();
}

/**
 * The one stretch in which two texts differ: `insert` replaces `before` from `from` to `to`.
 * @param {string} before
 * @param {string} after
 */
export function difference(before, after) {
  const most = Math.min(before.length, after.length);
  let from = 0;
  while (from < most && before[from] === after[from]) from++;
  let tail = 0;
  while (tail < most - from && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return { from, to: before.length - tail, insert: after.slice(from, after.length - tail) };
}
