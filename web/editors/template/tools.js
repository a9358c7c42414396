// The painter's tools, and what is set on each.
import { button, field, numberInput, select, textInput } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';
import { OPPOSITE } from '../../ui/sides.js';
import { DOOR_USES } from './door-form.js';
import { doorAt, has, isOnOuterWall, SIDES } from './model.js';

/** @import { Door, Grid, Spot } from './model.js' */

/** @type {[import('../../ui/icons.js').IconName, string][]} */
const TOOLS = [
  ['brush', 'Floor'],
  ['eraser', 'Erase'],
  ['door', 'Door'],
  ['marker', 'Marker'],
];
/** @type {[string, string][]} */
const DOOR_PLACES = [
  ['wall', 'A wall'],
  ['up', 'The ceiling'],
  ['down', 'The floor'],
];

/** `tool` is the one that was `picked`, where the template allows it. */
export const toolState = {
  tool: 'Floor',
  picked: 'Floor',
  marker: 'chest',
  doorPlace: 'wall',
  doorWidth: 1,
  doorType: '',
  doorUse: 'both',
};

/**
 * @param {() => void} redraw
 * @param {boolean} painted The template's cells are its tiles, which only the editor that painted them changes.
 */
export function toolButtons(redraw, painted) {
  const pick = (/** @type {string} */ tool) => () => {
    toolState.picked = tool;
    redraw();
  };
  const buttons = TOOLS.filter(([, tool]) => !painted || tool === 'Door').map(([icon, tool]) =>
    button(tool, pick(tool), { icon, 'aria-pressed': toolState.tool === tool }),
  );
  return h('div', { class: 'segments', role: 'group', 'aria-label': 'Tool' }, buttons);
}

export function toolSettings() {
  if (toolState.tool === 'Marker') {
    const name = textInput(toolState.marker, () => {}, {
      oninput: (event) => (toolState.marker = event.target.value.trim()),
    });
    return [field('Marker', name)];
  }
  if (toolState.tool !== 'Door') return [];
  const place = select(DOOR_PLACES, toolState.doorPlace, (value) => (toolState.doorPlace = value));
  const width = numberInput(toolState.doorWidth, (value) => (toolState.doorWidth = value ?? 1), { min: 1, max: 64 });
  const type = textInput(toolState.doorType, (value) => (toolState.doorType = value.trim()), { placeholder: 'None' });
  const use = select(DOOR_USES, toolState.doorUse, (value) => (toolState.doorUse = value));
  return [field('In', place), field('Width', width), field('Type', type), field('Leads', use)];
}

/**
 * The door that a press on a cell would remove or add. A press just outside a wall counts for that wall.
 * @param {any} template
 * @param {Grid} grid
 * @param {Spot & { z: number }} cell
 * @param {string[]} sides The sides to try, the likeliest first.
 * @returns {Door | undefined}
 */
export function findDoor(template, grid, { x, y, z }, sides) {
  const inWall = toolState.doorPlace === 'wall';
  const level = grid.length > 1 ? [z] : [];
  const across = (/** @type {string} */ side) => ({
    at: [x + SIDES[side][0], y + SIDES[side][1], ...level],
    side: OPPOSITE[side],
  });
  const places = (inWall ? sides : [toolState.doorPlace]).map((side) =>
    inWall && !has(grid, [x, y, z]) ? across(side) : { at: [x, y, ...level], side },
  );
  for (const place of places) {
    const width = inWall && toolState.doorWidth > 1 ? toolState.doorWidth : undefined;
    const use = toolState.doorUse === 'both' ? undefined : toolState.doorUse;
    const door = doorAt(template, place) ?? { ...place, width, type: toolState.doorType || undefined, use };
    if (isOnOuterWall(grid, door)) return door;
  }
  return undefined;
}
