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
 * @property {string} [topology] The graph that the user chose.
 * @property {number} [remnantChance]
 * @property {import('undercroft').Dungeon['area']} [area]
 * @property {number} [budget]
 * @property {number} [allowance] Bounds the search that a stranger's share link asks for.
 * @property {number} [reroll]
 * @property {Pin[]} [pins]
 * @property {string} [pinnedGraph] The graph that the pins are in.
 * @property {string[]} [kept] The uids of pinned rooms that only this dungeon has, so that no search can hold them.
 * @property {Record<string, string>} [files] By path, the ids under which painted rooms' files and images are stored.
 */

/**
 * One exact dungeon, held as its share link, or whole where it has none.
 * @typedef {object} Layout
 * @property {Work | null} work What it was made from; null for a dungeon file.
 * @property {string} [link]
 * @property {Dungeon} [dungeon]
 * @property {string} [lineage] It was edited by hand. All the states of one edited dungeon share this id.
 */

/**
 * The document: all that the user would miss. Drafts, undo, the browser's history, files and dialogs hold it or take
 * from it. It is plain data, and is replaced, never changed.
 * @typedef {object} Doc
 * @property {string} id Stays through edits and seeds, and means something in this tab only.
 * @property {Work} work
 * @property {Layout | null} layout The dungeon on the map.
 * @property {Work | null} lastGood The work that the layout stands for: `work` itself unless a search is due or has
 *   failed, and null while the layout is another document's.
 * @property {boolean} draft The user has worked on it.
 */

/**
 * The last good dungeon.
 * @typedef {object} Shown
 * @property {Dungeon} dungeon
 * @property {Work | null} work What it was made from; null for a dungeon file.
 */

/** @typedef {{ room: number } | { link: number } | null} Selection */
/** @typedef {'mainPath' | 'depth' | 'lockZones' | 'walkthrough' | null} Overlay */
/** @typedef {{ title: string, error: Error & Partial<UndercroftError>, inConfig: boolean }} Problem */

/** @type {Work} */
const NO_WORK = { preset: null, text: '', seed: '1', hq: false };

export const state = {
  /** @type {Doc} */
  doc: { id: '', work: NO_WORK, layout: null, lastGood: null, draft: false },
  /** The document's work. */
  work: NO_WORK,
  /** @type {Work | null} The document's last good work, which needs no generation. */
  lastGood: null,
  /** @type {Shown | null} The document's layout as a dungeon. */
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
  /** The visitor came by a player's share link, so the tools that would show secrets are gone. */
  guest: false,
  /** The dungeon has art, and its images are at hand. */
  painted: false,
  /** The user asked for the ordinary drawing all the same. */
  plain: false,
  /** The user wants the tools that edit the dungeon on the map. */
  editing: false,
  /** The mask is being painted on the map. */
  masking: false,
  /** @type {{ files: Work['files'], notes: string[] } | null} What the import of those files could not keep. */
  importNotes: null,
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
 * @returns {() => void} Stops watching.
 */
export function watch(keys, react) {
  const watcher = { keys, react };
  watchers.add(watcher);
  react();
  return () => void watchers.delete(watcher);
}

/**
 * As `watch`, for a panel: it is not called while another tab is open, and is called once on coming back.
 * @param {string} tab
 * @param {Key[]} keys
 * @param {() => void} react
 */
export function watchInTab(tab, keys, react) {
  watch(['tab', ...keys], () => state.tab === tab && react());
}

/** The page is in an iframe's mode: the map alone, with no storage and no history. */
export const embedded = new URLSearchParams(location.search).has('embed');
