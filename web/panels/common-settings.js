// Which settings get a slider or a switch. A slider covers the useful values; the text takes any.
import { isObject, listOf } from '../config/parse.js';
import { fitToClearance, fitToCorridors, fitToDepth, fitToGrid, fitToGrownRooms } from './agreement.js';
import { fitToLocks, fitToMinorCycles, fitToRooms, fitToSections, fitToSpacing } from './agreement.js';

/**
 * @typedef {object} Setting
 * @property {string} label
 * @property {'number' | 'chance' | 'switch' | 'range' | 'upTo' | 'limits' | 'square'} kind A range is written
 *   `[min, max]`, limits `{ min, max }`, and a square `[n, n]`. `upTo` is a range from `least`, for what no layout can promise.
 * @property {string} path
 * @property {number} [least]
 * @property {(config: any) => number} [floor] Its least value and its default, where other settings decide them.
 * @property {number} [most]
 * @property {(config: any) => unknown} [when]
 * @property {unknown} [absent] What leaving it out means, where that is not the schema's default.
 * @property {number} [unset] What to show for a setting that has no default.
 * @property {(config: any) => void} [then] Keeps other settings in agreement with it.
 */

/** @param {any} config */
const usesBlocks = (config) => config.generator === 'cyclic' && config.cyclic?.rooms !== 'templates';
/** @param {any} config */
const placesGraph = (config) => config.generator === 'topology' || config.cyclic?.rooms === 'templates';

/** @param {any} config Without them, a graph's rooms have no way to keep apart around a loop. */
const hasCorridors = (config) => config.layout?.corridors?.max > 0 && !config.layout.corridors.editsOnly;
/** @param {any} config */
const addsLocks = ({ locks }) => locks && [locks.count ?? 1].flat().at(-1) > 0;
/** @param {any} config */
const hasUsualKinds = (config) => addsLocks(config) && listOf(config.locks.kinds).every((kind) => kind === 'small key');

/** @param {any} config */
function useSmallKeys({ keyKinds, locks }) {
  if (keyKinds?.['small key']?.spent) locks.kinds = ['small key'];
  else delete locks.kinds;
}

/**
 * A new `locks` would otherwise bring its default of one lock.
 * @param {any} config
 */
function addNoLockUnasked({ locks }) {
  if (Object.keys(locks).length === 1) locks.count = [0, 0];
}

/**
 * A count has one thumb, or two if the config gives a range.
 * @param {Omit<Setting, 'kind'>} setting
 * @returns {Setting[]}
 */
function count(setting) {
  const isRange = (/** @type {any} */ config) =>
    Array.isArray(setting.path.split('.').reduce((at, step) => at?.[step], config));
  return [
    { ...setting, kind: 'number', when: (config) => !isRange(config) },
    { ...setting, kind: 'range', when: isRange },
  ];
}

/** @type {Record<string, Setting[]>} */
const BY_GENERATOR = {
  topology: [
    {
      label: 'Remnant chance',
      kind: 'chance',
      path: 'topology.remnant.chance',
      when: (config) => config.pools?.['Room.RemnantRealm'],
    },
  ],
  cyclic: [
    { label: 'Grid', kind: 'square', path: 'cyclic.grid', least: 4, most: 16, then: fitToGrid },
    ...count({ label: 'Rooms', path: 'cyclic.targetRooms', least: 8, most: 120, then: fitToRooms }),
    { label: 'Minor cycles', kind: 'range', path: 'cyclic.minorCycles.count', most: 12, then: fitToMinorCycles },
    { label: 'Locked minor cycles', kind: 'chance', path: 'cyclic.minorCycles.lockChance' },
    { label: 'Hidden shortcut', kind: 'chance', path: 'cyclic.hiddenShortcutChance' },
    { label: 'Room size', kind: 'range', path: 'cyclic.blocks.roomSize', least: 2, most: 14, when: usesBlocks },
  ],
  sections: [
    { label: 'Greatest depth', kind: 'number', path: 'sections.maxDepth', least: 2, most: 40, then: fitToDepth },
    { label: 'Rooms in a section', kind: 'range', path: 'sections.roomDepth', least: 1, most: 6, then: fitToSections },
    {
      label: 'Connectors in a section',
      kind: 'range',
      path: 'sections.connectorDepth',
      least: 1,
      most: 6,
      then: fitToSections,
    },
    { label: 'Closed exits', kind: 'range', path: 'sections.closedExits', most: 4, then: fitToSections },
    { label: 'Decorated gates', kind: 'chance', path: 'sections.decorateChance' },
  ],
  growth: [
    ...count({ label: 'Rooms', path: 'growth.rooms', least: 5, most: 300, then: fitToGrownRooms }),
    { label: 'Branching', kind: 'chance', path: 'growth.branching' },
    { label: 'Door chance', kind: 'chance', path: 'growth.doorChance' },
    { label: 'Loop chance', kind: 'chance', path: 'growth.loopChance' },
  ],
};

