// Opening files that hold a config, a dungeon, a share link or painted rooms.
import { tokensOf } from '../config/members.js';
import { whenFetched } from '../dialogs/open.js';
import { undercroft } from '../state/engine.js';
import { openDoc, openDungeon, openLink } from '../state/open.js';
import { update } from '../state/store.js';
import { currentConfig } from '../state/work.js';
import { docOfFile } from './config-file.js';
import { filesAmong, PAINTED_FILE } from './dropped.js';

/** @import { Dropped } from './dropped.js' */

const LARGEST_FILE_MB = 256;
const LARGEST_IMPORT_MB = 32;
// The fields by which each kind of JSON file is known.
const DUNGEON_FIELDS = ['"hash"', '"links"'];
const OWN_FIELDS = ['"generator"', '"templates"'];
const TILED_FIELDS = ['"tilewidth"', '"object"'];

/** @param {File} file */
async function textOf(file) {
  if (file.size > LARGEST_FILE_MB * 2 ** 20) throw new Error(`It is larger than ${LARGEST_FILE_MB} MB.`);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('It is not UTF-8 text. If it is a config, save it again with the UTF-8 encoding.');
  }
}

/**
 * Whether its outermost object has one of these fields. It may be cut short, or very large.
 * @param {string} text
 * @param {string[]} fields In quotes.
 */
function hasField(text, fields) {
  let [depth, previous] = [0, ''];
  for (const { token } of tokensOf(text)) {
    if (token === ':' && depth === 1 && fields.includes(previous)) return true;
    if (token === '{') depth++;
    if (token === '}') depth--;
    previous = token;
  }
  return false;
}

/** @param {string} text */
function openText(text) {
  if (/^\s*(https?:\/\/|#|v=|preset=)\S*\s*$/.test(text)) return openLink(text.trim());
  if (!text.trimStart().match(/^[{/]/)) throw new Error('It holds no config, dungeon or link.');
  if (hasField(text, DUNGEON_FIELDS)) {
    if (/\}\r?\n\{/.test(text)) throw new Error('It holds several dungeons, one to a line. Open one at a time.');
    return openDungeon(undercroft.readDungeon(text));
  }
  openDoc(docOfFile(text));
  if (!currentConfig()) update({ tab: 'config' });
}

/**
 * Parts the files of Tiled and LDtk from the others. Tiled may save its own as .json.
 * @param {Dropped[]} dropped
 */
async function sortOut(dropped) {
  const [painted, others] = /** @type {Dropped[][]} */ ([[], []]);
  for (const each of dropped) {
    const mayBeTiled = /\.json$/i.test(each.path) && each.file.size <= LARGEST_IMPORT_MB * 2 ** 20;
    const isPainted = PAINTED_FILE.test(each.path) || (mayBeTiled && hasField(await each.file.text(), TILED_FIELDS));
    (isPainted ? painted : others).push(each);
  }
  return { painted, others };
}

/** @param {Dropped[]} painted */
async function importPainted(painted) {
  if (painted.reduce((sum, { file }) => sum + file.size, 0) > LARGEST_FILE_MB * 2 ** 20)
    throw new Error(`Together they are larger than ${LARGEST_FILE_MB} MB.`);
  const files = new Map();
  for (const { path, file } of painted) {
    if (files.has(path)) throw new Error(`${path}: Two files have this name. Drop their folders instead.`);
    files.set(path, new Uint8Array(await file.arrayBuffer()));
  }
  await whenFetched('The importer', import('../painted/import.js'), ({ importFiles }) => importFiles(files));
}

/**
 * Opens a config, a dungeon or a link, and then imports the painted rooms and images. What can't be opened leaves the
 * work and the map as they are.
 * @param {(File | FileSystemEntry)[]} items
 */
export async function openFiles(items) {
  let title = `“${items[0].name}” can’t be opened`;
  try {
    const { painted, others } = await sortOut(await filesAmong(items));
    // A folder of rooms may hold anything else, so beside them only a config or a dungeon counts.
    const openable = [];
    for (const each of others) {
      if (painted.length === 0 || hasField(await each.file.slice(0, LARGEST_IMPORT_MB * 2 ** 20).text(), OWN_FIELDS))
        openable.push(each);
    }
    if (painted.length + openable.length === 0) throw new Error('It holds no config, dungeon or painted room.');
    if (openable.length > 0) {
      title = `“${openable[0].path}” can’t be opened`;
      openText(await textOf(openable[0].file));
    }
    title = 'Nothing was imported';
    if (painted.length > 0) await importPainted(painted);
  } catch (error) {
    update({ problem: { title, error: /** @type {Error} */ (error), inConfig: false } });
  }
}
