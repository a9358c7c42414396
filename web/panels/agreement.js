// The generators refuse settings that don't fit together, so a slider that changes one adjusts the others to match.
import { isObject } from '../config/parse.js';

/** The share of a grid's nodes that its rooms can be relied on to fill. */
const FULL_GRID = 0.85;
/** The same for templates that are placed freely, some of which have too few doors to lie between others. */
const FULL_GRID_OF_TEMPLATES = 0.67;
/** The share of the bounds that grown rooms, with the gaps between them, can be relied on to fill. */
const FULL_BOUNDS = 0.7;
/** The fewest rooms that `sections` makes for each step of depth, given a few attempts. */
const ROOMS_PER_DEPTH = 3;
/** The rooms that give one added lock a link where it matters. */
const ROOMS_PER_LOCK = 2;
/** The cells that a room or a connector of `sections` usually spans. */
const STEP_OF_SECTIONS = 10;
/** The corridor that a loop needs for each cell of space between its rooms. */
const CORRIDOR_PER_SPACE = 3;
/** More connectors in a row than this need bends, which break a clearance, and use up the depth of a level. */
const SHORT_SECTION = 3;
const LOOPS_ACROSS_LEVELS = 4;
/** The rooms, or the steps of depth, that make a level worth its stairs. */
const ROOMS_PER_LEVEL = 3;

/** @param {any} count A number or a range. */
const leastOf = (count) => (Array.isArray(count) ? count[0] : count);
/** @param {any} count */
const mostOf = (count) => (Array.isArray(count) ? count[1] : count);

/**
 * @param {any} count
 * @param {(end: number) => number} change
 */
const atBothEnds = (count, change) => (Array.isArray(count) ? count.map(change) : change(count));

/** @param {any} config A slider that gives a number of rooms means that very number. */
function forgetSize(config) {
  delete config.size;
}

/** @param {any} cyclic */
const placesFreely = ({ rooms, align }) => rooms === 'templates' && !align;

/** @param {any} cyclic The rooms that one minor cycle can be relied on to fit in. */
const roomsPerLoop = (cyclic) => (leastOf(cyclic.minorCycles?.length) ?? 1) + (placesFreely(cyclic) ? 6 : 2);

/**
 * @param {any} cyclic
 * @param {number} rooms
 */
function shrinkCyclesTo(cyclic, rooms) {
  const farthest = Math.max(2, Math.floor(rooms / 4));
  if (cyclic.minGoalDistance > farthest) cyclic.minGoalDistance = farthest;
  const loops = Math.max(0, Math.floor((rooms - 2 * (cyclic.minGoalDistance ?? farthest)) / roomsPerLoop(cyclic)));
  const count = cyclic.minorCycles?.count;
  if (leastOf(count) > loops) cyclic.minorCycles.count = [loops, mostOf(count)];
}

/** @param {any} cyclic */
const fullnessOf = (cyclic) => (placesFreely(cyclic) ? FULL_GRID_OF_TEMPLATES : FULL_GRID);

/** @param {any} cyclic */
function growGridToRooms(cyclic) {
  const { grid, targetRooms } = cyclic;
  if (!Array.isArray(grid) || !(grid[0] > 0 && grid[1] > 0)) return;
  while (grid[0] * grid[1] * fullnessOf(cyclic) < mostOf(targetRooms)) grid[grid[0] > grid[1] + 1 ? 1 : 0]++;
}

/**
 * @param {any} config
 * @param {number} rooms
 */
function shrinkLocksTo({ locks }, rooms) {
  const most = Math.floor(rooms / ROOMS_PER_LOCK);
  if (leastOf(locks?.count) > most) locks.count = atBothEnds(locks.count, (end) => Math.min(end, most));
}

/** @param {any} config Stairs on that many loops leave templates no layout. */
const hasManyLoops = ({ generator, cyclic }) =>
  generator === 'cyclic' && cyclic?.rooms === 'templates' && leastOf(cyclic.minorCycles?.count) > LOOPS_ACROSS_LEVELS;

/** @param {any} config */
export function fitToGrid(config) {
  forgetSize(config);
  const { cyclic } = config;
  const most = Math.floor(cyclic.grid[0] * cyclic.grid[1] * fullnessOf(cyclic));
  if (mostOf(cyclic.targetRooms) > most)
    cyclic.targetRooms = atBothEnds(cyclic.targetRooms, (end) => Math.min(end, most));
  shrinkCyclesTo(cyclic, mostOf(cyclic.targetRooms) ?? most);
  shrinkLocksTo(config, mostOf(cyclic.targetRooms) ?? most);
}

