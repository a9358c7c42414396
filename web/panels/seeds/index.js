// The Seeds tab: a survey of many seeds, a search among them, and a contact sheet.
import { dungeonFileNotice } from '../../editors/notices.js';
import { isDungeonFile } from '../../state/document.js';
import { wasCancelled, worker } from '../../state/engine.js';
import { state, watch, watchInTab } from '../../state/store.js';
import { button, counted, field, iconButton } from '../../ui/controls.js';
import { fill, h } from '../../ui/dom.js';
import { charts, METRICS } from './charts.js';
import { sharedOptions, sheet, showSeeds } from './sheet.js';

const PAGE = 12;

const first = h('input', { type: 'number', value: 1, min: 0, required: true });
const count = h('input', { type: 'number', value: 200, min: 1, required: true });
const where = h('input', {
  type: 'text',
  placeholder: 'rooms >= 20, loops > 1',
  spellcheck: 'false',
  autocomplete: 'off',
});
const status = h('div', { class: 'survey-status', role: 'status' });
const pager = h('div', { class: 'row pager' });
const results = h('div');

/** @type {string[] | null} Null for every seed in turn. */
let matches = null;
let page = 0;
/** What the survey on show was made from. */
let subject = '';

function drawPage() {
  const from = Math.trunc(first.valueAsNumber || 0) + page * PAGE;
  const run = Array.from({ length: PAGE }, (_, index) => String(from + index));
  const seeds = matches?.slice(page * PAGE, (page + 1) * PAGE) ?? run;
  const turn = (/** @type {number} */ by) => () => {
    page += by;
    drawPage();
  };
  const title = matches
    ? `Matches ${page * PAGE + 1} to ${page * PAGE + seeds.length}`
    : `Seeds ${from} to ${run.at(-1)}`;
  fill(
    pager,
    h('h2', { class: 'spacer' }, seeds.length ? title : 'No seed matches'),
    iconButton('back', 'Earlier seeds', turn(-1), { disabled: page === 0 }),
    iconButton('forward', 'Later seeds', turn(1), { disabled: matches && (page + 1) * PAGE >= matches.length }),
  );
  showSeeds(seeds);
}

/** @param {string} condition */
function search(condition) {
  where.value = condition;
  where.scrollIntoView({ block: 'nearest' });
  survey();
}

async function survey() {
  const bar = h('progress', { 'aria-label': 'Surveying', max: count.value, value: 0 });
  const stop = () => {
    worker.cancel('survey');
    fill(status, 'Cancelled.');
  };
  const condition = where.value.trim() || undefined;
  fill(status, bar, button('Cancel', stop));
  fill(results);
  [matches, page] = [null, 0];
  if (condition) [pager, sheet].forEach((part) => fill(part));
  else drawPage();
  try {
    const options = { ...sharedOptions(), seed: first.valueAsNumber, count: count.valueAsNumber, where: condition };
    const found = await worker.survey(state.work.text, options, { onProgress: ({ done }) => (bar.value = done) });
    const matched = condition ? ` ${found.matched.toLocaleString('en')} matched.` : '';
    fill(status, `${counted(found.count, 'seed')} tried. ${found.failed || 'None'} failed.${matched}`);
    fill(results, charts(found, search));
    if (!condition) return;
    matches = found.matches;
    drawPage();
  } catch (error) {
    if (!wasCancelled(error)) fill(status, h('span', { class: 'danger' }, /** @type {Error} */ (error).message));
  }
}

/** @param {HTMLElement} panel */
export function mount(panel) {
  const form = h(
    'form',
    {
      class: 'section survey',
      onsubmit: (event) => {
        event.preventDefault();
        survey();
      },
    },
    field('From seed', first),
    field('How many', count),
    field('Find seeds where', where),
    h('button', { class: 'button primary' }, 'Survey'),
    h('p', { class: 'note' }, `Compare ${Object.keys(METRICS).join(', ')} or template:NAME, or click a column below.`),
    status,
  );
  const seeds = h('section', { class: 'section' }, pager, sheet);
  watchInTab('seeds', ['work'], () => {
    if (isDungeonFile()) return fill(panel, dungeonFileNotice());
    if (!form.isConnected) fill(panel, form, seeds, results);
    const now = JSON.stringify([state.work.text, sharedOptions()]);
    if (now !== subject) survey();
    subject = now;
  });
  watch(['theme', 'player'], () => pager.childElementCount && drawPage());
}
