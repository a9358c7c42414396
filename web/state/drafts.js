// Edited configs, kept in the browser's storage until the user deletes them.
//
// An edit moves a draft on from its old text to its new one. If no draft has the old text, because it was a preset or
// because another tab has moved it on, the edit begins a new draft. So no tab ever overwrites another's work.

/** @import { Work } from './store.js' */
/** @typedef {{ key: string, savedAt: number, work: Work }} Draft */

const PREFIX = 'undercroft.draft.';

let lastKey = '';

/**
 * @param {string} key
 * @returns {Draft | null}
 */
function read(key) {
  try {
    const { format, savedAt, work } = JSON.parse(localStorage.getItem(key) ?? '');
    return format === 1 && typeof work.text === 'string' ? { key, savedAt, work } : null;
  } catch {
    return null;
  }
}

/** The newest first. There are none where the browser refuses storage. */
export function listDrafts() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap((key) => read(key) ?? []).sort((a, b) => b.savedAt - a.savedAt);
  } catch {
    return [];
  }
}

/** @param {string} text */
function keyOf(text) {
  return read(lastKey)?.work.text === text ? lastKey : listDrafts().find((draft) => draft.work.text === text)?.key;
}

/**
 * @param {string} oldText
 * @param {Work} work
 * @returns {boolean} False if the browser refused it.
 */
export function saveDraft(oldText, work) {
  lastKey = keyOf(oldText) ?? PREFIX + crypto.getRandomValues(new Uint32Array(2)).join('-');
  try {
    localStorage.setItem(lastKey, JSON.stringify({ format: 1, savedAt: Date.now(), work }));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} text */
export function deleteDraft(text) {
  const key = keyOf(text);
  if (key) localStorage.removeItem(key);
}

/** @param {string} text */
export function hasDraft(text) {
  return keyOf(text) !== undefined;
}
