// Changing a config's text so that all which did not change stays as its author wrote it, comments included.
import { getNodeValue } from 'jsonc-parser';
import { endsInLineComment, isComment, membersOf, tokensOf } from './members.js';
import { isObject, treeOf } from './parse.js';

/** @import { Node } from 'jsonc-parser' */
/** @import { Member } from './members.js' */
/** @typedef {{ key: string, value: unknown, old?: Member }} Entry A member to write, and the one it stands for. */

const LINE_WIDTH = 100;

/**
 * @param {string} text A JSON object.
 * @param {(config: any) => void} change Alters the config in place.
 * @returns {string}
 */
export function rewrite(text, change) {
  const root = /** @type {Node} */ (treeOf(text));
  const config = getNodeValue(root);
  change(config);
  const written = new Writer(text).update(root, getNodeValue(root), config);
  return text.slice(0, root.offset) + written + text.slice(root.offset + root.length);
}

/**
 * @param {unknown} a
 * @param {unknown} b
 */
function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

/**
 * Pairs an object's keys with the old ones, in the old order. A value under a new key is a renamed member, and a
 * key that alone replaces another, as `shape` does `size`, takes its place and its comments.
 * @param {Member[]} members
 * @param {Record<string, unknown>} before
 * @param {Record<string, unknown>} after
 * @returns {Entry[]}
 */
function alignObject(members, before, after) {
  const has = (/** @type {string} */ key) => Object.hasOwn(after, key) && after[key] !== undefined;
  const added = Object.keys(after).filter((key) => has(key) && !Object.hasOwn(before, key));
  const swapped = added.length === 1 && members.filter(({ key }) => !has(key)).length === 1;
  const kept = members.flatMap((old) => {
    if (has(old.key)) return [{ key: old.key, value: after[old.key], old }];
    const renamed = added.findIndex((key) => swapped || same(after[key], before[old.key]));
    return renamed < 0 ? [] : added.splice(renamed, 1).map((key) => ({ key, value: after[key], old }));
  });
  return [...kept, ...added.map((key) => ({ key, value: after[key] }))];
}

/**
 * Pairs a list's items with the old ones, skipping on the longer side wherever they differ.
 * @param {Member[]} members
 * @param {unknown[]} before
 * @param {unknown[]} after
 * @returns {Entry[]}
 */
function alignList(members, before, after) {
  let next = 0;
  return after.map((value, index) => {
    const surplus = () => before.length - next - (after.length - index);
    while (surplus() > 0 && !same(before[next], value)) next++;
    const inserted = surplus() < 0 && !same(before[next], value);
    return { key: '', value, old: inserted ? undefined : members[next++] };
  });
}

/**
 * @param {unknown} value
 * @returns {[string, unknown][]} Each member's key and colon, and its value.
 */
