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

/**
 * The lineage of a document that stands for a dungeon which was edited by hand.
 * @param {Doc} doc
 */
export function handEditsOf(doc) {
  return isSettled(doc) && doc.layout?.work ? doc.layout.lineage : undefined;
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
 * @param {string} [lineage]
 * @returns {Layout}
 */
export function layoutOf(dungeon, work, lineage = dungeon.edited ? newId() : undefined) {
  const link = (work || dungeon.player) && shareLink(dungeon, work);
  const layout = { work, ...(link ? { link } : { dungeon }), ...(lineage && { lineage }) };
  atHand = new WeakMap([[layout, dungeon]]);
  return layout;
}

/** @type {WeakMap<Layout, string>} The lineages that began from layouts which were not edited. */
const begun = new WeakMap();

/**
 * The lineage that an edit of this layout belongs to.
 * @param {Layout} layout
 */
export function lineageOf(layout) {
  if (!layout.lineage && !begun.has(layout)) begun.set(layout, newId());
  return String(layout.lineage ?? begun.get(layout));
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
 * The selected room or link in another dungeon, if it is still there.
 * @param {Dungeon} dungeon
 * @returns {import('./store.js').Selection}
 */
function selectionIn({ rooms, links }) {
  const { selected, shown } = state;
  if (!selected || !shown) return null;
  const heir = (/** @type {number} */ room) => rooms.findIndex(({ uid }) => uid === shown.dungeon.rooms[room]?.uid);
  if ('room' in selected) return heir(selected.room) < 0 ? null : { room: heir(selected.room) };
  const { a, b } = shown.dungeon.links[selected.link];
  const ends = [heir(a), heir(b)];
  const link = links.findIndex((other) => ends.includes(other.a) && ends.includes(other.b));
  return link < 0 ? null : { link };
}

/**
 * What changes with the dungeon on the map.
 * @param {Shown | null} shown
 */
function showing(shown) {
  const walked = (shown?.dungeon.mainPath.length || 1) - 1;
  return { shown, walked, replay: null, selected: shown && selectionIn(shown.dungeon) };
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
