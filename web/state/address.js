// Keeps the address bar on the dungeon that is shown, and follows it on a visit, a reload, Back and Forward.
//
// An entry of the browser's history holds the document behind its share link. Changes that have no dungeon yet, such as a
// config with a fault, are in the tab's session storage.
import { handEditsOf, isSettled, newDoc, newId, setDoc, shareLink } from './document.js';
import { draftOf } from './drafts.js';
import { openDoc, openFirstPreset, openLink, presetWork } from './open.js';
import { readSession, SESSION_KEY } from './session.js';
import { embedded, state, update, watch } from './store.js';
import { pack, unpack } from './stored.js';

/** @import { Doc } from './store.js' */
/** @typedef {{ doc: Doc, player: boolean, guest: boolean }} Entry */

/** Browsers refuse more than about 100 writes in 10 seconds: this allows a burst, and then five a second. */
const PACE = { ms: 200, burst: 30 };

let paidUntil = 0;
let timer = 0;
/** The document of the current entry. */
let entered = state.doc;
/** The document is being changed to suit the address, which must then not be pushed. */
let following = false;

/**
 * The fragment for the dungeon on the map, or null if it is too large for a link or needs a config that it lacks.
 * @param {boolean} player
 */
export function fragmentOfShown(player) {
  const { shown, doc } = state;
  if (!shown) return null;
  return player && !shown.dungeon.player ? shareLink(shown.dungeon, null) : (doc.layout?.link ?? null);
}

/**
 * What makes a new entry in the history. Edits make none: they are for Undo.
 * @param {Doc} doc
 */
function placeOf({ id, work }) {
  return JSON.stringify([id, work.seed, work.hq, work.reroll]);
}

function writeAddress() {
  clearTimeout(timer);
  if (!state.shown) return;
  paidUntil = Math.max(paidUntil, performance.now() - PACE.ms * PACE.burst);
  if (paidUntil > performance.now()) {
    timer = window.setTimeout(writeAddress, PACE.ms);
    return;
  }
  paidUntil += PACE.ms;
  const { player, guest } = state;
  const doc = isSettled() || state.doc.layout !== entered.layout ? state.doc : entered;
  const fragment = fragmentOfShown(player);
  const url = location.pathname + location.search + (fragment ? `#${fragment}` : '');
  const method = embedded || placeOf(doc) === placeOf(entered) ? 'replaceState' : 'pushState';
  entered = doc;
  try {
    history[method](/** @satisfies {Entry} */ ({ doc, player, guest }), '', url);
  } catch {
    // The browser has a limit on what an entry holds. The address matters more.
    history[method](null, '', url);
  }
  writeSession();
}

function writeSession() {
  if (embedded) return;
  const { tab, doc, player, editing } = state;
  // A refused share link stays in the address, and is refused again after a reload.
  const ahead = doc !== entered && (doc.layout || !isSettled());
  try {
    sessionStorage.removeItem(SESSION_KEY);
    const later = ahead ? { id: doc.id, draft: doc.draft, stored: pack(doc) } : undefined;
    sessionStorage.setItem(SESSION_KEY, JSON.stringify({ hash: location.hash, tab, player, editing, later }));
  } catch {
    // Saving the draft met the same refusal, and has told the user.
  }
}

/** @param {Error} error */
function refuseLink(error) {
  const work = state.work.text ? state.work : presetWork();
  const problem = { title: 'This link can’t be opened', error, inConfig: false };
  openDoc({ ...newDoc(work), lastGood: work }, { problem });
}

/**
 * An entry's document, with the edits that its config has had since. Back returns to a seed, not to an older text.
 * @param {Doc} doc
 * @returns {Doc}
 */
function withLaterEdits(doc) {
  const draft = draftOf(doc.id);
  const latest = state.doc.id === doc.id ? state.doc : draft && { ...doc, ...unpack(draft), draft: true };
  const editsOf = (/** @type {Doc} */ { work }) => JSON.stringify([work.text, work.files]);
  const lineage = handEditsOf(doc);
  if (lineage) {
    // An edited dungeon belongs to its own config. If that has moved on, the two part ways.
    const newest = draftOf(lineage);
    const id = latest && editsOf(latest) !== editsOf(doc) ? newId() : doc.id;
    return { ...doc, ...(newest && { ...unpack(newest), draft: true }), id };
  }
  if (!latest || editsOf(latest) === editsOf(doc)) return doc;
  if (placeOf(latest) === placeOf(doc)) return latest;
  const { seed, reroll, hq, topology, pinnedGraph, pins } = doc.work;
  const ofOtherGraphs = hq !== latest.work.hq && { hq, topology, pinnedGraph, pins };
  return { ...latest, work: { ...latest.work, seed, reroll, kept: undefined, ...ofOtherGraphs } };
}

/**
 * @param {Entry} entry
 * @param {Doc} [later]
 */
function revisit({ doc, player, guest }, later) {
  // Player's view is not part of the history: going back must not show secrets to a table that is watching.
  const watched = state.doc.id ? state.player || guest : player;
  const next = later ? { ...later, layout: later.layout ?? doc.layout } : withLaterEdits(doc);
  openDoc(next, { guest, player: watched, ...(guest && { tab: 'explore' }) });
}

/** @param {Doc} [later] What the tab had come to since its entry was written. */
function followAddress(later) {
  /** @type {Entry | undefined} */
  const entry = history.state?.doc && history.state;
  clearTimeout(timer);
  following = true;
  try {
    if (entry) revisit(entry, later);
    else if (location.hash.length > 1) openLink(location.hash);
    else openFirstPreset();
  } catch (error) {
    refuseLink(/** @type {Error} */ (error));
  }
  entered = entry && later ? entry.doc : state.doc;
  if (later && !entry) setDoc(later);
  following = false;
}

export function startFollowingAddress() {
  const { tab, player, editing = false, later } = readSession();
  followAddress(later && { id: later.id, draft: later.draft, ...unpack(later.stored) });
  if (tab && !state.guest) update({ tab, editing, player: state.player || Boolean(player) });
  watch(['shown', 'player', 'lastGood'], () => following || writeAddress());
  watch(['doc', 'tab', 'player', 'editing'], writeSession);
  addEventListener('popstate', () => {
    followAddress();
    writeAddress();
  });
}
