// Documents that the user has worked on, kept in the browser's storage until they are deleted.
//
// A tab notes when it last saved each of its drafts. If the stored one bears another time, a second tab has moved it
// on, and this tab's version becomes a draft of its own. So no tab's work replaces another's.
//
// A dungeon that was edited by hand has a draft of its own, which another seed or config therefore leaves alone.
import { toast } from '../ui/toast.js';
import { handEditsOf, isSettled, lineageOf, newId, setDoc } from './document.js';
import { lastingPresetName, presentPresetName } from './engine.js';
import { state, watch } from './store.js';
import { pack, readDraft, unpack, writeDraft } from './stored.js';
import { commit } from './undo.js';
import { isEdited } from './work.js';

/** @import { Doc, Work } from './store.js' */
/** @typedef {import('./stored.js').Stored & { key: string, savedAt: number }} Draft */

const PREFIX = 'undercroft.draft.';
const HELD_KEY = 'undercroft.held';
/** Tells other tabs which drafts the user is deleting. Unlike a message, it arrives before they see them gone. */
const DELETING_KEY = 'undercroft.deleting';

/** @type {Record<string, { key: string, savedAt: number } | undefined>} This tab's drafts, by their place. */
let held = {};
let unsaved = false;
/** The document that was last stored. */
let previous = state.doc;

/** @param {Doc} doc */
export const draftPlace = (doc) => handEditsOf(doc) ?? doc.id;

/**
 * Storage names a preset with its version, so that a draft keeps its base when that preset improves.
 * @template {import('./stored.js').Stored} Kept
 * @param {Kept} draft
 * @param {(preset: string) => string} rename
 * @returns {Kept}
 */
function withPresetNames(draft, rename) {
  /** @type {<Part extends Partial<Work> | null | undefined>(work: Part) => Part} */
  const renamed = (work) => (typeof work?.preset === 'string' ? { ...work, preset: rename(work.preset) } : work);
  const { work, lastGood, layout } = draft;
  return {
    ...draft,
    work: renamed(work),
    lastGood: renamed(lastGood),
    layout: layout && { ...layout, work: renamed(layout.work) },
  };
}

/**
 * @param {string} key
 * @param {Omit<Draft, 'key'>} draft
 */
function write(key, draft) {
  localStorage.setItem(key, writeDraft(withPresetNames(draft, lastingPresetName)));
}

/**
 * @param {string} key
 * @returns {Draft | null}
 */
function read(key) {
  const draft = readDraft(localStorage.getItem(key) ?? '');
  return draft && { ...withPresetNames(draft, presentPresetName), key };
}

/** There are none where the browser refuses storage. */
export function allDrafts() {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) && read(key)) || []);
  } catch {
    return [];
  }
}

/**
 * Equal for documents that are alike.
 * @param {import('./stored.js').Stored} stored
 */
export function signatureOf({ work, lastGood, layout }) {
  const { text, seed, hq, topology, pins, kept, reroll, remnantChance, area, budget, files } = work;
  const edited = !lastGood && layout?.lineage && (layout.link ?? layout.dungeon?.hash);
  return JSON.stringify([
    text,
    seed,
    hq,
    topology,
    pins,
    kept,
    reroll,
    remnantChance,
    area,
    budget,
    files,
    edited || null,
  ]);
}

/** The newest first, and of those that are alike only the newest. */
export function listDrafts() {
  const oldestFirst = allDrafts().sort((a, b) => a.savedAt - b.savedAt);
  const distinct = new Map(oldestFirst.map((draft) => [signatureOf(draft), draft]));
  return [...distinct.values()].sort((a, b) => b.savedAt - a.savedAt);
}

/**
 * The draft of one of this tab's documents, unless another tab has changed it.
 * @param {string} place
 */
export function draftOf(place) {
  const note = held[place];
  const draft = note && read(note.key);
  return draft && draft.savedAt === note.savedAt ? draft : null;
}

/**
 * A draft as a document, whose changes go on in that draft.
 * @param {Draft} draft
 * @returns {Doc}
 */
