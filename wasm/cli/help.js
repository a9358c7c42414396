import { table } from './table.js';

/** @typedef {import('./arguments.js').Command} Command */

const CONFIG_NOTE = "CONFIG is a file, - for standard input, or a preset's name.";

/** @param {Command} command */
function optionTable({ options }) {
  return table(Object.entries(options).map(([flag, { value, help }]) => [`--${flag} ${value ?? ''}`, help]));
}

/** @param {Record<string, Command>} commands */
export function generalHelp(commands) {
  return `Usage: undercroft COMMAND [OPTIONS]

Generates dungeons from a config and a seed.

Commands:
${table(Object.entries(commands).map(([name, { operand, help }]) => [`${name} ${operand}`, help]))}

${CONFIG_NOTE}

Examples:
  undercroft generate crypt --seed 42 --format text
  undercroft generate keep --seed 7 --out keep.png
  undercroft presets crypt > mine.json && undercroft check mine.json

"undercroft COMMAND --help" lists a command's options, and "undercroft --version" prints the version.
Exit status: 0 done, 1 bad input or failed generation, 2 wrong usage.
`;
}

/** @param {string} name @param {Command} command */
export function commandHelp(name, command) {
  const hasOptions = Object.keys(command.options).length > 0;
  const paragraphs = [
    `Usage: undercroft ${name} ${command.operand}${hasOptions ? ' [OPTIONS]' : ''}`,
    command.help,
    command.operand === 'CONFIG' && CONFIG_NOTE,
    hasOptions && `Options:\n${optionTable(command)}`,
  ];
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}
