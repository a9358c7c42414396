import { load } from '../js/index.js';
import { Failure } from './failure.js';
import { findPreset } from './input.js';
import { print } from './output.js';

/** @type {import('./arguments.js').Command} */
export const presets = {
  operand: '[NAME]',
  help: "List the presets, or print one's config. NAME@1 is its first version.",
  options: {},
  async run(name) {
    const undercroft = await load();
    const text = name ? findPreset(undercroft, name) : `${undercroft.presets.join('\n')}\n`;
    if (!text) {
      throw new Failure(`there is no preset named "${name}". The presets are ${undercroft.presets.join(', ')}.`);
    }
    await print(text);
    return 0;
  },
};
