/**
 * Adds `step` to the number that ends a seed, and keeps its leading zeros. A seed with no number gains one, so "well"
 * steps to "well-1" and back.
 * @param {string} seed
 * @param {number} step
 */
export function seedAfter(seed, step) {
  const [, stem, digits] = /^(.*?)(\d*)$/s.exec(seed) ?? [];
  if (!digits) return step > 0 ? `${seed}-${step}` : seed;
  const number = BigInt(stem === '-' ? seed : digits) + BigInt(step);
  if (stem === '-' || (stem === '' && number < 0)) return String(number);
  if (stem.endsWith('-') && number <= 0) return stem.slice(0, -1);
  if (number < 0) return stem + digits;
  return stem + String(number).padStart(digits.startsWith('0') ? digits.length : 0, '0');
}
