import { Failure, UsageError } from './failure.js';
import { OUTPUT_OPTIONS } from './formats.js';
import { isReadable, readInput } from './input.js';
import { CONFIG_MEBIBYTES } from './limits.js';
import { INPUT_OPTIONS, writeDungeons } from './open.js';

/** @import { Input } from './input.js' */

/** @param {string} given @returns {Promise<Input>} */
async function readEdits(given) {
  const isInline = !isReadable(given) && /^\s*[[{]/.test(given);
  return isInline ? { text: given, source: '--edits', stem: 'edits' } : readInput(given, CONFIG_MEBIBYTES);
}

/** @param {Input} input @returns {import('../js/edit.js').Edit[]} */
function parseEdits({ text, source }) {
  try {
    return [JSON.parse(text)].flat();
  } catch (cause) {
    throw new Failure(`${source} is not JSON: ${/** @type {Error} */ (cause).message}`, { cause });
  }
}

/** @param {string} operand @param {import('./arguments.js').Options} options */
async function run(operand, options) {
  if (!options.edits) throw new UsageError('edit needs --edits, such as --edits \'[{ "op": "remove", "room": 7 }]\'');
  if (options.edits === '-' && [operand, options.config].includes('-')) {
    throw new UsageError('only one input can be standard input');
  }
  const input = await readEdits(options.edits);
  const edits = parseEdits(input);
  return writeDungeons(operand, options, {
    input,
    apply(undercroft, subject) {
      const { dungeon, config, fromLink } = subject;
      if (!config) {
        throw fromLink
          ? new Failure("a player's link holds no config, so its map can't be edited")
          : new UsageError('no preset made this dungeon, so edit needs its config. Give it with --config');
      }
      const edited = undercroft.compile(config).edit(dungeon, edits, { seed: options.seed });
      return { ...subject, dungeon: fromLink ? edited : JSON.stringify(edited) };
    },
  });
}

/** @type {import('./arguments.js').Command} */
export const edit = {
  operand: 'LINK_OR_FILE',
  help: 'Edit the dungeon in a shared link or a saved file, and write it out.',
  options: {
    edits: { value: 'EDITS', help: 'A list of edits: JSON, a file, or - for standard input' },
    seed: { value: 'S', help: 'Varies what is drawn (default: 0)' },
    ...INPUT_OPTIONS,
    ...Object.fromEntries(Object.entries(OUTPUT_OPTIONS).filter(([flag]) => flag !== 'step')),
  },
  run,
};
