/**
 * Indented lines of aligned columns: numbers to the right, and text to the left.
 * @param {(string | number)[][]} rows
 */
export function table(rows) {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => String(row[column]).length)));
  const numeric = rows[0].map((_, column) => rows.some((row) => typeof row[column] === 'number'));
  const pad = (/** @type {string | number} */ cell, /** @type {number} */ column) =>
    numeric[column] ? String(cell).padStart(widths[column]) : String(cell).padEnd(widths[column]);
  return rows.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd()).join('\n');
}