export function takeDraft(draft) {
  const { key, savedAt } = draft;
  const holds = (/** @type {string} */ id) => held[id]?.key === key && held[id].savedAt === savedAt;
  const id = Object.keys(held).find((id) => id !== draft.layout?.lineage && holds(id)) ?? newId();
  const doc = { ...unpack(draft), id, draft: true };
  held[draftPlace(doc)] = { key, savedAt };
  return doc;
}

/**
 * Deletes a draft, and those like it that the list leaves out.
 * @param {Draft} draft
 * @returns {() => void} Brings it back.
 */
export function deleteDraft({ key, ...draft }) {
  const alike = allDrafts().filter((other) => signatureOf(other) === signatureOf(draft));
  const keys = alike.map((other) => other.key);
  try {
    localStorage.setItem(DELETING_KEY, keys.join(' '));
  } catch {
    // The storage is full, and deleting is what mends that.
  }
  for (const other of [...keys, DELETING_KEY]) localStorage.removeItem(other);
  return () => write(key, draft);
}

/**
 * A preset and a seed are no draft: they are quickly had again.
 * @param {Doc} doc
 */
function isWorthKeeping(doc) {
  const { draft, work, lastGood, layout } = doc;
  const hasPins = work.pins || work.kept || (lastGood && layout?.work?.pins);
  return draft && Boolean(handEditsOf(doc) || isEdited(work) || work.files || hasPins);
}

/** @param {Doc} doc */
function store(doc) {
  const old = draftOf(draftPlace(doc));
  if (!isWorthKeeping(doc)) return old && localStorage.removeItem(old.key);
  const key = old?.key ?? PREFIX + newId();
  // A dungeon that is too large for a link would fill the storage, and a search finds it again unless it was edited.
  const stored = pack(doc.layout?.link || handEditsOf(doc) ? doc : { ...doc, layout: null });
  const alike = old && signatureOf(old) === signatureOf(stored);
  const savedAt = alike ? old.savedAt : Math.max(Date.now(), (old?.savedAt ?? 0) + 1);
  write(key, { ...stored, savedAt });
  held[draftPlace(doc)] = { key, savedAt };
  sessionStorage.setItem(HELD_KEY, JSON.stringify(held));
}

/**
 * Says where an edited dungeon has gone, unless its last edit was undone, which leaves nothing to keep.
 * @param {Doc} before
 * @param {Doc} doc
 */
function setAsideEdits(before, doc) {
  const lineage = handEditsOf(before);
  if (!lineage || lineage === handEditsOf(doc)) return;
  const draft = draftOf(lineage);
  if (isSettled(doc) && doc.layout && lineageOf(doc.layout) === lineage)
    return draft && localStorage.removeItem(draft.key);
  const where = draft ? 'is kept under Drafts, in Explore' : 'comes back with Undo';
  if (!state.guest)
    toast(`The dungeon that was edited by hand ${where}.`, {
      label: 'Reopen',
      act: () => commit({ ...before, id: newId() }),
    });
}

function keepDraft() {
  const before = previous;
  previous = state.doc;
  try {
    setAsideEdits(before, state.doc);
    store(state.doc);
    unsaved = false;
  } catch {
    if (!unsaved) toast('This browser will not store your draft. Save the config as a file to keep it.');
    unsaved = true;
  }
}

/** The document stays on the page, and its next edit makes it a draft again. */
function letGo() {
  const { id } = state.doc;
  delete held[draftPlace(state.doc)];
  setDoc({ ...state.doc, draft: false });
  const act = () => state.doc.id === id && setDoc({ ...state.doc, draft: true });
  toast('This draft was deleted in another tab.', { label: 'Keep it', act });
}

/** @param {StorageEvent} event */
function followOtherTab({ key, newValue }) {
  const mine = held[draftPlace(state.doc)]?.key;
  if (!mine) return;
  if (key === DELETING_KEY && newValue?.split(' ').includes(mine)) letGo();
  else if (key === mine && !draftOf(draftPlace(state.doc))) keepDraft();
}

export function startKeepingDrafts() {
  try {
    held = JSON.parse(sessionStorage.getItem(HELD_KEY) ?? '{}');
  } catch {
    // The first edit meets the same refusal, and tells the user.
  }
  watch(['doc'], keepDraft);
  addEventListener('storage', followOtherTab);
  addEventListener('beforeunload', (event) => unsaved && event.preventDefault());
}
