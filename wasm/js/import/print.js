// A config as text that is easy to read.
const WIDTH = 120;
export const entriesOf = (/** @type {object} */ value) =>
  Object.entries(value).filter(([, part]) => part !== undefined);
const isRow = (/** @type {unknown} */ value) => typeof value === 'string' && /^[\d,#. ]*$/.test(value);

/** On one line where that fits, but for rows of cells, which show the room. @param {any} value @param {string} indent @returns {string} */
export function print(value, indent) {
  if (!value || typeof value !== 'object') return JSON.stringify(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const parts = isList
    ? value.map((part) => print(part, inner))
    : entriesOf(value).map((entry) => printEntry(entry, inner));
  const line = isList ? `[${parts.join(', ')}]` : parts.length ? `{ ${parts.join(', ')} }` : '{}';
  const isPicture = isList && value.length > 2 && value.every(isRow);
  if (inner.length + line.length <= WIDTH && !line.includes('\n') && !isPicture) return line;
  return `${line[0]}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${line.at(-1)}`;
}

/** @param {[string, unknown]} entry @param {string} indent */
export const printEntry = ([key, value], indent) => `${JSON.stringify(key)}: ${print(value, indent)}`;
