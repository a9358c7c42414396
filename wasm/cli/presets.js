import { load } from '../js/index.js';
import { Failure } from './failure.js';
import { print } from './output.js';

/** @type {import('./arguments.js').Command} */
export const presets = {
  operand: '[NAME]',
  help: "List the presets, or print one's config.",
  options: {},
  async run(name) {
    const undercroft = await load();
    if (name && !undercroft.presets.includes(name)) {
      throw new Failure(`there is no preset named "${name}". The presets are ${undercroft.presets.join(', ')}.`);
    }
    await print(name ? undercroft.presetText(name) : `${undercroft.presets.join('\n')}\n`);
    return 0;
  },
};
