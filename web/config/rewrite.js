// Changing a config's text so that all which did not change stays as its author wrote it.
import { isObject, parseConfig, spansOf } from './spans.js';

/** @import { Member, Span } from './spans.js' */
/** @typedef {{ key: string, value: unknown, old?: Member }} Entry A member to write, and the one it stands for. */

const LINE_WIDTH = 100;

/**
 * @param {string} text A JSON object.
 * @param {(config: any) => void} change Alters the config in place.
 * @returns {string}
 */
export function rewrite(text, change) {
  const config = parseConfig(text);
  change(config);
  const root = spansOf(text);
  const writer = new Writer(text);
  return text.slice(0, root.from) + writer.update(root, parseConfig(text), config) + text.slice(root.to);
}

/**
 * @param {unknown} a
 * @param {unknown} b
 */
function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

/**
 * Pairs an object's keys with the old ones, in the old order. A value under a new key is a renamed member.
 * @param {Member[]} members
 * @param {Record<string, unknown>} before
 * @param {Record<string, unknown>} after
 * @returns {Entry[]}
 */
function alignObject(members, before, after) {
  const has = (/** @type {string} */ key) => Object.hasOwn(after, key) && after[key] !== undefined;
  const added = Object.keys(after).filter((key) => has(key) && !Object.hasOwn(before, key));
  const kept = members.flatMap((old) => {
    if (has(old.key)) return [{ key: old.key, value: after[old.key], old }];
    const renamed = added.findIndex((key) => same(after[key], before[old.key]));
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
   * @param {Span} span
   * @param {any} before
   * @param {any} after
   * @returns {string}
   */
  update(span, before, after) {
    if (same(before, after)) return this.text.slice(span.from, span.to);
    const { members = [] } = span;
    let entries = /** @type {Entry[]} */ ([]);
    if (members.length && isObject(before) && isObject(after)) entries = alignObject(members, before, after);
    if (members.length && Array.isArray(before) && Array.isArray(after)) entries = alignList(members, before, after);
    if (!entries.length) return this.fresh(after, this.indentAt(span.from));

    const last = members[members.length - 1];
    const written = entries.map(
      (entry, index) => this.gapBefore(members, entry, index) + this.member(entry, last, before),
    );
    return this.text[span.from] + written.join(',') + this.text.slice(last.value.to, span.to);
  }

  /**
   * The white space before a member: its own, or else like its neighbours'.
   * @param {Member[]} members
   * @param {Entry} entry
   * @param {number} index
   */
  gapBefore(members, { old }, index) {
    const model = index === 0 ? members[0] : old && old !== members[0] ? old : members[members.length - 1];
    const gap = this.text.slice(model.gapFrom, model.from);
    if (index > 0 && members.length === 1 && !gap) return ' ';
    return model === old || index === 0 ? gap : gap.replace(/^\s*\n/, '\n');
  }

  /**
   * @param {Entry} entry
   * @param {Member} sibling Lends a new member its style.
   * @param {any} before The old object or list.
   */
  member({ key, value, old }, sibling, before) {
    const model = old ?? sibling;
    const colon = this.text.slice(model.keyTo, model.value.from);
    const name = !colon ? '' : old?.key === key ? this.text.slice(old.from, old.keyTo) : JSON.stringify(key);
    const written = old ? this.update(old.value, before[old.key], value) : this.fresh(value, this.indentAt(model.from));
    return name + colon + written;
  }
}
