// Keeps the dungeon in step with the work.
import { isSettled, layoutOf, setDoc } from './document.js';
import { wasCancelled, worker } from './engine.js';
import { HeavyLink, isPastAllowance } from './heavy-link.js';
import { state, update, watch } from './store.js';
import { changeWork, optionsOf } from './work.js';

/** @import { Problem } from './store.js' */

const TYPING_PAUSE_MS = 250;

/** @type {Record<string, string>} */
const TITLES = {
  syntax: 'The config is not valid JSON',
  invalid: 'The config has a fault',
  impossible: 'No such dungeon can exist',
  exhausted: 'The search gave up',
  limit: 'Past a limit',
};

let timer = 0;
let lastText = '';

/** @param {Problem['error']} error */
function fail(error) {
  const title = TITLES[error.code ?? ''] ?? 'Something went wrong';
  const partial = Boolean(error.partial);
  update({ problem: { title, error, inConfig: true }, partial, progress: null, ...(partial && { selected: null }) });
}

function askForAllowance() {
  const error = new HeavyLink(() => {
    update({ problem: null });
    changeWork({ allowance: undefined });
  });
  update({ problem: { title: TITLES.limit, error, inConfig: false }, partial: false, progress: null });
}

async function generate() {
  const { work } = state;
  try {
    // A share link's allowance holds until its first dungeon, after which the work is the user's own.
    const allowance = state.doc.lastGood ? undefined : work.allowance;
    const dungeon = await worker.generate(
      work.text,
      { ...optionsOf(work), allowance },
      {
        onProgress: (progress) => update({ progress }),
      },
    );
    if (state.work === work) setDoc({ ...state.doc, lastGood: work, layout: layoutOf(dungeon, work) });
  } catch (error) {
    if (isPastAllowance(error)) askForAllowance();
    else if (!wasCancelled(error)) fail(/** @type {Error} */ (error));
  }
}

/** A call that is cancelled never reports again, so a stale result can't replace a newer one. */
function stop() {
  clearTimeout(timer);
  worker.cancel('generate');
}

export function regenerate() {
  const typing = state.tab === 'config' && state.work.text !== lastText;
  lastText = state.work.text;
  stop();
  if (isSettled()) return;
  update({ progress: { done: 0, total: 0 } });
  timer = window.setTimeout(generate, typing ? TYPING_PAUSE_MS : 0);
}

export function cancelGeneration() {
  stop();
  const error = new Error('The map shows the last dungeon that was finished.');
  update({ progress: null, problem: { title: 'Cancelled', error, inConfig: false }, partial: false });
}

export function startGenerating() {
  watch(['work', 'lastGood'], regenerate);
}
