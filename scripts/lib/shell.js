// Finds and runs programs, on any system.
import { existsSync, readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { ensureNodeModules, root, say, stop } from './checkout.js';

export { root, say, stop };

// Imported late, since a fresh clone has yet to get them.
ensureNodeModules(['cross-spawn', 'which']);
const { default: spawn } = await import('cross-spawn');
const { default: findProgram } = await import('which');

/** Where toolchains are kept, once for all of a user's checkouts. */
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'undercroft');

/** The path of a program on PATH, if there is one. @param {string} program */
export function which(program) {
  return findProgram.sync(program, { nothrow: true }) ?? undefined;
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
  const result = spawn.sync(program, args, {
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
 * Runs a command to its end, and gives its exit status and standard output. It stops the script if it can't start.
 * @param {string[]} command
 * @param {NodeJS.ProcessEnv} [env] Added to this process's environment.
 */
export function capture([program, ...args], env) {
  const { error, status, stdout } = spawn.sync(program, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: ['inherit', 'pipe', 2],
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (error) stop(`could not run ${program}: ${error.message}`);
  return { status, stdout };
}

/**
 * Runs a command, and stops the script if it fails.
 * @param {string[]} command
 * @param {RunOptions} [options]
 */
export function run(command, options) {
  if (!attempt(command, options)) stop(`this command failed: ${command.join(' ')}`);
}