/** @type {Setting[]} */
const SHARED = [
  {
    label: 'Corridor length',
    kind: 'limits',
    path: 'layout.corridors',
    most: 12,
    when: (config) => !usesBlocks(config),
    then: fitToCorridors,
  },
  { label: 'Corridor bends', kind: 'number', path: 'layout.corridors.bends', most: 4, when: placesGraph },
  {
    label: 'Space between rooms',
    kind: 'number',
    path: 'layout.spacing',
    most: 4,
    when: (config) => placesGraph(config) && (hasCorridors(config) || config.layout?.spacing > 0),
    then: fitToSpacing,
  },
  {
    label: 'Clearance',
    kind: 'number',
    path: 'layout.clearance',
    most: 2,
    when: (config) => !placesGraph(config) || hasCorridors(config) || config.layout?.clearance > 0,
    floor: ({ art, layout }) => (art && layout?.corridors?.max > 0 ? 1 : 0),
    then: fitToClearance,
  },
  { label: 'Added locks', kind: 'range', path: 'locks.count', most: 6, absent: 0, then: fitToLocks },
  { label: 'Small keys', kind: 'switch', path: 'keyKinds.small key.spent', when: hasUsualKinds, then: useSmallKeys },
  {
    label: 'Doors for each key',
    kind: 'upTo',
    path: 'locks.doorsPerKey',
    least: 1,
    most: 5,
    when: addsLocks,
    unset: 1,
  },
  { label: 'Shortcuts', kind: 'upTo', path: 'locks.shortcuts', most: 2, then: addNoLockUnasked },
  { label: 'Open field', kind: 'number', path: 'fill.radius', most: 12, when: (config) => config.fill },
  { label: 'Edge of the field', kind: 'number', path: 'fill.border', most: 4, when: (config) => config.fill },
  { label: 'No identical neighbours', kind: 'switch', path: 'layout.distinctNeighbours', when: placesGraph },
];

/** @param {any} config */
export function settingsFor(config) {
  if (!Object.hasOwn(BY_GENERATOR, config.generator)) return [];
  return [...BY_GENERATOR[config.generator], ...SHARED].filter(({ when }) => !when || when(config));
}

/**
 * Writes a setting, and brings the others into agreement with it.
 * @param {any} config Changed in place.
 * @param {Setting} setting
 * @param {number | boolean} low The value, or the lower thumb's.
 * @param {number | boolean} [high]
 */
export function moveSetting(config, { kind, path, least = 0, then }, low, high = low) {
  const steps = path.split('.');
  const key = /** @type {string} */ (steps.pop());
  const parent = steps.reduce((at, step) => (isObject(at[step]) ? at[step] : (at[step] = {})), config);
  if (kind === 'limits') parent[key] = { ...parent[key], min: low, max: high };
  else if (kind === 'upTo') parent[key] = [least, high];
  else parent[key] = kind === 'range' || kind === 'square' ? [low, high] : low;
  then?.(config);
}
