// One level of a template as SVG shapes, in units of one cell.
import { svg } from '../../ui/dom.js';
import { artOf } from './art.js';
import { boundsOf, cellsOf, fixedDoors, has, SIDES } from './model.js';

/** @import { Door, Grid, Spot } from './model.js' */

const WALL_SIDES = ['north', 'east', 'south', 'west'];

/** @param {Spot[]} spots */
export function squares(spots) {
  return spots.map(({ x, y }) => `M${x} ${y}h1v1h-1z`).join('');
}

/** @param {Door} door */
function wallPath({ at: [x, y], side, width = 1 }) {
  const [dx, dy] = SIDES[side];
  return `M${x + Math.max(0, dx)} ${y + Math.max(0, dy)}${dx ? 'v' : 'h'}${Number(width)}`;
}

/**
 * A leaf in the wall, or an arrowhead for a door in the ceiling or the floor.
 * @param {Door} door
 */
export function doorPath(door) {
  const [x, y] = door.at;
  if (door.side === 'up') return `M${x + 0.3} ${y + 0.42}l.2 -.22l.2 .22z`;
  if (door.side === 'down') return `M${x + 0.3} ${y + 0.58}l.2 .22l.2 -.22z`;
  const [dx, dy] = SIDES[door.side];
  const length = Number(door.width ?? 1) - 0.3;
  if (dx) return `M${x + Math.max(0, dx) - 0.13} ${y + 0.15}h.26v${length}h-.26z`;
  return `M${x + 0.15} ${y + Math.max(0, dy) - 0.13}v.26h${length}v-.26z`;
}

/**
 * An arrowhead outside a door that leads one way only.
 * @param {Door} door
 */
function usePath({ at: [x, y], side, width = 1, use }) {
  const [dx, dy] = SIDES[side];
  if ((use !== 'in' && use !== 'out') || !(dx || dy)) return '';
  const [base, length] = use === 'out' ? [0.8, 0.4] : [1.2, -0.4];
  const [middleX, middleY] = [x + (dx ? 0.5 : width / 2), y + (dy ? 0.5 : width / 2)];
  const [footX, footY] = [middleX + dx * base, middleY + dy * base];
  return `M${footX + dy / 4} ${footY + dx / 4}L${footX + dx * length} ${footY + dy * length}L${footX - dy / 4} ${footY - dx / 4}z`;
}

/**
 * @param {any} template
 * @param {Grid} grid
 * @param {number} z
 */
export function picture(template, grid, z) {
  const all = cellsOf(grid);
  const cells = all.filter((cell) => cell.z === z);
  const walls = cells.flatMap(({ x, y }) =>
    WALL_SIDES.filter((side) => !has(grid, [x + SIDES[side][0], y + SIDES[side][1], z])).map((side) =>
      wallPath({ at: [x, y], side }),
    ),
  );
  const doors = fixedDoors(template).filter((door) => (door.at[2] ?? 0) === z);
  const markers = cells.filter(({ character }) => template.legend?.[character]);
  const art = artOf(template);
  return [
    svg('path', { class: 'plan-below', d: squares(all.filter((cell) => cell.z === z - 1)) }),
    svg('path', { class: 'plan-floor', d: squares(cells) }),
    art ?? svg('path', { class: 'plan-walls', d: walls.join('') }),
    svg('path', { class: 'plan-doors', d: doors.map(doorPath).join('') }),
    svg('path', { class: 'plan-uses', d: doors.map(usePath).join('') }),
    ...markers.map(({ x, y, character }) =>
      svg(
        'g',
        { class: 'plan-marker', transform: `translate(${x + 0.5} ${y + 0.5})` },
        svg('title', {}, String(template.legend[character])),
        svg('circle', { r: 0.33 }),
        svg('text', {}, character),
      ),
    ),
  ];
}

/**
 * @param {any} template
 * @param {Grid | null} grid
 */
export function miniature(template, grid) {
  const { x, y, width, height } = boundsOf(grid ? cellsOf(grid) : [{ x: 0, y: 0 }]);
  const side = Math.max(width, height, 6) + 1;
  const viewBox = `${x + (width - side) / 2} ${y + (height - side) / 2} ${side} ${side}`;
  return svg('svg', { class: 'miniature', viewBox, 'aria-hidden': true }, grid && picture(template, grid, 0));
}
