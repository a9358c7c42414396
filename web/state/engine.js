// The package, loaded once for the whole page.
import { load, UndercroftError } from 'undercroft';
import { createWorker } from 'undercroft/worker';

/** For quick work that needs no search: presets, share links and playing. */
export const undercroft = await load();
/** For every search. */
export const worker = createWorker();

/** @type {Map<string, string>} */
const presetTexts = new Map();

/**
 * @param {string | null} name With or without a version.
 * @returns {string | undefined} Undefined if this release has no such preset.
 */
export function presetText(name) {
  if (!name) return undefined;
  try {
    if (!presetTexts.has(name)) presetTexts.set(name, undercroft.presetText(name));
  } catch (error) {
    if (!(error instanceof UndercroftError)) throw error;
  }
  return presetTexts.get(name);
}

/**
 * A preset's name with its version, which means the same config in later releases.
 * @param {string} name
 */
export function lastingPresetName(name) {
  let newest = 0;
  while (presetText(`${name}@${newest + 1}`)) newest++;
  return newest ? `${name}@${newest}` : name;
}

/**
 * What the page calls a stored preset: it has a version only if it is not the newest.
 * @param {string} stored 0.1.0 stored no version, and had the first.
 */
export function presentPresetName(stored) {
  const [name, version = 1] = stored.split('@');
  const lasting = `${name}@${version}`;
  return lasting === lastingPresetName(name) ? name : lasting;
}

/**
 * A worker's call that a newer one replaced, or that the user cancelled.
 * @param {unknown} error
 */
export function wasCancelled(error) {
  return error instanceof Error && error.name === 'AbortError';
}
