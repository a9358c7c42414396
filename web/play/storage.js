// Games in progress, kept in the browser so that a reload resumes them.

/** @import { Hero } from './adventure.js' */
/** @typedef {{ save: string, hero?: Hero }} Stored */

const PREFIX = 'undercroft.play.';
const MOST_DUNGEONS = 8;

/** A name for one dungeon's run. The dungeon's hash won't do: it leaves out fill and decoration. @param {object} dungeon */
export function runName(dungeon) {
  const text = JSON.stringify(dungeon);
  let digest = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) digest = Math.imul(digest ^ text.charCodeAt(i), 0x01000193);
  return `run.${text.length.toString(36)}-${(digest >>> 0).toString(36)}`;
}

/** @param {string} name @returns {string | null} Null too where the browser allows no storage. */
export function read(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} text @returns {boolean} False if the browser has no room, or allows no storage. */
export function write(name, text) {
  try {
    if (name.startsWith('run.')) forgetOldRuns(name);
    localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} newest */
function forgetOldRuns(newest) {
  const names = [newest, ...(read('runs')?.split(' ') ?? []).filter((name) => name !== newest)];
  for (const name of names.splice(MOST_DUNGEONS)) localStorage.removeItem(PREFIX + name);
  localStorage.setItem(`${PREFIX}runs`, names.join(' '));
}
