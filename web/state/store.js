// All that the page knows, in one object that its parts watch.

/** @import { Dungeon, Pin, UndercroftError } from 'undercroft' */

/**
 * What the user is working on: all that a dungeon is generated from. It is replaced, never changed.
 * @typedef {object} Work
 * @property {string | null} preset The preset that the text began as.
 * @property {string} text The config, with plain line feeds.
 * @property {boolean} [crlf] Its file had Windows line ends, and is saved with them again.
 * @property {string} seed
 * @property {boolean} hq
 * @property {string} [topology]
 * @property {number} [remnantChance]
 * @property {number} [budget]
 * @property {number} [reroll]
 * @property {Pin[]} [pins]
 */

/**
 * The last good dungeon.
 * @typedef {object} Shown
 * @property {Dungeon} dungeon
 * @property {Work | null} work What it was made from; null for a dungeon file.
 * @property {boolean} [revisited] The address led to it, so it adds nothing to the browser's history.
 */

/** @typedef {{ room: number } | { link: number } | null} Selection */
/** @typedef {'mainPath' | 'depth' | 'lockZones' | 'walkthrough' | null} Overlay */
/** @typedef {{ title: string, error: Error & Partial<UndercroftError>, inConfig: boolean }} Problem */

export const state = {
  /** @type {Work} */
  work: { preset: null, text: '', seed: '1', hq: false },
  /** @type {Work | null} Work that needs no generation: its dungeon has been shown, or something else was asked for. */
  resting: null,
  /** @type {Shown | null} */
  shown: null,
  /** @type {Problem | null} */
  problem: null,
  /** The problem's partial layout is drawn in place of the dungeon. */
  partial: false,
  /** @type {{ done: number, total: number } | null} Set while a generation runs. */
  progress: null,
  /** @type {Selection} */
  selected: null,
  /** @type {Overlay} */
  overlay: null,
  /** @type {{ dungeon: Dungeon, step: number } | null} The dungeon again, with its steps. */
  replay: null,
  /** How far along the main path the walkthrough has come. */
  walked: 0,
  /** Secrets and keys are hidden. */
  player: false,
  /** The visitor came by a player's link, so the tools that would show secrets are gone. */
  guest: false,
  tab: 'explore',
  /** @type {'light' | 'dark'} */
  theme: 'light',
};

/** @typedef {keyof typeof state} Key */

/** @type {Set<{ keys: Key[], react: () => void }>} */
const watchers = new Set();

/** @param {Partial<typeof state>} patch */
export function update(patch) {
  const changed = /** @type {Key[]} */ (Object.keys(patch)).filter((key) => state[key] !== patch[key]);
  Object.assign(state, patch);
  for (const { keys, react } of [...watchers]) if (keys.some((key) => changed.includes(key))) react();
}

/**
 * Calls `react` now, and after each change to one of the keys.
 * @param {Key[]} keys
 * @param {() => void} react
 */
export function watch(keys, react) {
  watchers.add({ keys, react });
  react();
}

/**
 * As `watch`, for a panel: it rests while another tab is open, and catches up on coming back.
 * @param {string} tab
 * @param {Key[]} keys
 * @param {() => void} react
 */
export function watchInTab(tab, keys, react) {
  watch(['tab', ...keys], () => state.tab === tab && react());
}

/** The page is in an iframe's mode: the map alone, with no storage and no history. */
export const embedded = new URLSearchParams(location.search).has('embed');
