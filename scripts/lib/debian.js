import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt, run, say, stop, which } from './shell.js';

/** @param {string} name */
export function hasPackage(name) {
  const query = spawnSync('dpkg-query', ['--show', '--showformat=${db:Status-Status}', name], { encoding: 'utf8' });
  return query.stdout === 'installed';
}

/** What goes before a command that needs root, or nothing where root can't be had without asking. */
function rootPrefix() {
  if (process.getuid?.() === 0) return [];
  return spawnSync('sudo', ['-n', 'true']).status === 0 ? ['sudo', '-n'] : undefined;
}

/** Installs Debian packages, or stops with the command that would. @param {string[]} packages */
export function installPackages(packages) {
  if (packages.length === 0) return;
  const list = packages.join(' ');
  if (!which('apt-get'))
    stop(`install your system's equivalent of these Debian packages, then run this again: ${list}`);

  const install = ['apt-get', 'install', '-y', '--no-install-recommends', ...packages];
  const prefix = rootPrefix();
  if (!prefix) {
    stop(
      `installing packages needs root. Run this, then try again:\n\n  sudo apt-get update && sudo ${install.join(' ')}\n`,
    );
  }
  say(`installing ${list}`);
  // One unreachable source fails the update, though the others may have all that is needed.
  attempt([...prefix, 'apt-get', 'update', '-qq']);
  run([...prefix, 'env', 'DEBIAN_FRONTEND=noninteractive', ...install], { output: 'onFailure' });
}

/** Writes the machine's apt sources into `folder` as sources of source code. @param {string} folder */
function writeSourceLists(folder) {
  const parts = '/etc/apt/sources.list.d';
  const paths = ['/etc/apt/sources.list', ...readdirSync(parts).map((name) => join(parts, name))];
  for (const [index, path] of paths.entries()) {
    const extension = path.match(/\.(list|sources)$/)?.[0];
    if (!extension || !existsSync(path)) continue;
    const text = readFileSync(path, 'utf8')
      .replace(/^deb-src\s.*$/gm, '')
      .replace(/^deb\s/gm, 'deb-src ')
      .replace(/^Types:.*$/gm, 'Types: deb-src');
    writeFileSync(join(folder, `${index}${extension}`), text);
  }
}

/**
 * Unpacks a package's source, with Debian's patches, as the folder `target`. This needs dpkg-source but no root, and leaves apt's
 * own set-up alone.
 * @param {string} name
 * @param {string} target
 * @returns {boolean} Whether the machine's sources have it.
 */
export function fetchSource(name, target) {
  mkdirSync(dirname(target), { recursive: true });
  const scratch = mkdtempSync(`${target}-`);
  for (const folder of ['parts', 'lists/partial', 'cache']) mkdirSync(join(scratch, folder), { recursive: true });
  writeSourceLists(join(scratch, 'parts'));

  const apt = [
    'apt-get',
    '-qq',
    `-oDir::Etc::SourceParts=${scratch}/parts`,
    '-oDir::Etc::SourceList=/dev/null',
    `-oDir::State::Lists=${scratch}/lists`,
    `-oDir::Cache=${scratch}/cache`,
  ];
  spawnSync(apt[0], [...apt.slice(1), 'update']); // Third-party sources often have no source index, and fail.
  const fetched = attempt([...apt, 'source', name], { cwd: scratch, output: 'onFailure' });
  const unpacked = fetched && readdirSync(scratch).find((entry) => entry.startsWith(`${name}-`));
  if (unpacked) renameSync(join(scratch, unpacked), target);
  rmSync(scratch, { recursive: true });
  return Boolean(unpacked);
}
