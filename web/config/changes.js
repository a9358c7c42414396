// How one config differs from another, in a few words for each difference.
import { isObject } from './parse.js';

const LONGEST_VALUE = 16;

/**
 * @param {any} before
 * @param {any} after
 * @param {string[]} [path]
 * @returns {string[]} Such as "growth.rooms 50".
 */
export function changesBetween(before, after, path = []) {
  if (isObject(after) && (isObject(before) || before === undefined)) {
    const keys = new Set([...Object.keys(after), ...Object.keys(before ?? {})]);
    return [...keys].flatMap((key) => changesBetween(before?.[key], after[key], [...path, key]));
  }
  const value = JSON.stringify(after) ?? 'removed';
  if (value === JSON.stringify(before)) return [];
  return [`${path.slice(-2).join('.')} ${value.length <= LONGEST_VALUE ? value : 'edited'}`];
}