/** @param {any} config */
export function fitToRooms(config) {
  forgetSize(config);
  const { cyclic } = config;
  growGridToRooms(cyclic);
  shrinkCyclesTo(cyclic, mostOf(cyclic.targetRooms));
  shrinkLocksTo(config, leastOf(cyclic.targetRooms));
}

/** @param {any} config */
export function fitToMinorCycles(config) {
  const { cyclic } = config;
  if (hasManyLoops(config)) shrinkLevelsTo(config, 1);
  const needed = 2 * (cyclic.minGoalDistance ?? 4) + leastOf(cyclic.minorCycles.count) * roomsPerLoop(cyclic);
  const rooms = cyclic.targetRooms ?? (cyclic.grid ? Math.floor((cyclic.grid[0] * cyclic.grid[1] * 2) / 3) : 20);
  if (!(mostOf(rooms) < needed)) return;
  cyclic.targetRooms = atBothEnds(rooms, () => needed);
  growGridToRooms(cyclic);
}

/**
 * @param {any} template
 * @returns {number[]} Its width and height.
 */
function footprint({ size, shape }) {
  if (Array.isArray(size)) return size.map(mostOf);
  const rows = Array.isArray(shape?.[0]) ? shape[0] : shape;
  return [rows?.[0]?.length ?? 1, rows?.length ?? 1];
}

/**
 * @param {any} config
 * @param {{ frame?: boolean }} [also] A frame is a size that was asked for, so only more rooms widen it.
 */
function growBoundsToRooms({ growth, layout, templates }, { frame = false } = {}) {
  if (!isObject(layout) || !isObject(templates)) return;
  const gap = Math.max(layout.spacing ?? 0, layout.clearance ?? 0, layout.corridors?.min ?? 0);
  const areas = Object.values(templates)
    .filter(isObject)
    .map(footprint)
    .map(([width, height]) => (width + gap) * (height + gap));
  const needed = (mostOf(growth.rooms) * areas.reduce((sum, area) => sum + area, 0)) / areas.length / FULL_BOUNDS;
  widenTo(needed, layout.bounds, 0);
  // A mask is a shape that its author drew.
  if (frame && !layout.mask) widenTo(needed, layout.frame, 3);
}

/**
 * @param {number} area
 * @param {unknown} box
 * @param {number} at Where its width and height stand.
 */
function widenTo(area, box, at) {
  if (!Array.isArray(box) || !(box[at] > 0 && box[at + 1] > 0)) return;
  const times = Math.sqrt(area / (box[at] * box[at + 1]));
  if (times > 1) for (const axis of [at, at + 1]) box[axis] = Math.round(box[axis] * times);
}

/** @param {any} config With one tile for each cell, every wall needs a cell of its own. */
function keepCellsForWalls({ tiles, layout }) {
  if (tiles?.scale !== 1) return;
  layout.clearance ||= 1;
  for (const end of ['min', 'max']) if (layout.corridors?.[end] === 0) layout.corridors[end] = 1;
}

/**
 * @param {any} config
 * @param {number} most
 */
function shrinkLevelsTo({ layout }, most) {
  const lowered = (/** @type {any} */ count) =>
    atBothEnds(count, (end) => Math.min(end, Math.max(1, Math.floor(most))));
  if (layout?.levels?.count) layout.levels.count = lowered(layout.levels.count);
  else if (layout?.levels) layout.levels = lowered(layout.levels);
}

/** @param {any} config */
export function fitToGrownRooms(config) {
  forgetSize(config);
  growBoundsToRooms(config, { frame: true });
  shrinkLocksTo(config, leastOf(config.growth.rooms));
  shrinkLevelsTo(config, (leastOf(config.growth.rooms) - 1) / ROOMS_PER_LEVEL);
}

/** @param {any} config */
export function fitToLocks(config) {
  if (['none', 'easy'].includes(config.lockDifficulty)) delete config.lockDifficulty;
  const { generator, growth, cyclic, locks } = config;
  const needed = leastOf(locks.count) * ROOMS_PER_LOCK;
  const raised = (/** @type {any} */ rooms) => atBothEnds(rooms, (end) => Math.max(end, needed));
  if (generator === 'growth' && leastOf(growth?.rooms) < needed) {
    growth.rooms = raised(growth.rooms);
    growBoundsToRooms(config);
  }
  if (generator === 'cyclic' && leastOf(cyclic?.targetRooms) < needed) {
    cyclic.targetRooms = raised(cyclic.targetRooms);
    growGridToRooms(cyclic);
  }
}

