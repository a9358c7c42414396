// Keys and doors, named and marked alike wherever the page shows them.
import { UndercroftError } from 'undercroft';
import { keyMark } from 'undercroft/view';
import { h } from './dom.js';

/** @type {Record<string, string>} The type check fails if the schema has a kind that this lacks. */
export const DOOR_KINDS = /** @satisfies {Record<import('undercroft').Link['kind'], string>} */ ({
  open: 'Open',
  locked: 'Locked',
  oneWay: 'One way',
  hidden: 'Hidden',
});

/** @type {Record<string, [number, number] | undefined>} */
export const ARROW_STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * An editor's style may be half typed. Its faults are reported with the config's, and meanwhile keys look as usual.
 * @type {typeof keyMark}
 */
function markOf(index, dungeon) {
  try {
    return keyMark(index, dungeon);
  } catch (error) {
    if (error instanceof UndercroftError) return keyMark(index);
    throw error;
  }
}

/**
 * A key's letter on its colour, as on the map.
 * @param {number} index
 * @param {Parameters<typeof keyMark>[1]} [dungeon]
 */
export function keyBadge(index, dungeon) {
  const { letters, colour } = markOf(index, dungeon);
  const badge = h('span', { class: 'key-badge' }, letters);
  badge.style.setProperty('--key', colour);
  return badge;
}
