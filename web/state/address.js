// Keeps the address bar on the dungeon that is shown, and follows it on a visit, a reload, Back and Forward.
//
// An entry of the browser's history remembers the work behind its link, since a link drops the text's layout. Work
// that has no dungeon yet, such as a config with a fault, is in the tab's session storage beside the address.
import { undercroft } from './engine.js';
import { present } from './generation.js';
import { openFirstPreset, openLink, presetWork } from './open.js';
import { embedded, state, update, watch } from './store.js';
import { isEdited, isUnsaved, openWork } from './work.js';

/** @import { Shown, Work } from './store.js' */
/** @typedef {{ work: Work, guest: boolean, unlinked?: Shown }} Entry `unlinked` is a dungeon that has no link. */

const SESSION_KEY = 'undercroft.session';
const LONGEST_ADDRESS = 1_000_000;
/** Browsers refuse more than about 100 writes in 10 seconds: this allows a burst, and then five a second. */
const PACE = { ms: 200, burst: 30 };

let paidUntil = 0;
let timer = 0;
let place = '';

/**
 * The fragment for the dungeon on the map, or null if it came from a file or is too large for a link.
 * @param {boolean} player
 */
export function fragmentOfShown(player) {
  if (!state.shown?.work) return null;
  try {
    const params = /** @type {Record<string, string>} */ (player ? { view: 'player' } : {});
    const fragment = undercroft.toLink(state.shown.dungeon, state.shown.work.text, { params });
    return fragment.length <= LONGEST_ADDRESS ? fragment : null;
  } catch (error) {
    if (/** @type {{ code?: string }} */ (error).code === 'limit') return null;
    throw error;
  }
}

/**
 * What makes a new entry in the history. Further edits to one config share an entry.
 * @param {Shown} shown
 */
function placeOf({ dungeon, work }) {
  return JSON.stringify(work ? [work.preset, work.seed, work.hq, work.reroll, isEdited(work)] : dungeon.hash);
}

function writeAddress() {
  const { shown } = state;
  clearTimeout(timer);
  if (!shown) return;
  paidUntil = Math.max(paidUntil, performance.now() - PACE.ms * PACE.burst);
  if (paidUntil > performance.now()) {
    timer = window.setTimeout(writeAddress, PACE.ms);
    return;
  }
  paidUntil += PACE.ms;
  const fragment = fragmentOfShown(state.player);
  const url = location.pathname + location.search + (fragment ? `#${fragment}` : '');
  const method = embedded || shown.revisited || placeOf(shown) === place ? 'replaceState' : 'pushState';
  place = placeOf(shown);
  /** @type {Entry} */
  const entry = { work: shown.work ?? state.work, guest: state.guest };
  try {
    history[method](fragment || shown.work ? entry : { ...entry, unlinked: shown }, '', url);
  } catch {
    // The browser has a limit on what an entry holds. The address matters more.
    history[method](null, '', url);
  }
  writeSession();
}

function writeSession() {
  if (embedded) return;
  const { tab, work, resting, shown } = state;
  const later = work === shown?.work ? {} : { work, rests: work === resting };
  try {
    sessionStorage.setItem(SESSION_KEY, JSON.stringify({ hash: location.hash, tab, ...later }));
  } catch {
    // Saving the draft met the same refusal, and has told the user.
  }
}

/** @returns {{ tab?: string, work?: Work, rests?: boolean }} */
function readSession() {
  try {
    const session = JSON.parse(sessionStorage.getItem(SESSION_KEY) ?? '');
    return session.hash === location.hash && !embedded ? session : {};
  } catch {
    return {};
  }
}

/** @param {Error} error */
function refuseLink(error) {
  const work = state.work.text ? state.work : presetWork();
  present(null, { work, problem: { title: 'This link can’t be opened', error, inConfig: false } });
}

/** @param {Entry} entry */
function reopenUnlinked({ work, unlinked }) {
  openWork(work, true);
  present(unlinked ? { ...unlinked, revisited: true } : null, { resting: unlinked ? work : null });
}

function followAddress() {
  clearTimeout(timer);
  /** @type {Entry | null} */
  const entry = history.state;
  try {
    if (location.hash.length > 1) openLink(location.hash, { ...entry, revisited: true });
    else if (entry) reopenUnlinked(entry);
    else openFirstPreset();
  } catch (error) {
    refuseLink(/** @type {Error} */ (error));
  }
}

export function startFollowingAddress() {
  const { tab, work, rests } = readSession();
  followAddress();
  if (tab && !state.guest) update({ tab });
  if (work) update({ work, resting: rests ? work : null });
  watch(['shown', 'player'], writeAddress);
  watch(['work', 'resting', 'shown', 'tab'], writeSession);
  addEventListener('popstate', followAddress);
  addEventListener('beforeunload', (event) => isUnsaved() && event.preventDefault());
}
