import { load } from '../js/index.js';
import { blaming, tell } from './failure.js';
import { readConfig } from './input.js';

/** @type {import('./arguments.js').Command} */
export const check = {
  operand: 'CONFIG',
  help: 'Report every fault in a config, as file:line:column: message.',
  options: {},
  async run(operand) {
    const undercroft = await load();
    const { text, source } = await readConfig(undercroft, operand);
    return blaming(source, async () => {
      undercroft.compile(text).check();
      tell(`${source}: no faults`);
      return 0;
    });
  },
};
