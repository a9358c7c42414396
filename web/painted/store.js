// The files that came with painted rooms, kept in IndexedDB. A document's work names each by an id, and an id's bytes
// never change, so Undo and older drafts keep the images that they had.
import { createStore, delMany, get, keys, setMany } from 'idb-keyval';
import { newId } from '../state/document.js';
import { allDrafts } from '../state/drafts.js';
import { state } from '../state/store.js';
import { toast } from '../ui/toast.js';

/** @typedef {Map<string, Uint8Array<ArrayBuffer>>} Files Bytes by path. */

/** How long a file that no draft needs is kept, for the sake of Undo, Back and other tabs. */
const GRACE_MS = 30 * 24 * 60 * 60 * 1000;

const database = createStore('undercroft', 'files');
/** @type {Map<string, Uint8Array<ArrayBuffer>>} By id. It also serves where the browser refuses storage. */
const atHand = new Map();

/** @param {string} id */
async function bytesOf(id) {
  try {
    const bytes = atHand.get(id) ?? (await get(id, database));
    if (bytes) atHand.set(id, bytes);
  } catch {
    // The file counts as missing, which the page says.
  }
  return atHand.get(id);
}

/**
 * Those of the files that this browser has.
 * @param {Record<string, string>} [ids] By path.
 * @returns {Promise<Files>}
 */
export async function readFiles(ids = {}) {
  const found = await Promise.all(Object.values(ids).map(bytesOf));
  return new Map(Object.keys(ids).flatMap((path, index) => (found[index] ? [[path, found[index]]] : [])));
}

async function sweep() {
  const works = [state.doc, ...allDrafts()].flatMap((doc) => [doc.work, doc.lastGood]);
  const needed = new Set(works.flatMap((work) => Object.values(work?.files ?? {})));
  const isSpent = (/** @type {string} */ id) =>
    !needed.has(id) && !atHand.has(id) && parseInt(id) < Date.now() - GRACE_MS;
  await delMany((await keys(database)).map(String).filter(isSpent), database);
}

/**
 * @param {Files} files
 * @param {Record<string, string>} [before] The ids so far. A file that has not changed keeps its own.
 * @returns {Promise<Record<string, string>>} With those of `files`.
 */
export async function keepFiles(files, before = {}) {
  const old = await readFiles(before);
  const changed = [...files].filter(([path, bytes]) => {
    const known = old.get(path);
    return known?.length !== bytes.length || known.some((byte, index) => byte !== bytes[index]);
  });
  const fresh = changed.map(([path, bytes]) => ({ path, bytes, id: `${Date.now()}-${newId()}` }));
  for (const { id, bytes } of fresh) atHand.set(id, bytes);
  try {
    await setMany(
      fresh.map(({ id, bytes }) => [id, bytes]),
      database,
    );
    await sweep();
  } catch {
    // After the notice of the import itself.
    setTimeout(toast, 0, 'This browser will not store the images. After a reload, drop them on the page again.');
  }
  return fresh.length ? { ...before, ...Object.fromEntries(fresh.map(({ path, id }) => [path, id])) } : before;
}
