// Puts a document on the page. Nothing else sets `doc`, or the `work`, `lastGood` and `shown` that follow from it.
import { UndercroftError } from 'undercroft';
import { undercroft } from './engine.js';
import { state, update } from './store.js';

/** @import { Dungeon } from 'undercroft' */
/** @import { Doc, Layout, Shown, Work } from './store.js' */

const LONGEST_LINK = 1_000_000;
/** A layout's share link needs no bound: this page made it, from a dungeon that it has shown. */
const OWN_LINK = { allowance: Infinity };

/** @type {WeakMap<Layout, Dungeon>} Spares decoding the share link of a dungeon that was just made. */
let atHand = new WeakMap();

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

/**
 * Whether the document's layout is the one that its work stands for.
 * @param {Doc} doc
 */
export function isSettled(doc = state.doc) {
  return doc.work === doc.lastGood;
}

/** The document is a dungeon that came without its config. */
export function isDungeonFile() {
  return isSettled() && state.doc.layout?.work === null;
}

/**
 * A dungeon's share link, or null if it is too large for one.
 * @param {Dungeon} dungeon
 * @param {Work | null} work Null for a player's link, which holds no config.
 */
export function shareLink(dungeon, work) {
  try {
    const link = undercroft.toLink(dungeon, work && work.text, { player: !work });
    return link.length <= LONGEST_LINK ? link : null;
  } catch (error) {
    if (error instanceof UndercroftError && error.code === 'limit') return null;
    throw error;
  }
}

/**
 * @param {Dungeon} dungeon
 * @param {Work | null} work What it was made from.
 * @returns {Layout}
 */
export function layoutOf(dungeon, work) {
  const link = (work || dungeon.player) && shareLink(dungeon, work);
  const layout = link ? { work, link } : { work, dungeon };
  atHand = new WeakMap([[layout, dungeon]]);
  return layout;
}

/**
 * A document of its own for some work.
 * @param {Work} work
 * @param {Layout | null} [layout] Without one, it takes a search.
 * @returns {Doc}
 */
export function newDoc(work, layout = null) {
  return { id: newId(), work, layout, lastGood: layout && work, draft: false };
}

/**
 * The document of a dungeon that came without a config: a dungeon file, or a player's map.
 * @param {Dungeon} dungeon
 */
export function docOfDungeon(dungeon) {
  return newDoc({ preset: null, text: '', seed: dungeon.seed, hq: dungeon.hq }, layoutOf(dungeon, null));
}

/**
 * @param {Layout} layout
 * @returns {Shown | null} Null if its share link can't be read.
 */
function unfold(layout) {
  try {
    const dungeon = atHand.get(layout) ?? layout.dungeon ?? undercroft.readLink(String(layout.link), OWN_LINK).dungeon;
    return dungeon && { dungeon, work: layout.work };
  } catch (error) {
    if (error instanceof UndercroftError) return null;
    throw error;
  }
}

/**
 * What changes with the dungeon on the map. A selected room stays selected if it is still there.
 * @param {Shown | null} shown
 */
function showing(shown) {
  const { selected } = state;
  const uid = selected && 'room' in selected && state.shown?.dungeon.rooms[selected.room]?.uid;
  const room = shown?.dungeon.rooms.findIndex((other) => other.uid === uid) ?? -1;
  const walked = (shown?.dungeon.mainPath.length || 1) - 1;
  return { shown, walked, replay: null, selected: room < 0 ? null : { room } };
}

/**
 * Makes a document the current one. Until it has a dungeon of its own, the previous one stays on the map.
 * @param {Doc} doc
 * @param {Partial<typeof state>} [also]
 */
export function setDoc(doc, also = {}) {
  const before = state.doc;
  if (!doc.layout && !doc.lastGood) doc = { ...doc, layout: before.layout };
  const moved = doc.layout !== before.layout;
  const shown = moved && doc.layout ? unfold(doc.layout) : null;
  if (moved && doc.layout && !shown) return void setDoc({ ...doc, layout: null, lastGood: null }, also);
  update({
    doc,
    work: doc.work,
    lastGood: doc.lastGood,
    ...((moved || isSettled(doc) || doc.id !== before.id) && { problem: null, partial: false }),
    ...(isSettled(doc) && { progress: null }),
    ...(moved && showing(shown)),
    ...also,
  });
}
