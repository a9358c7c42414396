// The package, loaded once for the whole page.
import { load } from 'undercroft';
import { createWorker } from 'undercroft/worker';

/** For quick work that needs no search: presets, links and playing. */
export const undercroft = await load();
/** For every search. */
export const worker = createWorker();

/** @type {Map<string, string>} */
const presetTexts = new Map(undercroft.presets.map((name) => [name, undercroft.presetText(name)]));

/**
 * @param {string | null} name
 * @returns {string | undefined}
 */
export function presetText(name) {
  return name === null ? undefined : presetTexts.get(name);
}

/**
 * A worker's call that a newer one replaced, or that the user cancelled.
 * @param {unknown} error
 */
export function wasCancelled(error) {
  return error instanceof Error && error.name === 'AbortError';
}
