import { load } from '../js/index.js';
import { integer, oneOf } from './arguments.js';
import { blaming } from './failure.js';
import { GENERATION_OPTIONS, generationOptions } from './generate.js';
import { readConfig } from './input.js';
import { print } from './output.js';
import { surveyReport } from './survey-report.js';

/** Shows progress on one line of a terminal, and in a log by a line now and then. */
function progressMeter() {
  const { stderr } = process;
  const interval = stderr.isTTY ? 100 : 2000;
  let shownAt = performance.now();
  return {
    /** @param {{ done: number, total: number }} progress */
    show({ done, total }) {
      if (performance.now() - shownAt < interval) return;
      shownAt = performance.now();
      stderr.write(`${done} of ${total} seeds${stderr.isTTY ? '\r' : '\n'}`);
    },
    end() {
      if (stderr.isTTY) stderr.clearLine(0);
    },
  };
}

/** @param {string} operand @param {import('./arguments.js').Options} options */
async function run(operand, options) {
  const { count, seed, where, find, format } = options;
  const undercroft = await load();
  const { text, source } = await readConfig(undercroft, operand);
  return blaming(source, async () => {
    const meter = progressMeter();
    const result = undercroft.survey(text, {
      ...generationOptions(options),
      count,
      seed,
      where,
      find,
      onProgress: meter.show,
    });
    meter.end();
    await print(format === 'json' ? `${JSON.stringify(result)}\n` : surveyReport(result, where));
    return result.generated > 0 ? 0 : 1;
  });
}

/** @type {import('./arguments.js').Command} */
export const survey = {
  operand: 'CONFIG',
  help: 'Gather statistics over many seeds, and search for seeds that match.',
  options: {
    count: { value: 'N', parse: integer(1), help: 'How many seeds to try (default: 100)' },
    seed: { value: 'S', parse: integer(), help: 'The first seed (default: 1)' },
    where: { value: 'CONDITIONS', repeats: true, help: 'List the seeds that match, as in "rooms >= 20, loops > 0"' },
    find: { value: 'N', parse: integer(1), help: 'Stop after this many matches' },
    ...GENERATION_OPTIONS,
    format: { value: 'F', parse: oneOf(['text', 'json']), help: 'text (default) or json' },
  },
  run,
};
