// Opening a file that holds a config, a dungeon or a share link.
import { tokensOf } from '../config/members.js';
import { undercroft } from '../state/engine.js';
import { openDoc, openDungeon, openLink } from '../state/open.js';
import { update } from '../state/store.js';
import { currentConfig } from '../state/work.js';
import { docOfFile } from './config-file.js';

const LARGEST_FILE_MB = 256;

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
 * Whether its outermost object has a field that only dungeons have. It may be cut short, or very large.
 * @param {string} text
 */
function isDungeon(text) {
  let [depth, previous] = [0, ''];
  for (const { token } of tokensOf(text)) {
    if (token === ':' && depth === 1 && ['"hash"', '"links"'].includes(previous)) return true;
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
  if (isDungeon(text)) {
    if (/\}\r?\n\{/.test(text)) throw new Error('It holds several dungeons, one to a line. Open one at a time.');
    return openDungeon(undercroft.readDungeon(text));
  }
  openDoc(docOfFile(text));
  if (!currentConfig()) update({ tab: 'config' });
}

/**
 * A file that can't be opened leaves the work and the map as they are.
 * @param {File} file
 */
export async function openFile(file) {
  try {
    openText(await textOf(file));
  } catch (error) {
    update({
      problem: { title: `“${file.name}” can’t be opened`, error: /** @type {Error} */ (error), inConfig: false },
    });
  }
}
