// The core's faults as stretches of the text.

/** @import { Text } from '@codemirror/state' */
/** @typedef {{ message: string, line?: number, column?: number }} Fault */

const TOKEN = /^(?:"(?:[^"\\]|\\.)*"|[\w.+-]+|.)/u;

/**
 * The token that a fault points at. The core counts columns in characters, and the editor in UTF-16 units.
 * @param {Text} text
 * @param {Fault} fault
 */
export function stretchOf(text, { line, column = 1 }) {
  if (!line) return { from: 0, to: Math.min(1, text.length) };
  const row = text.line(Math.min(line, text.lines));
  const before = [...row.text].slice(0, column - 1).join('').length;
  const from = row.from + before;
  return { from, to: from + (TOKEN.exec(row.text.slice(before))?.[0].length ?? 0) };
}
