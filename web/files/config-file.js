// A document as a config file. What is not config goes in its `playground` field, which the generator ignores.
import { UndercroftError } from 'undercroft';
import { rewrite } from '../config/rewrite.js';
import { isObject, parseConfig } from '../config/parse.js';
import { isSettled, layoutOf, newDoc } from '../state/document.js';
import { presetText, undercroft } from '../state/engine.js';
import { FIRST_SEED } from '../state/first.js';
import { optionsOfLink, textOfLink } from '../state/open.js';

/** @import { Doc, Work } from '../state/store.js' */

/** @type {Record<string, (value: any) => boolean>} The fields of `playground`, besides `link`. */
const FIELDS = {
  seed: (value) => typeof value === 'string',
  hq: (value) => typeof value === 'boolean',
  topology: (value) => typeof value === 'string',
  remnantChance: Number.isFinite,
  area: isObject,
  budget: Number.isFinite,
  reroll: Number.isInteger,
  pinnedGraph: (value) => typeof value === 'string',
  pins: (value) => Array.isArray(value) && value.every(isObject),
  kept: (value) => Array.isArray(value) && value.every((uid) => typeof uid === 'string'),
  files: (value) => isObject(value) && Object.values(value).every((id) => typeof id === 'string'),
};

/** A text that is not valid JSON can't take a field, so it ends in this comment instead. */
const TRAILER = /\n\/\/ playground: (\{[^\n]*\})\s*$/;

/**
 * The options in which work differs from a config that has just been opened.
 * @param {Record<string, unknown>} work
 */
function choicesOf(work) {
  const usual = /** @type {Record<string, unknown>} */ ({ seed: FIRST_SEED, hq: false });
  return Object.keys(FIELDS).flatMap((key) => (work[key] === usual[key] ? [] : [[key, work[key]]]));
}

/**
 * @param {string} text
 * @param {object | undefined} playground
 */
function joined(text, playground) {
  if (parseConfig(text)) return rewrite(text, (config) => (config.playground = playground));
  return playground ? `${text}\n// playground: ${JSON.stringify(playground)}\n` : text;
}

/**
 * Undoes `joined`.
 * @param {string} file
 * @returns {{ text: string, saved: any }}
 */
function parted(file) {
  const trailer = TRAILER.exec(file);
  if (trailer) return { text: file.slice(0, trailer.index), saved: parseConfig(trailer[1]) };
  const saved = parseConfig(file)?.playground;
  return { text: isObject(saved) ? rewrite(file, (config) => delete config.playground) : file, saved };
}

/**
 * The text alone if nothing was chosen beside it.
 * @param {Doc} doc
 */
export function fileOfDoc(doc) {
  const { work } = doc;
  // No search would find an edited dungeon again, so it is saved even beside a config that has a fault.
  const layout = isSettled(doc) || (doc.lastGood && doc.layout?.lineage) ? doc.layout : null;
  const chosen = layout?.lineage || [work, layout?.work].some((one) => one && choicesOf(one).length > 0);
  const playground = chosen ? { ...Object.fromEntries(choicesOf(work)), link: layout?.link } : undefined;
  const text = joined(work.text, playground);
  return work.crlf ? text.replaceAll('\n', '\r\n') : text;
}

/**
 * JSON that is the same for equal values, whatever the order of their keys.
 * @param {unknown} value
 */
function canonical(value) {
  return JSON.stringify(value, (_key, part) =>
    isObject(part) ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1))) : part,
  );
}

/**
 * The saved layout, unless the file has been edited since, which calls for a new search. A text that is not
 * valid JSON has its edited dungeon as the last good one.
 * @param {unknown} link
 * @param {Work} work
 */
function savedLayout(link, work) {
  if (typeof link !== 'string') return null;
  try {
    // A config file may ask for any amount of work already, so its share link needs no bound.
    const shared = undercroft.readLink(link, { allowance: Infinity });
    if (shared.dungeon?.edited && !parseConfig(work.text))
      return layoutOf(shared.dungeon, { ...work, ...optionsOfLink(shared), text: textOfLink(shared) });
    const made = { ...optionsOfLink(shared), text: work.text };
    const fits =
      canonical([shared.config, made.seed, made.hq]) === canonical([parseConfig(work.text), work.seed, work.hq]);
    return fits && shared.dungeon ? layoutOf(shared.dungeon, made) : null;
  } catch (error) {
    if (error instanceof UndercroftError) return null;
    throw error;
  }
}

/**
 * @param {string} content
 * @returns {Doc}
 */
export function docOfFile(content) {
  const plain = content.replace(/\r\n?/g, '\n');
  const { text, saved } = parted(plain);
  const given = Object.keys(FIELDS).filter((key) => saved?.[key] !== undefined);
  const wrong = given.find((key) => !FIELDS[key](saved[key]));
  if (wrong) throw new Error(`Its “playground” field has a “${wrong}” of the wrong kind. Mend or remove it.`);
  const preset = undercroft.presets.find((name) => presetText(name) === text) ?? null;
  const choices = Object.fromEntries(given.map((key) => [key, saved[key]]));
  const work = { preset, text, crlf: plain !== content, seed: FIRST_SEED, hq: false, ...choices };
  const layout = savedLayout(saved?.link, work);
  const doc = newDoc({ ...work, preset: layout?.work?.preset ?? preset }, layout);
  return layout && layout.work?.text !== text ? { ...doc, lastGood: layout.work } : doc;
}
