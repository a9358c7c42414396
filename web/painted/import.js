// Takes room files, tilesets and images into the document, as one step that can be undone.
import { importRooms, isRoomFile } from 'undercroft/import';
import { rewrite } from '../config/rewrite.js';
import { BLANK } from '../state/blank.js';
import { isDungeonFile, newDoc } from '../state/document.js';
import { undercroft } from '../state/engine.js';
import { openDoc } from '../state/open.js';
import { state, update } from '../state/store.js';
import { commit } from '../state/undo.js';
import { changeWork, currentConfig, isEdited } from '../state/work.js';
import { counted, finishEdit } from '../ui/controls.js';
import { toast } from '../ui/toast.js';
import { addFirstGraph, leaveSpaceForWalls, NEW_DESIGN } from './design.js';
import { baseName, bitmapOf, imagesNamedBy, isImage, samePath } from './images.js';
import { keepFiles, readFiles } from './store.js';

/** @import { Files } from './store.js' */

/** @type {{ doc: string, files: Files }} What could not be imported yet. The files that it lacks may come next. */
let waiting = { doc: '', files: new Map() };

/** Tiled also saves its maps as .json. @param {readonly [string, Uint8Array]} file */
function isMap([path, bytes]) {
  const text = /\.json$/i.test(path) ? new TextDecoder().decode(bytes) : '';
  return isRoomFile(path) || (text.includes('"orientation"') && text.includes('"tilesets"'));
}

/** @param {Files} files */
const mapsAmong = (files) => [...files].filter(isMap).map(([path]) => path);
/** The art that dropped images may be for. */
const openKit = () => (isDungeonFile() ? state.shown?.dungeon.art?.kit : currentConfig()?.art);

/** A preset or a blank design that nobody has touched gives way to a new design. */
function takesRooms() {
  return !isDungeonFile() && Boolean(currentConfig()?.art || (isEdited(state.work) && state.work.text !== BLANK));
}

/**
 * @param {Files} files
 * @returns {Promise<string[]>} The images whose size is not the one that the open kit gives.
 */
async function checkImages(files) {
  const named = imagesNamedBy(openKit());
  const resized = [];
  for (const [path, bytes] of [...files].filter(([path]) => isImage(path))) {
    const { width, height } = await bitmapOf(bytes).catch(() => {
      throw new Error(`${path}: It is not an image that this browser can read.`);
    });
    const known = named.get(samePath(path, [...named.keys()]) ?? '');
    if (known && (known.imagewidth !== width || known.imageheight !== height)) resized.push(path);
  }
  return resized;
}

/**
 * The maps that were imported before, less those whose templates the user has since deleted or renamed.
 * @param {Files} kept
 */
function earlierMaps(kept) {
  const { imported = {}, templates = {} } = currentConfig() ?? {};
  const isGone = (/** @type {string} */ name) => Object.hasOwn(imported, name) && !Object.hasOwn(templates, name);
  return mapsAmong(kept).filter((path) => !isGone(baseName(path).replace(/\.[^.]*$/, '')));
}

/** @param {Files} images */
async function replaceImages(images) {
  const { id, work } = state.doc;
  const files = await keepFiles(images, work.files);
  if (state.doc.id !== id) return;
  if (isDungeonFile()) {
    const withImages = { ...state.work, files };
    commit({ ...state.doc, work: withImages, lastGood: withImages });
  } else changeWork({ files }, { quiet: true });
  toast(`Took ${counted(images.size, 'image')}.`);
}

/**
 * @param {string[]} rooms
 * @param {Files} fresh
 * @param {Files} kept
 */
async function addRooms(rooms, fresh, kept) {
  const [{ id, work }, adds, hadArt] = [state.doc, takesRooms(), currentConfig()?.art];
  const options = { rooms, config: adds ? work.text : NEW_DESIGN, configName: 'The open config', undercroft };
  const result = await importRooms(new Map([...kept, ...fresh]), options);
  if (!adds && result.rooms.length === 0) throw new Error(`${rooms[0]}: It is a sample. Drop it with some rooms.`);
  const files = await keepFiles(/** @type {Files} */ (new Map([...fresh, ...result.made])), adds ? work.files : {});
  if (state.doc.id !== id || state.work.text !== work.text) throw new Error('The config changed meanwhile. Try again.');
  const notes = result.notes.map(({ file, message }) => `${file}: ${message}`);
  if (adds) changeWork({ text: hadArt ? result.text : rewrite(result.text, leaveSpaceForWalls), files });
  else {
    const design = { preset: null, text: rewrite(result.text, addFirstGraph), seed: work.seed, hq: false, files };
    openDoc({ ...newDoc(design), draft: true });
  }
  update({ importNotes: { files, notes }, ...((!hadArt || notes.length > 0) && { tab: 'rooms' }) });
  toast(
    `Imported ${counted(result.rooms.length, 'room')}${notes.length ? `, with ${counted(notes.length, 'note')}` : ''}.`,
  );
}

/**
 * Maps are imported with the tilesets and images that came before them. A tileset that comes alone has the earlier maps
 * imported again, and an image that comes alone takes the place of its namesake. A fault changes nothing.
 * @param {Files} dropped
 */
export async function importFiles(dropped) {
  finishEdit();
  const kept = await readFiles(takesRooms() ? state.work.files : {});
  const placed = [...dropped].map(
    ([path, bytes]) => /** @type {const} */ ([samePath(path, [...kept.keys()]) ?? path, bytes]),
  );
  const resized = await checkImages(dropped);
  const bringsMaps = placed.some(isMap);
  const isStale = (/** @type {readonly [string, Uint8Array]} */ file) =>
    bringsMaps && (isMap(file) || kept.has(file[0]));
  const held = waiting.doc === state.doc.id ? [...waiting.files].filter((file) => !isStale(file)) : [];
  const fresh = new Map([...held, ...placed]);
  waiting = { doc: state.doc.id, files: fresh };

  const named = [...imagesNamedBy(openKit()).keys()];
  const areKnownImages = placed.every(([path]) => named.some((image) => samePath(image, [path])));
  const maps = mapsAmong(fresh);
  const earlier = earlierMaps(kept);
  const isUsed = placed.some(([path]) => kept.has(path));
  if (areKnownImages && resized.length === 0 && (maps.length === 0 || isUsed)) await replaceImages(new Map(placed));
  else if (maps.length > 0) await addRooms(maps, fresh, kept);
  else if (isUsed && earlier.length > 0) await addRooms(earlier, fresh, kept);
  else if (resized.length > 0)
    throw new Error(`${resized[0]}: Its size is not the one in the config. Drop it with its rooms.`);
  else return toast(`No room here uses ${baseName(placed[0][0])} yet. Drop the Tiled maps or the LDtk project next.`);
  waiting.files = new Map();
  if (state.problem?.inConfig === false) update({ problem: null });
}
