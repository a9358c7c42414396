// The squared sheet that a template is painted on, by pointer or by keyboard.
import { fill, h, svg } from '../../ui/dom.js';
import { follow, lineOfCells } from '../../ui/drag.js';
import { ARROW_STEPS } from '../../ui/keys.js';
import { boundsOf, cellsOf } from './model.js';
import { doorPath, picture, squares } from './picture.js';

/** @import { Door, Grid, Spot } from './model.js' */

/**
 * @typedef {object} Actions
 * @property {() => boolean} placesDoors Whether the door tool is the one in toolState.
 * @property {(spots: Spot[]) => void} stroke
 * @property {(spot: Spot, sides: string[]) => Door | undefined} findDoor The door that a press there is about.
 * @property {(door: Door | undefined) => void} toggleDoor
 */

const MARGIN = 3;
const LEAST_ROWS = 12;
/** @type {Record<string, string>} */
const SIDE_KEYS = { ArrowUp: 'north', ArrowRight: 'east', ArrowDown: 'south', ArrowLeft: 'west' };
const LABEL = 'Template painter. Arrows move, Space paints, and Shift with an arrow sets a door on that side.';

export class Easel {
  sheet = svg('svg', { 'aria-hidden': true });
  place = h('span', { class: 'easel-place', 'aria-live': 'polite' });
  legend = h('span', { class: 'easel-legend' });
  element = h(
    'div',
    { class: 'easel', tabindex: 0, role: 'application', 'aria-label': LABEL },
    this.sheet,
    this.legend,
    this.place,
  );
  ghost = svg('path', { class: 'plan-ghost' });
  /** The cells in view, in the template's own coordinates. */
  frame = { x: 0, y: 0, width: 0, height: 0 };
  cursor = { x: 0, y: 0 };

  /** @param {Actions} actions */
  constructor(actions) {
    this.actions = actions;
    this.element.addEventListener('pointerdown', (event) => event.button === 0 && this.press(event));
    this.element.addEventListener('pointermove', (event) => event.buttons === 0 && this.hover(event));
    this.element.addEventListener('pointerleave', () => this.ghost.setAttribute('d', ''));
    this.element.addEventListener('keydown', (event) => this.key(event));
  }

  /** Frames the next template afresh. */
  forgetFrame() {
    this.frame.width = 0;
    this.cursor = { x: 0, y: 0 };
  }

  /**
   * Keeps the picture still when an edit renumbers the cells.
   * @param {Spot} shift
   */
  follow(shift) {
    for (const spot of [this.frame, this.cursor]) Object.assign(spot, { x: spot.x + shift.x, y: spot.y + shift.y });
  }

  /**
   * @param {any} template
   * @param {Grid} grid
   * @param {number} z
   */
  show(template, grid, z) {
    const box = boundsOf(cellsOf(grid));
    if (!this.holds({ x: box.x - 1, y: box.y - 1 }) || !this.holds({ x: box.x + box.width, y: box.y + box.height })) {
      const aspect = this.element.clientWidth / this.element.clientHeight || 1;
      const height = Math.ceil(Math.max(LEAST_ROWS, box.height + 2 * MARGIN, (box.width + 2 * MARGIN) / aspect));
      const width = Math.round(height * aspect);
      this.frame = { x: box.x - ((width - box.width) >> 1), y: box.y - ((height - box.height) >> 1), width, height };
    }
    const { x, y, width, height } = this.frame;
    const columns = Array.from({ length: width + 1 }, (_, i) => `M${x + i} ${y}v${height}`);
    const rows = Array.from({ length: height + 1 }, (_, i) => `M${x} ${y + i}h${width}`);
    this.sheet.setAttribute('viewBox', `${x} ${y} ${width} ${height}`);
    const ruling = svg('path', { class: 'plan-ruling', d: [...columns, ...rows].join('') });
    fill(this.sheet, ruling, picture(template, grid, z), this.ghost);
    const markers = Object.entries(template.legend ?? {});
    fill(
      this.legend,
      markers.map(([character, name]) => h('span', {}, h('b', {}, character), ` ${name}`)),
    );
  }

  /** @param {Spot} spot */
  holds({ x, y }) {
    const { frame } = this;
    return x >= frame.x && x < frame.x + frame.width && y >= frame.y && y < frame.y + frame.height;
  }

  /**
   * The cell under the pointer, and its sides from the nearest to the furthest.
   * @param {PointerEvent} event
   */
  locate(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.sheet.getScreenCTM()?.inverse());
    const spot = { x: Math.floor(x), y: Math.floor(y) };
    const gaps = { north: y - spot.y, east: spot.x + 1 - x, south: spot.y + 1 - y, west: x - spot.x };
    const sides = Object.entries(gaps).sort((a, b) => a[1] - b[1]);
    return { spot, sides: sides.map(([side]) => side) };
  }

  /** @param {PointerEvent} event */
  hover(event) {
    const { spot, sides } = this.locate(event);
    if (!this.actions.placesDoors()) return this.ghost.setAttribute('d', squares([spot]));
    const door = this.actions.findDoor(spot, sides);
    this.ghost.setAttribute('d', door ? doorPath(door) : '');
  }

  /** @param {PointerEvent} press */
  press(press) {
    const { spot, sides } = this.locate(press);
    if (this.actions.placesDoors()) return this.actions.toggleDoor(this.actions.findDoor(spot, sides));
    const spots = [spot];
    const inView = () => spots.filter((cell) => this.holds(cell));
    const clear = () => this.ghost.setAttribute('d', '');
    this.ghost.setAttribute('d', squares(spots));
    follow(press, {
      move: (event) => {
        spots.push(...lineOfCells(spots[spots.length - 1], this.locate(event).spot));
        this.ghost.setAttribute('d', squares(inView()));
      },
      drop: () => {
        clear();
        this.actions.stroke(inView());
      },
      cancel: clear,
    });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { actions, cursor } = this;
    const step = ARROW_STEPS[event.key];
    if (step && event.shiftKey) actions.toggleDoor(actions.findDoor(cursor, [SIDE_KEYS[event.key]]));
    else if (step) {
      const next = { x: cursor.x + step[0], y: cursor.y + step[1] };
      if (this.holds(next)) this.cursor = next;
    } else if (event.key !== ' ' && event.key !== 'Enter') return;
    else if (actions.placesDoors()) actions.toggleDoor(actions.findDoor(cursor, Object.values(SIDE_KEYS)));
    else actions.stroke([{ ...cursor }]);
    event.preventDefault();
    this.ghost.setAttribute('d', squares([this.cursor]));
    fill(this.place, `x ${this.cursor.x}, y ${this.cursor.y}`);
  }
}
