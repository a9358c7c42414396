// A config as text: reading it, and writing changes into it while its comments and layout stay.
import { createScanner, getNodeValue, parseTree, printParseErrorCode, stripComments } from 'jsonc-parser';
import { signature } from './model.js';
import { entriesOf, print, printEntry } from './print.js';
import { Refusal } from './refusal.js';
import { checkJsonSize } from './sources.js';

/** @typedef {import('jsonc-parser').Node} Node */

const end = (/** @type {Node} */ node) => node.offset + node.length;
const isObject = (/** @type {any} */ value) => Boolean(value) && typeof value === 'object' && !Array.isArray(value);

export class ConfigText {
  /** @type {{ from: number, to: number, text: string }[]} */
  #edits = [];

  /** @param {string} text */
  constructor(text) {
    this.text = text.replace(/^\ufeff/, '').trim() ? text.replace(/^\ufeff/, '') : '{}\n';
    checkJsonSize(stripComments(this.text));
    /** @type {import('jsonc-parser').ParseError[]} */
    const errors = [];
    const root = parseTree(this.text, errors, { allowTrailingComma: true });
    if (errors.length) {
      const line = this.text.slice(0, errors[0].offset).split('\n').length;
      throw new Refusal(`It is not JSON: ${printParseErrorCode(errors[0].error)} on line ${line}.`, 'syntax');
    }
    if (root?.type !== 'object') throw new Refusal('It is not a config, which is a JSON object.');
    this.root = root;
  }

  /** A copy to change. @returns {import('./model.js').Fields} */
  value() {
    return getNodeValue(this.root);
  }

  /** The text, changed to hold `value`. @param {object} value */
  holding(value) {
    this.#edits = [];
    this.#change(this.root, value, '');
    const newline = this.text.includes('\r\n') ? '\r\n' : '\n';
    let [result, done] = ['', 0];
    for (const { from, to, text } of this.#edits.sort((a, b) => a.from - b.from || a.to - b.to)) {
      result += this.text.slice(done, from) + text.replaceAll('\n', newline);
      done = Math.max(done, to);
    }
    return result + this.text.slice(done);
  }

  /** @param {number} from @param {number} to */
  #put(from, to, text = '') {
    this.#edits.push({ from, to, text });
  }

  /** Where the white space before an offset starts. @param {number} offset */
  #spaceBefore(offset) {
    while (/\s/.test(this.text[offset - 1])) offset--;
    return offset;
  }

  /** @param {Node} node @param {any} value @param {string} indent */
  #change(node, value, indent) {
    if (signature(getNodeValue(node)) === signature(value)) return;
    const { children = [] } = node;
    const source = this.text.slice(node.offset, end(node));
    const inner = `${indent}  `;
    if (node.type === 'object' && isObject(value)) {
      const wanted = new Map(entriesOf(value));
      const kept = children.filter(({ children: [key, part] = [] }) => {
        if (wanted.has(key.value)) this.#change(part, wanted.get(key.value), inner);
        return wanted.delete(key.value);
      });
      this.#relist(
        node,
        kept,
        [...wanted].map((entry) => printEntry(entry, inner)),
        indent,
      );
    } else if (node.type === 'array' && Array.isArray(value) && stripComments(source) !== source) {
      let next = 0;
      const kept = children.filter((part) => {
        if (children.length === value.length) this.#change(part, value[next], inner);
        else if (signature(getNodeValue(part)) !== signature(value[next])) return false;
        return ++next;
      });
      this.#relist(
        node,
        kept,
        value.slice(next).map((part) => print(part, inner)),
        indent,
      );
    } else {
      this.#put(node.offset, end(node), print(value, indent));
    }
  }

  /** Drops the members that are not `kept` and appends others, minding the commas.
   * @param {Node} node @param {Node[]} kept @param {string[]} added @param {string} indent */
  #relist(node, kept, added, indent) {
    const { children = [] } = node;
    const stays = new Set(kept);
    const scanner = createScanner(this.text, true);
    for (const member of children) {
      scanner.setPosition(end(member));
      scanner.scan();
      const comma = this.text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
      const isLast = member === kept.at(-1) && !added.length;
      if (!stays.has(member)) {
        // The line's end must stay after a comment.
        const start = this.#spaceBefore(member.offset);
        this.#put(
          /[,[{]/.test(this.text[start - 1]) && !this.#followsComment(start) ? start : member.offset,
          end(member),
        );
      } else if (comma === undefined && !isLast) this.#put(end(member), end(member), ',');
      if (comma !== undefined && (!stays.has(member) || (isLast && member !== children.at(-1))))
        this.#put(comma, comma + 1);
    }
    if (!added.length) return;
    const lines = `\n${indent}  ${added.join(`,\n${indent}  `)}\n${indent}`;
    this.#put(this.#spaceBefore(end(node) - 1), end(node) - 1, lines);
  }

  /** Whether a line comment may run up to an offset. @param {number} offset */
  #followsComment(offset) {
    return this.text.slice(this.text.lastIndexOf('\n', offset - 1) + 1, offset).includes('//');
  }
}
