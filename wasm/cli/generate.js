import { randomInt } from 'node:crypto';
import { load, UndercroftError } from '../js/index.js';
import { chance, integer } from './arguments.js';
import { deliver } from './deliver.js';
import { blaming, Failure, tell, tellFaults, UsageError } from './failure.js';
import { chosenFormat, formatter, freshJson, OUTPUT_OPTIONS } from './formats.js';
import { readConfig } from './input.js';

/** @import { Command, Option, Options } from './arguments.js' */

/** The options that go to the generator as they are. @type {Record<string, Option>} */
export const GENERATION_OPTIONS = {
  hq: { help: 'End in a boss room' },
  topology: { value: 'NAME', help: "This graph of the config (default: the seed's pick)" },
  'remnant-chance': { value: 'P', parse: chance, help: "The chance of a remnant room (default: the config's)" },
  reroll: { value: 'N', parse: integer(0), help: 'Vary placement alone' },
  budget: { value: 'N', parse: integer(1), help: "Thousands of search steps (default: the config's)" },
};

/** @param {Options} options */
export function generationOptions({ hq, topology, remnantChance, reroll, budget }) {
  return { hq, topology, remnantChance, reroll, budget };
}

/** @param {string} first @param {number} count */
function* seedsFrom(first, count) {
  yield first;
  for (let i = 1; i < count; i++) yield String(BigInt(first) + BigInt(i));
}

/** @param {string} operand @param {Options} options */
async function run(operand, options) {
  const { count = 1, seed: first = String(randomInt(1e9)), out, player, encounter, modifier: modifiers } = options;
  if (count > 1 && !/^(0|-?[1-9]\d*)$/.test(first)) {
    throw new UsageError(`--count counts up from --seed, which must then be a plain whole number, not "${first}"`);
  }
  const format = chosenFormat(options);
  const undercroft = await load();
  const input = await readConfig(undercroft, operand);
  const area = encounter || modifiers ? { encounter, modifiers } : undefined;
  const settings = { ...generationOptions(options), area, steps: options.steps || options.step !== undefined };
  let status = 0;

  function* dungeons(/** @type {ReturnType<typeof undercroft.compile>} */ recipe) {
    // JSON, text and share links state their seed, except in the player's version.
    if (!options.seed && (player || !['json', 'text', 'link'].includes(format))) tell(`seed ${first}`);
    for (const seed of seedsFrom(first, count)) {
      try {
        yield { dungeon: recipe.generate({ ...settings, seed }), config: input.text, tag: seed, player };
      } catch (error) {
        // An invalid config or option fails for every seed, so stop at the first.
        if (!(error instanceof UndercroftError) || error.code === 'invalid') throw error;
        tellFaults(error, input.source, `seed ${seed}: `);
        if (out && out !== '-') throw new Failure(`nothing was written to ${out}`);
        status = 1;
      }
    }
  }

  return blaming(input.source, async () => {
    const recipe = undercroft.compile(input.text);
    const isWholeJson = format === 'json' && options.step === undefined;
    const makeFiles = isWholeJson ? freshJson : await formatter(undercroft, format, options, input);
    await deliver(dungeons(recipe), { format, makeFiles, input, several: count > 1, out });
    return status;
  });
}

/** @type {Command} */
export const generate = {
  operand: 'CONFIG',
  help: 'Generate dungeons, as JSON lines or in another format.',
  options: {
    seed: { value: 'S', help: 'Any text (default: a random number)' },
    count: { value: 'N', parse: integer(1), help: 'How many, for the seeds S, S+1, ... (default: 1)' },
    ...GENERATION_OPTIONS,
    encounter: { value: 'NAME', help: "The area's encounter (default: the config's)" },
    modifier: { value: 'NAME', repeats: true, help: 'A modifier of the area, in place of the rolled ones' },
    steps: { help: 'Keep the steps of generation in the dungeon' },
    ...OUTPUT_OPTIONS,
  },
  run,
};
