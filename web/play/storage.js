// Games in progress, kept in the browser so that a reload resumes them.

/** @import { SavedJourney } from './journey.js' */
/** @import { Dungeon } from './types.js' */
/** @typedef {SavedJourney & { version?: number, save: string }} Stored 0.1.0 wrote no `version`. */

const PREFIX = 'undercroft.play.';
const MOST_DUNGEONS = 8;
export const STORED_VERSION = 2;

/** A name for one dungeon's run. The dungeon's hash won't do: it leaves out fill and decoration. @param {Dungeon} dungeon */
export function runName(dungeon) {
  const text = JSON.stringify(dungeon);
  let digest = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) digest = Math.imul(digest ^ text.charCodeAt(i), 0x01000193);
  return `run.${text.length.toString(36)}-${(digest >>> 0).toString(36)}`;
}

/** What 0.1.0 stored of this dungeon, under whatever name. @param {Dungeon} dungeon */
export function readOldRun(dungeon) {
  return (
    runNames()
      .map(read)
      .find((text) => text !== null && isOldRunOf(text, dungeon)) ?? null
  );
}

const runNames = () => read('runs')?.split(' ') ?? [];

/** Whether `whole` has all that `part` has, and perhaps further fields. @param {any} part @param {any} whole @returns {boolean} */
function isPartOf(part, whole) {
  if (typeof part !== 'object' || part === null) return part === whole;
  if (typeof whole !== 'object' || whole === null || part.length !== whole.length) return false;
  return Object.keys(part).every((key) => isPartOf(part[key], whole[key]));
}

/**
 * A later release opens a link with further fields, so the same dungeon has another name than it had in 0.1.0.
 * @param {string} text
 * @param {Dungeon} dungeon
 */
function isOldRunOf(text, dungeon) {
  try {
    const { save, version } = JSON.parse(text);
    if (version) return false;
    const { stage } = JSON.parse(save).game.run;
    if (stage.nested) return dungeon.rooms.some(({ landmark }) => landmark?.seed === stage.dungeon.seed);
    return isPartOf(stage.dungeon, dungeon);
  } catch {
    return false;
  }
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
  const names = [newest, ...runNames().filter((name) => name !== newest)];
  for (const name of names.splice(MOST_DUNGEONS)) localStorage.removeItem(PREFIX + name);
  localStorage.setItem(`${PREFIX}runs`, names.join(' '));
}
