// Keys and doors, named and marked alike wherever the page shows them.
import { UndercroftError } from 'undercroft';
import { keyMark, switchMark } from 'undercroft/view';
import { h } from './dom.js';

/** @type {Record<string, string>} The type check fails if the schema has a kind that this lacks. */
export const DOOR_KINDS = /** @satisfies {Record<import('undercroft').Link['kind'], string>} */ ({
  open: 'Open',
  locked: 'Locked',
  oneWay: 'One way',
  hidden: 'Hidden',
  shortcut: 'Shortcut',
});

/** @type {Record<string, [number, number] | undefined>} */
export const ARROW_STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * An editor's style may be half typed. Its faults are reported with the config's, and meanwhile keys look as usual.
 * @param {(style: import('undercroft').Dungeon['style']) => ReturnType<typeof keyMark>} markIn
 * @param {import('undercroft').Dungeon['style']} style
 */
function badge(markIn, style) {
  let mark;
  try {
    mark = markIn(style);
  } catch (error) {
    if (!(error instanceof UndercroftError)) throw error;
    mark = markIn(undefined);
  }
  const element = h('span', { class: 'key-badge' }, mark.letters);
  element.style.setProperty('--key', mark.colour);
  return element;
}

/**
 * A key's letter on its colour, as on the map.
 * @param {number} index
 * @param {Parameters<typeof keyMark>[1]} [dungeon]
 */
export function keyBadge(index, dungeon) {
  return badge((style) => keyMark(index, { keys: dungeon?.keys, style }), dungeon?.style);
}

/**
 * A switch's number on its colour, or within it while it is off.
 * @param {string} name
 * @param {Parameters<typeof switchMark>[1]} dungeon
 * @param {boolean} on
 */
export function switchBadge(name, dungeon, on) {
  const element = badge((style) => switchMark(name, { rooms: dungeon.rooms, style }), dungeon.style);
  element.dataset.switch = on ? 'on' : 'off';
  return element;
}

/**
 * @param {readonly unknown[]} list
 * @param {unknown} name
 */
export const timesIn = (list, name) => list.filter((other) => other === name).length;

/**
 * Each name once, with how often it comes.
 * @param {string[]} names
 */
export const withTimes = (names) => [...new Set(names)].map((name) => ({ name, times: timesIn(names, name) }));
