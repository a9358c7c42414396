// A document as plain JSON, and back. Drafts, the tab's session and the browser's history all hold this form.

/** @import { Dungeon } from 'undercroft' */
/** @import { Doc, Work } from './store.js' */

/**
 * @typedef {object} Stored
 * @property {Work} work
 * @property {Partial<Work>} [lastGood] Left out where it is `work`.
 * @property {{ work: Partial<Work> | null, link?: string, dungeon?: Dungeon, lineage?: string }} [layout]
 */

/**
 * The works of a document mostly share their text, which is then written once.
 * @param {Work} work
 * @param {Work} beside
 */
const short = (work, beside) => (work.text === beside.text ? { ...work, text: undefined } : work);

/**
 * @param {Partial<Work>} work
 * @param {Work} beside
 */
const whole = (work, beside) => /** @type {Work} */ ({ ...work, text: work.text ?? beside.text });

/**
 * @param {Doc} doc
 * @returns {Stored}
 */
export function pack({ work, lastGood, layout }) {
  if (!lastGood || !layout) return { work };
  return {
    work,
    lastGood: lastGood === work ? undefined : short(lastGood, work),
    layout: { ...layout, work: layout.work && short(layout.work, lastGood) },
  };
}

/**
 * @param {Stored} stored
 * @returns {Pick<Doc, 'work' | 'lastGood' | 'layout'>}
 */
export function unpack({ work, lastGood, layout }) {
  if (!layout) return { work, lastGood: null, layout: null };
  const good = lastGood ? whole(lastGood, work) : work;
  return { work, lastGood: good, layout: { ...layout, work: layout.work && whole(layout.work, good) } };
}

/**
 * Reads a draft of any format. Format 1 had no layout, and held a pinned graph as if the user had chosen it.
 * @param {string} json
 * @returns {(Stored & { savedAt: number }) | null}
 */
export function readDraft(json) {
  try {
    const { format, ...draft } = JSON.parse(json);
    const { work } = draft;
    if (typeof work.text !== 'string') return null;
    if (format === 2) return draft;
    if (format !== 1) return null;
    return work.pins ? { ...draft, work: { ...work, topology: undefined, pinnedGraph: work.topology } } : draft;
  } catch {
    return null;
  }
}

/** @param {Stored & { savedAt: number }} draft */
export function writeDraft(draft) {
  return JSON.stringify({ format: 2, ...draft });
}
