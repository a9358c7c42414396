// An object's or a list's text, cut into members that each carry their own comments.
import { createScanner } from 'jsonc-parser';

/** @import { Node } from 'jsonc-parser' */

/**
 * @typedef {object} Member
 * @property {string} key An object's key, or a list's index.
 * @property {string} above The comments before it, with the white space that leads to them.
 * @property {string} gap The white space just before it.
 * @property {string} name Its key as written; empty in a list, as is `colon`.
 * @property {string} colon
 * @property {Node} value
 * @property {string} beforeComma
 * @property {string} aside The comments that end its line.
 */

/**
 * The tokens in a stretch of text, less white space.
 * @param {string} text
 */
export function* tokensOf(text) {
  const scanner = createScanner(text);
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const [from, to] = [scanner.getTokenOffset(), scanner.getPosition()];
    const token = text.slice(from, to);
    if (token.trim()) yield { token, from, to };
  }
}

/** @param {string} token */
export const isComment = (token) => token.startsWith('//') || token.startsWith('/*');

/** @param {string} text */
export function endsInLineComment(text) {
  const last = [...tokensOf(text)].at(-1);
  return Boolean(last?.token.startsWith('//') && last.to === text.length);
}

/**
 * Separates comments from the white space after them.
 * @param {string} space
 */
function splitAfterComments(space) {
  const end = [...tokensOf(space)].at(-1)?.to ?? 0;
  return [space.slice(0, end), space.slice(end)];
}

/**
 * Separates the comments that end the current line from all that follows.
 * @param {string} space
 */
function splitAtLineEnd(space) {
  let end = 0;
  for (const { from, to } of [...tokensOf(space), { from: space.length, to: space.length }]) {
    if (space.slice(end, from).includes('\n')) return [space.slice(0, end), space.slice(end)];
    end = to;
  }
  return ['', space];
}

/**
 * What stands between a value and the next member or the closing bracket.
 * @param {string} between
 */
function splitBetween(between) {
  const comma = [...tokensOf(between)].find(({ token }) => token === ',');
  const [aside, rest] = splitAtLineEnd(between.slice(comma?.to ?? 0));
  if (comma) return { comma: true, beforeComma: between.slice(0, comma.from), aside, rest };
  const [beforeComma, after] = between.includes('\n') ? ['', rest] : splitAfterComments(rest);
  return { comma: false, beforeComma, aside, rest: after };
}

/**
 * `head` is the comments on the opening bracket's line, and `foot` all between the last member and the closing one.
 * @param {string} text
 * @param {Node} node An object or a list.
 */
export function membersOf(text, { children = [], offset, length }) {
  const startOf = (/** @type {number} */ index) => children[index]?.offset ?? offset + length - 1;
  const [head, opening] = splitAtLineEnd(text.slice(offset + 1, startOf(0)));
  let [lead, trailingComma] = [opening, false];
  /** @type {Member[]} */
  const members = children.map((child, index) => {
    const [key, value] = child.type === 'property' && child.children ? child.children : [undefined, child];
    const keyEnd = key ? key.offset + key.length : value.offset;
    const [above, gap] = splitAfterComments(lead);
    const { comma, beforeComma, aside, rest } = splitBetween(
      text.slice(value.offset + value.length, startOf(index + 1)),
    );
    [lead, trailingComma] = [rest, comma];
    const [name, colon] = [text.slice(child.offset, keyEnd), text.slice(keyEnd, value.offset)];
    return { key: key?.value ?? String(index), above, gap, name, colon, value, beforeComma, aside };
  });
  return { head, members, trailingComma, foot: lead };
}
