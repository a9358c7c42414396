import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The checkout. Commands run there, and relative paths start there. */
export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Where toolchains are kept, once for all of a user's checkouts. */
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'undercroft');

/** Reports progress on standard error, which leaves standard output to results. @param {string} message */
export function say(message) {
  console.error(`undercroft: ${message}`);
}

/** @param {string} message @returns {never} */
export function stop(message) {
  say(message);
  process.exit(1);
}

/** The path of a program on PATH, if there is one. @param {string} program */
export function which(program) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));
}

/** The path of a program that an npm package of the checkout provides. @param {string} program */
export function npmProgram(program) {
  return join(root, 'node_modules/.bin', program);
}

/** The sorted names in a folder of the checkout that end in `suffix`. @param {string} folder @param {string} suffix */
export function filesIn(folder, suffix) {
  const path = join(root, folder);
  const names = existsSync(path) ? readdirSync(path) : [];
  return names.filter((name) => name.endsWith(suffix)).sort();
}

/**
 * @typedef {object} RunOptions
 * @property {string} [cwd]
 * @property {NodeJS.ProcessEnv} [env] Added to this process's environment.
 * @property {'progress' | 'result' | 'onFailure'} [output] Progress, the default, goes to standard error.
 */

/**
 * Runs a command to its end and tells whether it succeeded.
 * @param {string[]} command
 * @param {RunOptions} [options]
 */
export function attempt([program, ...args], { cwd = root, env, output = 'progress' } = {}) {
  const result = spawnSync(program, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: output === 'onFailure' ? 'pipe' : ['inherit', output === 'result' ? 1 : 2, 2],
    maxBuffer: Infinity,
  });
  if (result.error) say(`could not run ${program}: ${result.error.message}`);
  else if (result.status !== 0 && output === 'onFailure') console.error(`${result.stdout}${result.stderr}`);
  return result.status === 0;
}

/**
 * Runs a command, and stops the script if it fails.
 * @param {string[]} command
 * @param {RunOptions} [options]
 */
export function run(command, options) {
  if (!attempt(command, options)) stop(`this command failed: ${command.join(' ')}`);
}
