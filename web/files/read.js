// Opening a file that holds a config, a dungeon or a link.
import { parseConfig } from '../config/spans.js';
import { layoutOf, newDoc } from '../state/document.js';
import { undercroft } from '../state/engine.js';
import { openDoc, openLink } from '../state/open.js';
import { update } from '../state/store.js';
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

/** @param {string} text */
function openText(text) {
  if (/^\s*(https?:\/\/|#|v=|preset=)\S*\s*$/.test(text)) return openLink(text.trim());
  if (!text.trimStart().match(/^[{/]/)) throw new Error('It holds no config, dungeon or link.');
  const firstLine = parseConfig(text.slice(0, text.indexOf('\n') + 1));
  const whole = parseConfig(text);
  if (!whole && firstLine?.rooms) throw new Error('It holds several dungeons, one to a line. Open one at a time.');
  if (whole ? 'rooms' in whole && 'links' in whole : /^\s*\{[^{]*"hash"\s*:/.test(text)) {
    const dungeon = undercroft.readDungeon(text);
    return openDoc(newDoc({ preset: null, text: '', seed: dungeon.seed, hq: dungeon.hq }, layoutOf(dungeon, null)));
  }
  openDoc(docOfFile(text));
  if (!whole) update({ tab: 'config' });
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
