// Size, Levels and Locks: the three plain controls that come first in Explore. The core gives them their meaning.
import { setField } from '../config/fields.js';
import { graphsOf } from '../config/graphs.js';
import { isObject, listOf } from '../config/parse.js';
import { fitToLevels, levelsOf } from './agreement.js';

/**
 * @typedef {object} Dial
 * @property {string} label
 * @property {string} hint
 * @property {string[]} stops What each of its positions is called.
 * @property {(config: any) => number} at
 * @property {(config: any) => string | false} [between] What to show for a value that no position has.
 * @property {(config: any) => string | false} [barred] Why it can't be used on this config.
 * @property {(config: any, stop: number, preset?: any) => void} move `preset` is the config that this one began as.
 */

const SIZES = [0.5, 0.75, 1, 1.5, 2, 3];
const DIFFICULTIES = ['none', 'easy', 'medium', 'hard'];
const USUAL_CYCLES = { simple: 1, lockAndKey: 3, twoKeys: 2, oneWayReturn: 2 };

/**
 * @param {unknown} value A number or a range; or anything, while the config is being typed.
 * @returns {number[]}
 */
const numbersIn = (value) => [value].flat().filter((end) => typeof end === 'number');
/** @param {unknown} value */
const meanOf = (value) => numbersIn(value).reduce((sum, end, _, ends) => sum + end / ends.length, 0);
/** @param {any} config */
const nodesByGraph = (config) => graphsOf(config).map(({ graph }) => listOf(graph.nodes).filter(isObject));

/**
 * A frame is never relaxed by the core, so it grows here. Rounding gives the first sides back on the way down.
 * @param {any} layout
 * @param {number} from
 * @param {number} to
 */
function resizeFrame(layout, from, to) {
  if (!Array.isArray(layout?.frame) || layout.mask) return;
  const [was, now] = [from, to].map((size) => Math.sqrt(Math.max(1, size)));
  for (const axis of [3, 4]) layout.frame[axis] = Math.round(Math.round(layout.frame[axis] / was) * now);
}

/** @param {any} config */
const sizeOf = ({ size }) => (meanOf(size) > 0 ? meanOf(size) : 1);

/** @type {Dial} */
const SIZE = {
  label: 'Size',
  hint: 'How many rooms there are',
  stops: ['Tiny', 'Small', 'Medium', 'Large', 'Huge', 'Vast'],
  at: (config) => SIZES.findLastIndex((size, stop) => !stop || size <= sizeOf(config)),
  between: (config) => !SIZES.includes(sizeOf(config)) && `× ${sizeOf(config)}`,
  move(config, stop) {
    resizeFrame(config.layout, sizeOf(config), SIZES[stop]);
    setField(config, 'size', SIZES[stop], 1);
  },
};

/** @type {Dial} */
const LEVELS = {
  label: 'Levels',
  hint: 'How many floors there are, joined by stairs',
  stops: ['1', '2', '3', '4', '5'],
  at: (config) => Math.min(Math.max(1, Math.floor(meanOf(levelsOf(config)))), LEVELS.stops.length) - 1,
  between(config) {
    const [least, most = least] = numbersIn(levelsOf(config));
    return least === most ? least > LEVELS.stops.length && String(least) : `${least} to ${most}`;
  },
  barred: (config) => nodesByGraph(config).some((nodes) => nodes.some((node) => 'level' in node)) && 'Set by the graph',
  move(config, stop, preset) {
    const before = levelsOf(config);
    if (!isObject(config.layout)) config.layout = {};
    const { layout } = config;
    const count = preset && LEVELS.at(preset) === stop ? levelsOf(preset) : stop + 1;
    if (isObject(layout.levels)) layout.levels.count = count;
    else setField(layout, 'levels', count, preset?.layout?.levels === undefined ? 1 : undefined);
    const most = [count].flat().at(-1);
    for (const [box, axis] of [
      [layout.bounds, 2],
      [layout.frame, 5],
    ]) {
      if (box?.[axis] === numbersIn(before).at(-1) || box?.[axis] < most) box[axis] = most;
    }
    if (Object.keys(layout).length === 0) delete config.layout;
    fitToLevels(config, before, preset);
  },
};

/** @param {any} config About how many keys its dungeons have, without `lockDifficulty`. */
function ownKeys(config) {
  const { generator, cyclic, locks } = config;
  const byGraph = nodesByGraph(config).map((nodes) => nodes.flatMap((node) => node.keys ?? []).length);
  let keys = byGraph.reduce((sum, count) => sum + count / byGraph.length, 0);
  if (generator === 'cyclic') {
    const { cycles = USUAL_CYCLES, minorCycles } = cyclic ?? {};
    const weights = Object.keys(USUAL_CYCLES).map((type) => meanOf(cycles?.[type]));
    keys += (weights[1] + 2 * weights[2]) / (weights.reduce((sum, weight) => sum + weight) || 1);
    keys += meanOf(minorCycles?.count ?? 2) * meanOf(minorCycles?.lockChance ?? 1 / 3);
  }
  return keys + (locks ? meanOf(locks.count ?? 1) : 0);
}

/** @param {any} config The position that stands for its own locks. */
const ownStop = (config) => [0, 2].filter((keys) => ownKeys(config) > keys).length;

/** @type {Dial} */
const LOCKS = {
  label: 'Locks',
  hint: 'How many locked doors there are, each with a key to find',
  stops: ['None', 'Easy', 'Medium', 'Hard'],
  at: (config) =>
    DIFFICULTIES.includes(config.lockDifficulty) ? DIFFICULTIES.indexOf(config.lockDifficulty) : ownStop(config),
  move: (config, stop) => setField(config, 'lockDifficulty', DIFFICULTIES[stop], DIFFICULTIES[ownStop(config)]),
};

export const DIALS = [SIZE, LEVELS, LOCKS];
