// Games in progress, kept in the browser so that a reload resumes them.

/** @import { SavedJourney } from './journey.js' */
/** @import { Dungeon } from './types.js' */
/** @typedef {SavedJourney & { version?: number, save: string }} Stored 0.1.0 wrote no `version`. */

const PREFIX = 'undercroft.play.';
/** About half of what browsers allow a site, so that drafts have the rest. */
const MOST_RUN_CHARACTERS = 2_500_000;
export const STORED_VERSION = 2;
/**
 * The fields, at any depth, that tell one run's dungeon from another's: the hash, and what it leaves out of the game.
 * Stored runs are found by them, so the list never changes.
 */
const TELLING_FIELDS = `hash name rooms keys markers entities kind at blocks encounter gated open landmark keyItem seed
  modifiers loot remnant room fields fill radius border palette tile tiles replacements to cells`.split(/\s+/);

/** A name for one dungeon's run, which stays when dungeons gain fields. @param {Dungeon} dungeon */
export function runName(dungeon) {
  const text = JSON.stringify([dungeon, JSON.stringify(dungeon.style)], TELLING_FIELDS);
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

/** The one played last comes first. */
const runNames = () => read('runs')?.split(' ') ?? [];

/** Whether `whole` has all that `part` has, and perhaps further fields. @param {any} part @param {any} whole @returns {boolean} */
function isPartOf(part, whole) {
  if (typeof part !== 'object' || part === null) return part === whole;
  if (typeof whole !== 'object' || whole === null || part.length !== whole.length) return false;
  return Object.keys(part).every((key) => isPartOf(part[key], whole[key]));
}

/**
 * 0.1.0 named a run by all of its dungeon, which has gained fields since.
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
    if (name.startsWith('run.')) listRuns([name, ...runNames().filter((other) => other !== name)]);
    localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string[]} names */
function listRuns(names) {
  localStorage.setItem(`${PREFIX}runs`, names.join(' '));
}

/** The older half of the stored runs, once they take more than their share of the storage. */
export function surplusRuns() {
  const names = runNames();
  const characters = names.reduce((sum, name) => sum + (read(name)?.length ?? 0), 0);
  return characters > MOST_RUN_CHARACTERS ? names.slice(names.length >> 1) : [];
}

/** @param {string[]} names */
export function forgetRuns(names) {
  for (const name of names) localStorage.removeItem(PREFIX + name);
  listRuns(runNames().filter((name) => !names.includes(name)));
}
