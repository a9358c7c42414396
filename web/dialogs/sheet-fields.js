// The sheet's own fields in the Export dialog.
import { field, select } from '../ui/controls.js';
import { h } from '../ui/dom.js';

/** @import { ExportOptions, Paper, SheetPart } from 'undercroft/export' */

/** @type {[SheetPart, string][]} */
const PARTS = [
  ['master', 'Game master’s page'],
  ['handout', 'Player’s handout'],
  ['battle', 'Battle map'],
];
/** @type {[Paper, string][]} */
const PAPERS = [
  ['any', 'A4 or Letter'],
  ['a4', 'A4'],
  ['letter', 'Letter'],
];

/** @type {{ part: SheetPart | '', paper: Paper, square: string }} Remembered from one export to the next. */
const choice = { part: '', paper: 'any', square: '' };

const partsFor = (/** @type {boolean} */ player) => PARTS.filter(([part]) => !player || part !== 'master');

/** @param {boolean} player */
export function sheetFields(player) {
  const all = player ? 'Handout and battle map' : 'All three';
  const square = h('input', { type: 'text', value: choice.square, placeholder: '5 feet' });
  square.addEventListener('input', () => (choice.square = square.value));
  return [
    field(
      'Parts',
      select([['', all], ...partsFor(player)], choice.part, (part) => (choice.part = part)),
    ),
    field(
      'Paper',
      select(PAPERS, choice.paper, (paper) => (choice.paper = paper)),
    ),
    field('A square is', square),
  ];
}

/**
 * @param {boolean} player
 * @param {boolean} toPrint A file leaves a long battle map to a tick box, but Print has none, so it names every part.
 * @returns {ExportOptions}
 */
export function sheetOptions(player, toPrint) {
  const offered = partsFor(player).map(([part]) => part);
  const chosen = offered.find((part) => part === choice.part);
  const parts = chosen ? [chosen] : toPrint ? offered : undefined;
  return { parts, paper: choice.paper, square: choice.square.trim() || undefined };
}
