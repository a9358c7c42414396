// Over the map: a generation that takes a while, and whatever went wrong.
import { cancelGeneration, regenerate } from '../state/generation.js';
import { HeavyLink } from '../state/heavy-link.js';
import { presetWork, replaceWork } from '../state/open.js';
import { unpinAll } from '../state/pins.js';
import { embedded, state, update, watch } from '../state/store.js';
import { canRestore, optionsOf, restoreLastGood } from '../state/work.js';
import { button, iconButton } from '../ui/controls.js';
import { byId, fill, h } from '../ui/dom.js';
import { icon } from '../ui/icons.js';
import { stepSeed } from './seed-bar.js';

/** @param {import('../state/store.js').Problem} problem */
function remedies({ error, inConfig }) {
  const { shown, partial, tab, work, lastGood, guest } = state;
  if (error instanceof HeavyLink) return [button('Open anyway', error.openAnyway)];
  if (embedded || guest) return [];
  if (!inConfig && work !== lastGood)
    return [
      button('Generate', () => {
        update({ problem: null });
        regenerate();
      }),
    ];
  if (!inConfig) return [!shown && button('Start afresh', () => replaceWork(presetWork()))];
  const otherView = partial ? 'Show the last good dungeon' : 'Show the partial layout';
  return [
    tab !== 'config' && button('Show in the config', () => update({ tab: 'config' })),
    canRestore() && button('Restore the last good config', restoreLastGood),
    error.code === 'exhausted' && button('Try the next seed', () => stepSeed(1)),
    optionsOf(work).pins && button('Unpin all', unpinAll),
    error.partial && shown && button(otherView, () => update({ partial: !partial }), { 'data-key': 'partial' }),
  ];
}

function drawProblem() {
  const { problem, shown, partial } = state;
  const holder = byId('problem');
  holder.hidden = !problem;
  if (!problem) return fill(holder);
  holder.toggleAttribute('data-in-config', problem.inConfig);
  const { faults = [], message } = problem.error;
  const more = faults.length > 1 ? ` (and ${faults.length - 1} more)` : '';
  const ofFiles = faults.flatMap(({ file, message }) => (file ? h('p', {}, h('b', {}, file), `: ${message}`) : []));
  const stays = problem.inConfig && shown && !partial;
  fill(
    holder,
    icon('warning'),
    h(
      'div',
      {},
      h('h2', {}, problem.title),
      ofFiles.length ? ofFiles : h('p', {}, (faults[0]?.message ?? message) + more),
      stays && h('p', { class: 'note' }, 'The map shows the last good dungeon.'),
      h('div', { class: 'row' }, remedies(problem)),
    ),
    shown && !problem.inConfig && iconButton('close', 'Dismiss', () => update({ problem: null })),
  );
}

export function mountStatus() {
  const bar = h('progress', { 'aria-label': 'Generating' });
  fill(byId('progress'), 'Generating', bar, button('Cancel', cancelGeneration));
  watch(['progress'], () => {
    const { progress } = state;
    byId('progress').hidden = !progress;
    byId('stage').ariaBusy = String(Boolean(progress));
    if (progress?.total) bar.value = progress.done / progress.total;
    else bar.removeAttribute('value');
  });
  watch(['problem', 'partial', 'tab'], drawProblem);
  // A partial layout is what the notice is about, so it moves out from under it.
  const clearNotice = () => {
    const height = state.partial ? byId('problem').offsetHeight : 0;
    byId('canvases').style.setProperty('--notice-height', `${height}px`);
  };
  watch(['partial'], clearNotice);
  new ResizeObserver(clearNotice).observe(byId('problem'));
}
