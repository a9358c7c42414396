// Handing files to the user.
import { dungeonName } from '../stage/names.js';
import { state } from '../state/store.js';
import { currentConfig } from '../state/work.js';
import { h } from '../ui/dom.js';
import { fileOfDoc } from './config-file.js';

const KEPT_MS = 60_000;

/** @param {{ name: string, type: string, data: string | Uint8Array }} file */
export function download({ name, type, data }) {
  const href = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (data)], { type }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/**
 * A file name's stem, in any script, with nothing that a file system could mind.
 * @param {...unknown} parts
 */
function fileStem(...parts) {
  const words = parts.join(' ').match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['dungeon'];
  return [...words.join('-').toLowerCase()].slice(0, 60).join('');
}

/** @param {import('../state/store.js').Shown} shown */
export function shownStem(shown) {
  return fileStem(dungeonName(shown), shown.dungeon.seed);
}

/** With no seed, which would give the secrets away. @param {import('../state/store.js').Shown} shown */
export function playerStem(shown) {
  return `${fileStem(dungeonName(shown))}-player`;
}

export function saveConfig() {
  const name = `${fileStem(currentConfig()?.name ?? state.work.preset)}.config.json`;
  download({ name, type: 'application/json', data: fileOfDoc(state.doc) });
}
