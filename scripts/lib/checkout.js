// What set-up can use before any npm package is there.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const INSTALL = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';

/** The checkout. Commands run there, and relative paths start there. */
export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Reports progress on standard error, which leaves standard output to results. @param {string} message */
export function say(message) {
  console.error(`undercroft: ${message}`);
}

/** @param {string} message @returns {never} */
export function stop(message) {
  say(message);
  process.exit(1);
}

/** @param {string} path */
function readJson(path) {
  return existsSync(join(root, path)) ? JSON.parse(readFileSync(join(root, path), 'utf8')) : undefined;
}

/**
 * Installs the npm packages, unless those that are needed are there in their locked versions.
 * @param {string[]} [needed] By default, all that package.json names.
 */
export function ensureNodeModules(needed) {
  const locked = readJson('package-lock.json').packages;
  const names = needed ?? Object.keys({ ...locked[''].dependencies, ...locked[''].devDependencies });
  const folders = names.map((name) => `node_modules/${name}`);
  if (folders.every((folder) => readJson(`${folder}/package.json`)?.version === locked[folder].version)) return;
  say('installing npm packages');
  // On Windows npm is a batch file, which takes a shell.
  const { status } = spawnSync(INSTALL, { shell: true, cwd: root, stdio: ['inherit', 2, 2] });
  if (status !== 0) stop(`this command failed: ${INSTALL}`);
}