/** @param {any} config */
export function fitToDepth(config) {
  forgetSize(config);
  const { sections } = config;
  shrinkLevelsTo(config, sections.maxDepth / ROOMS_PER_LEVEL);
  const most = ROOMS_PER_DEPTH * sections.maxDepth;
  if (sections.minRooms > most) sections.minRooms = most;
  fitToSections(config);
}

/** @param {any} config Closed exits and long sections leave few branches, and each kind of section needs its depth. */
export function fitToSections({ sections, layout }) {
  const [rooms, connectors] = [sections.roomDepth, sections.connectorDepth].map((depth) => leastOf(depth) ?? 1);
  const closed = leastOf(sections.closedExits) ?? 0;
  if (connectors > SHORT_SECTION && layout?.clearance > 1) layout.clearance = 1;
  if (connectors > SHORT_SECTION) shrinkLevelsTo({ layout }, 1);
  if (sections.maxDepth <= connectors) sections.maxDepth = connectors + 1;
  if (sections.minRooms && (closed > 1 || rooms > 2 || connectors > 2))
    sections.minRooms = Math.min(sections.minRooms, 3);
  const stride = STEP_OF_SECTIONS + (layout?.corridors?.min ?? 0) + (layout?.spacing ?? 0) + (layout?.clearance ?? 0);
  widenTo((stride * (2 * connectors + 4)) ** 2, layout?.bounds, 0);
}

/** @param {any} config */
function shortenSections({ sections }) {
  const depth = sections?.connectorDepth;
  if (leastOf(depth) > SHORT_SECTION) sections.connectorDepth = [SHORT_SECTION, mostOf(depth)];
}

/** @param {any} config Rooms that stand far apart leave too little floor for those above them. */
function unstackSparseLevels({ layout }) {
  if (layout.levels?.stack && (layout.clearance > 1 || layout.corridors?.min > 1)) layout.levels.stack = 0;
}

/** @param {any} config Corridors take room, and short ones leave little space between the rooms around a loop. */
export function fitToCorridors(config) {
  const { layout } = config;
  delete layout.corridors.editsOnly;
  keepCellsForWalls(config);
  if (config.generator === 'sections' && config.sections) fitToSections(config);
  unstackSparseLevels(config);
  const space = Math.ceil(layout.corridors.max / CORRIDOR_PER_SPACE);
  for (const gap of ['spacing', 'clearance']) if (layout[gap] > space) layout[gap] = space;
  if (config.generator === 'growth' && config.growth?.rooms) growBoundsToRooms(config);
}

/** @param {any} config */
export function fitToSpacing({ layout }) {
  const needed = layout.spacing * CORRIDOR_PER_SPACE;
  if (layout.corridors?.max < needed) layout.corridors.max = needed;
}

/** @param {any} config Rooms that a corridor joins keep their clearance too, so it must be able to span that. */
export function fitToClearance(config) {
  keepCellsForWalls(config);
  const { corridors, clearance } = config.layout;
  if (clearance > 1) shortenSections(config);
  unstackSparseLevels(config);
  if (corridors?.max > 0 && corridors.max < clearance) corridors.max = clearance;
  if (config.generator === 'growth' && config.growth?.rooms) growBoundsToRooms(config);
}

/** @param {any} config Its number of levels, or a range. */
export function levelsOf({ layout }) {
  return (isObject(layout?.levels) ? layout.levels.count : layout?.levels) ?? 1;
}

/**
 * Gives the levels enough rooms or depth, and takes back what was added for more levels.
 * @param {any} config
 * @param {any} before The number of levels that it had, or their range.
 * @param {any} [preset]
 */
export function fitToLevels(config, before, preset) {
  const { generator, cyclic } = config;
  if (mostOf(levelsOf(config)) > 1 && hasManyLoops(config))
    cyclic.minorCycles.count = [LOOPS_ACROSS_LEVELS, mostOf(cyclic.minorCycles.count)];
  if (mostOf(levelsOf(config)) > 1) shortenSections(config);
  const [key, start] = generator === 'growth' ? ['rooms', 1] : ['maxDepth', 0];
  const [settings, first] = [config[generator], preset?.[generator]?.[key]];
  if (settings?.[key] === undefined) return;
  const raised = (/** @type {any} */ count, /** @type {any} */ levels) =>
    atBothEnds(count, (end) => Math.max(end, leastOf(levels) * ROOMS_PER_LEVEL + start));
  const untouched = first !== undefined && String(raised(first, before)) === String(settings[key]);
  settings[key] = raised(untouched ? first : settings[key], levelsOf(config));
}
