#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { parseArguments } from './arguments.js';
import { check } from './check.js';
import { edit } from './edit.js';
import { cannot, Failure, tell, UsageError } from './failure.js';
import { generate } from './generate.js';
import { commandHelp, generalHelp } from './help.js';
import { importCommand } from './import.js';
import { open } from './open.js';
import { print } from './output.js';
import { presets } from './presets.js';
import { survey } from './survey.js';

/** @type {Record<string, import('./arguments.js').Command>} */
const COMMANDS = { generate, open, edit, check, survey, presets, import: importCommand };

/** The help or the version, if the arguments ask for one. @param {string[]} args */
function information(args) {
  const name = args.find((arg) => Object.hasOwn(COMMANDS, arg));
  if (args[0] === 'help' || args.includes('--help') || args.includes('-h')) {
    return name ? commandHelp(name, COMMANDS[name]) : generalHelp(COMMANDS);
  }
  if (args[0] !== '--version') return undefined;
  return `${JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version}\n`;
}

/** @param {string[]} args @returns {Promise<number>} The exit status. */
async function main(args) {
  const answer = information(args);
  if (answer) return print(answer).then(() => 0);
  const [name, ...rest] = args;
  if (!Object.hasOwn(COMMANDS, name)) {
    const problem = name ? `there is no command "${name}"` : 'a command is needed';
    throw new UsageError(`${problem}. The commands are ${Object.keys(COMMANDS).join(', ')}`);
  }
  const { operand, options, operands } = parseArguments(name, COMMANDS[name], rest);
  return COMMANDS[name].run(operand, options, operands);
}

process.stdout.on('error', (error) => {
  // A reader such as `head` closes the pipe when it has had enough.
  if (error.code === 'EPIPE') process.exit(0);
  tell(`undercroft: ${cannot('write the output', error).message}`);
  process.exit(1);
});

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Failure)) throw error;
  tell(`undercroft: ${error.message}`);
  if (error instanceof UsageError) tell('Try "undercroft --help".');
  process.exitCode = error.status;
}