function partsOf(value) {
  if (Array.isArray(value)) return value.map((item) => ['', item]);
  const fields = Object.entries(/** @type {object} */ (value)).filter(([, item]) => item !== undefined);
  return fields.map(([key, item]) => [`${JSON.stringify(key)}: `, item]);
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function oneLine(value) {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const parts = partsOf(value).map(([head, item]) => head + oneLine(item));
  if (Array.isArray(value)) return `[${parts.join(', ')}]`;
  return parts.length ? `{ ${parts.join(', ')} }` : '{}';
}

class Writer {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
    this.unit = /\n([ \t]+)\S/.exec(text)?.[1] ?? '  ';
  }

  /** @param {number} position */
  indentAt(position) {
    const line = this.text.slice(this.text.lastIndexOf('\n', position) + 1, position);
    return line.slice(0, line.length - line.trimStart().length);
  }

  /**
   * A value that has no text yet.
   * @param {unknown} value
   * @param {string} indent
   * @returns {string}
   */
  fresh(value, indent) {
    const line = oneLine(value);
    if (typeof value !== 'object' || value === null || indent.length + line.length <= LINE_WIDTH) return line;
    const inner = indent + this.unit;
    const lines = partsOf(value).map(([head, item]) => `\n${inner}${head}${this.fresh(item, inner)}`);
    return `${line[0]}${lines.join(',')}\n${indent}${line.at(-1)}`;
  }

  /**
   * A value written anew, after any comments that its old text held.
   * @param {Node} node
   * @param {unknown} value
   */
  replace({ offset, length }, value) {
    const indent = this.indentAt(offset);
    const comments = [...tokensOf(this.text.slice(offset, offset + length))].filter(({ token }) => isComment(token));
    const kept = comments.map(({ token }) => token + (token.startsWith('//') ? `\n${indent}` : ' '));
    return kept.join('') + this.fresh(value, indent);
  }

  /**
   * A removed member takes the comments in it and at the end of its line. Those above it stay, as they may head others.
   * @param {Node} node
   * @param {any} before
   * @param {any} after
   * @returns {string}
   */
  update(node, before, after) {
    const source = this.text.slice(node.offset, node.offset + node.length);
    if (same(before, after)) return source;
    const align = [before, after].every(Array.isArray) ? alignList : [before, after].every(isObject) && alignObject;
    if (!align) return this.replace(node, after);
    const { head, members, trailingComma, foot } = membersOf(this.text, node);
    const entries = align(members, before, after);
    const indent = this.indentAt(node.offset);
    const notes = head + members.map(({ above }) => above).join('') + foot.trim();
    if (!notes && !(members.length && entries.length)) return this.fresh(after, indent);

    const pieces = [source[0], head];
    let passed = 0;
    const passTo = (/** @type {number} */ end) => {
      for (; passed < end; passed++) pieces.push(members[passed].above);
    };
    entries.forEach((entry, index) => {
      const { old } = entry;
      if (old) passTo(members.indexOf(old, passed) + 1);
      const gap = members.length ? gapBefore(members, entry, index) : `\n${indent}${this.unit}`;
      const comma = index < entries.length - 1 || trailingComma ? ',' : '';
      const written = this.member(entry, members.at(-1), before, indent + this.unit);
      pieces.push(gap, written, old?.beforeComma ?? '', comma, old?.aside ?? '');
    });
    passTo(members.length);
    return join([...pieces, foot, source.slice(-1)], indent);
  }

  /**
   * @param {Entry} entry
   * @param {Member | undefined} sibling Lends a new member its style.
   * @param {any} before The old object or list.
   * @param {string} indent For a member with no sibling.
   */
  member({ key, value, old }, sibling, before, indent) {
    const colon = old?.colon ?? (/^\s*:\s*$/.test(sibling?.colon ?? '') ? sibling?.colon : ': ');
    const label = Array.isArray(before) ? '' : (old?.key === key ? old.name : JSON.stringify(key)) + colon;
    if (!old) return label + this.fresh(value, sibling ? this.indentAt(sibling.value.offset) : indent);
    const swapped = label && old.key !== key && !same(before[old.key], value);
    return label + (swapped ? this.replace(old.value, value) : this.update(old.value, before[old.key], value));
  }
}

/**
 * The white space before a member: its own, or else like its neighbours'.
 * @param {Member[]} members
 * @param {Entry} entry
 * @param {number} index
 */
function gapBefore(members, { old }, index) {
  if (old?.above) return old.gap;
  const model = index === 0 ? members[0] : old && old !== members[0] ? old : members[members.length - 1];
  const gap = model.above ? model.above.slice(0, -model.above.trimStart().length) : model.gap;
  if (index > 0 && members.length === 1 && !gap) return ' ';
  return model === old || index === 0 ? gap : gap.replace(/^\s*\n/, '\n');
}

/**
 * Joins pieces of text, and breaks the line wherever a comment would swallow the next one.
 * @param {string[]} pieces
 * @param {string} indent
 */
function join(pieces, indent) {
  const written = pieces.filter(Boolean);
  const swallowed = (/** @type {number} */ index) =>
    index > 0 &&
    !/^[ \t]*\n/.test(written[index]) &&
    written[index - 1].includes('//') &&
    endsInLineComment(written[index - 1]);
  return written.map((piece, index) => (swallowed(index) ? `\n${indent}${piece}` : piece)).join('');
}
