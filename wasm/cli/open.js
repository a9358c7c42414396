import { load, UndercroftError } from '../js/index.js';
import { integer } from './arguments.js';
import { deliver } from './deliver.js';
import { blaming, Failure, tell, UsageError } from './failure.js';
import { chosenFormat, formatter, freshJson, OUTPUT_OPTIONS } from './formats.js';
import { isReadable, readConfig, readInput } from './input.js';
import { DUNGEON_MEBIBYTES } from './limits.js';

/** @import { Subject } from './formats.js' */

/**
 * The dungeons or share links in a text: one a line, as `generate` writes them, or else a single one that spans lines.
 * @param {string} text
 * @returns {{ text: string, line?: number }[]}
 */
function entriesOf(text) {
  const lines = text.split('\n').flatMap((line, index) => (line.trim() ? [{ text: line, line: index + 1 }] : []));
  const isWhole = (/** @type {string} */ line) => /^\{.*\}$|^\S*v=\d+&\S+$/s.test(line.trim());
  const onePerLine = lines.length > 1 && isWhole(lines[0].text) && /^\s*\{|v=\d+&/.test(lines[1].text);
  return onePerLine ? lines : [{ text }];
}

/** Whether an entry is a dungeon file, and not a share link. @param {string} entry */
const isFile = (entry) => entry.trimStart().startsWith('{');

/**
 * What a command does to each dungeon before it is written.
 * @typedef {object} Change
 * @property {(undercroft: import('../js/index.js').Undercroft, subject: Subject) => Subject} apply
 * @property {import('./input.js').Input} input That it was read from.
 */

/** @param {string} operand @param {import('./arguments.js').Options} options @param {Change} [change] */
export async function writeDungeons(operand, options, change) {
  const format = chosenFormat(options);
  const usesConfig = Boolean(change) || format === 'config' || (format === 'link' && !options.player);
  if (options.config && !usesConfig) throw new UsageError('--config goes with the formats link and config');
  if (operand === '-' && options.config === '-') throw new UsageError('only one input can be standard input');
  const isLink = !isReadable(operand) && operand.includes('=');
  const input = isLink
    ? { text: operand, source: 'link', stem: 'dungeon' }
    : await readInput(operand, DUNGEON_MEBIBYTES);
  if (!input.text.trim()) throw new Failure(`${input.source} is empty`);
  const entries = entriesOf(input.text);
  const several = entries.length > 1;
  const undercroft = await load();

  const given = options.config ? await readConfig(undercroft, options.config) : undefined;
  if (given && !entries.some(({ text }) => isFile(text)))
    throw new UsageError('a link has its own config, so it takes no --config');
  if (given && (await blaming(given.source, async () => (undercroft.compile(given.text), 0)))) return 1;

  /** @param {string} file */
  function configOf(file) {
    if (given || !usesConfig) return given?.text;
    const preset = undercroft.presetOf(file);
    return preset && undercroft.presetText(preset);
  }

  /** @param {string} entry @returns {Subject & { tag?: string }} */
  function subjectOf(entry) {
    if (isFile(entry)) return { dungeon: entry, config: configOf(entry), player: options.player };
    const { dungeon, config, fresh, params } = undercroft.openLink(entry, { allowance: options.allowance });
    if (fresh) tell(`The link holds no layout for its seed, so seed ${dungeon.seed} was generated afresh.`);
    const player = options.player || dungeon.player || (params.view === 'player' && format !== 'json');
    return { dungeon, config, player, tag: dungeon.seed, fromLink: true };
  }

  /** @type {number | undefined} Of the entry in hand. */
  let line;
  function* subjects() {
    for (const entry of entries) {
      line = entry.line;
      const subject = change ? change.apply(undercroft, subjectOf(entry.text)) : subjectOf(entry.text);
      yield line ? { ...subject, tag: String(line) } : subject;
    }
  }

  return blaming(input.source, async () => {
    // A dungeon from a share link is checked already, and the exporter would hold it in memory once more.
    const isWholeJson = format === 'json' && options.step === undefined && !entries.some(({ text }) => isFile(text));
    const makeFiles = isWholeJson
      ? freshJson
      : await formatter(undercroft, format, options, given?.file ? given : input);
    const others = [given, change?.input];
    await deliver(subjects(), { format, makeFiles, input, others, several, out: options.out }).catch((error) => {
      if (line && error instanceof UndercroftError)
        error.faults = error.faults.map((fault) => ({ column: 1, ...fault, line }));
      throw error;
    });
    return 0;
  });
}

/** @type {Record<string, import('./arguments.js').Option>} */
export const INPUT_OPTIONS = {
  config: { value: 'CONFIG', help: 'The file or preset that a dungeon file was made from (default: its preset)' },
  allowance: {
    value: 'N',
    parse: integer(1),
    help: 'Let a link take N times the usual work and memory (default: 1)',
  },
};

/** @type {import('./arguments.js').Command} */
export const open = {
  operand: 'LINK_OR_FILE',
  help: 'Write out the dungeon in a shared link or a saved file.',
  options: { ...INPUT_OPTIONS, ...OUTPUT_OPTIONS },
  run: (operand, options) => writeDungeons(operand, options),
};
