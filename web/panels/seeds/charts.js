// A survey's results, as histograms and lists.
import { setSeed } from '../../state/work.js';
import { counted, section } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';

/** @typedef {ReturnType<import('undercroft').Undercroft['survey']>} Survey */

/** @type {Record<string, string>} */
export const METRICS = {
  rooms: 'Rooms',
  pathLength: 'Path length',
  loops: 'Loops',
  deadEnds: 'Dead ends',
  depth: 'Depth',
  locks: 'Locks',
  secrets: 'Secrets',
  levels: 'Levels',
  width: 'Width',
  height: 'Height',
  keys: 'Keys',
  spendingDoors: 'Doors that spend a key',
  shortcuts: 'Shortcuts',
  switches: 'Switches',
  optionalRooms: 'Optional rooms',
};
const MOST_TICKS = 10;
const ALWAYS_CHARTED = ['rooms', 'pathLength', 'loops', 'deadEnds'];

/** @param {number} share */
function bar(share) {
  const element = h('i');
  element.style.setProperty('--share', String(share));
  return element;
}

/**
 * @param {string} metric
 * @param {NonNullable<Survey['metrics']['rooms']>} figures
 * @param {(where: string) => void} search
 */
function histogram(metric, { min, max, mean, histogram: bins }, search) {
  const tallest = Math.max(...bins.map((bin) => bin.count));
  const columns = bins.map(({ from, to, count }) => {
    const label = `${METRICS[metric]} ${from === to ? from : `${from} to ${to}`}: ${counted(count, 'seed')}`;
    const where = from === to ? `${metric} = ${from}` : `${metric} >= ${from}, ${metric} <= ${to}`;
    const named = { title: label, 'aria-label': label, disabled: count === 0 };
    return h('button', { ...named, onclick: () => search(where) }, bar(count / tallest));
  });
  const each = max - min < MOST_TICKS && bins.length === max - min + 1;
  const ticks = each ? bins.map((bin) => bin.from) : [min, max];
  return h(
    'figure',
    { class: 'histogram' },
    h('figcaption', {}, h('b', {}, METRICS[metric]), ` mean ${mean.toFixed(1)}`),
    h('div', { class: 'columns' }, columns),
    h(
      'div',
      { class: 'axis', 'data-each': each },
      ticks.map((tick) => h('span', {}, tick)),
    ),
  );
}

/** @param {Survey} survey */
function templateUse({ templates, generated }) {
  const most = Math.max(1, ...templates.map(({ uses }) => uses));
  const rows = templates
    .toSorted((a, b) => b.uses - a.uses)
    .map(({ name, uses, dungeons }) =>
      h(
        'tr',
        {},
        h('th', { scope: 'row' }, name),
        h('td', { class: 'use' }, bar(uses / most)),
        h('td', {}, (uses / generated).toFixed(2)),
        h('td', {}, `${Math.round((100 * dungeons) / generated)}%`),
      ),
    );
  const heads = ['Template', '', 'Per dungeon', 'Found in'].map((text) => h('th', { scope: 'col' }, text));
  return section('Template use', h('table', { class: 'uses' }, h('tr', {}, heads), rows));
}

/** @param {Survey} survey */
function failureList({ failures }) {
  const items = failures.map(({ code, message, count, seeds }) =>
    h(
      'li',
      {},
      h('b', {}, `${counted(count, 'seed')}: ${code}`),
      h('p', {}, message),
      h(
        'div',
        { class: 'row' },
        seeds.map((seed) => h('button', { class: 'jump', onclick: () => setSeed(seed) }, seed)),
      ),
    ),
  );
  return section('Failures', h('ul', { class: 'failures' }, items));
}

/**
 * @param {Survey} survey
 * @param {(where: string) => void} search Finds the seeds of one column.
 */
export function charts(survey, search) {
  const varied = Object.entries(survey.metrics).filter(
    ([metric, { min, max }]) => min < max || ALWAYS_CHARTED.includes(metric),
  );
  const figures = varied.map(([metric, figures]) => histogram(metric, figures, search));
  return [
    survey.failed > 0 && failureList(survey),
    figures.length > 0 && section('Spread', h('div', { class: 'histograms' }, figures)),
    survey.generated > 0 && survey.templates.length > 0 && templateUse(survey),
  ];
}
