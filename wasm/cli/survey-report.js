import { plain } from './failure.js';
import { table } from './table.js';

/** @import { Survey } from '../js/survey.js' */

const BARS = '▁▂▃▄▅▆▇█';

/** @param {{ count: number }[]} bins */
function sparkline(bins) {
  const most = Math.max(...bins.map((bin) => bin.count));
  return bins.map(({ count }) => (count ? BARS[Math.ceil((count / most) * BARS.length) - 1] : ' ')).join('');
}

/** @param {Survey} survey */
function metricTable({ metrics }) {
  const rows = Object.entries(metrics).map(([name, { min, median, mean, max, histogram }]) => {
    return [name, min, median, Number(mean.toFixed(1)), max, sparkline(histogram)];
  });
  return rows.length > 0 && table([['', 'min', 'median', 'mean', 'max', 'from min to max'], ...rows]);
}

/** @param {Survey} survey */
function templateTable({ templates }) {
  const rows = templates.map(({ name, uses, dungeons }) => [plain(name), uses, dungeons]);
  return rows.length > 0 && table([['template', 'uses', 'dungeons'], ...rows]);
}

/** @param {Survey} survey */
function failureList({ failures }) {
  return failures
    .map(({ code, count, message, seeds }) => {
      return `  ${count} ${code} (seeds ${seeds.join(', ')}${count > seeds.length ? ', ...' : ''}): ${plain(message)}`;
    })
    .join('\n');
}

/** @param {Survey} survey @param {string[]} where */
function matchList({ matched, matches }, where) {
  const listed = matched > matches.length ? `, of which the first ${matches.length}` : '';
  return `Seeds where ${plain(where.join(', '))}: ${matched}${listed}${matches.map((seed) => `\n  ${seed}`).join('')}`;
}

/** @param {Survey} survey @param {string[]} [where] */
export function surveyReport(survey, where) {
  const paragraphs = [
    `Seeds tried: ${survey.count}, generated: ${survey.generated}, failed: ${survey.failed}`,
    failureList(survey),
    metricTable(survey),
    templateTable(survey),
    where && matchList(survey, where),
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
