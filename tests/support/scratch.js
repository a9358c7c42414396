import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const folders = [];
process.on('exit', () => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));

/** Writes `files`, given as { path: contents }, under a folder. */
export function writeFiles(folder, files) {
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
}

/** A new folder outside the checkout that holds `files`, and is removed when the tests end. */
export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'undercroft-test-'));
  folders.push(folder);
  writeFiles(folder, files);
  return folder;
}

/** Runs a command and gives its status, stdout and stderr. `options.env` adds to the environment. */
export function execute([program, ...args], options = {}) {
  // What npm and the test runner set for this process would mislead the ones that a test starts.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_)|NODE_TEST_|INIT_CWD)/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), npm_config_local_prefix: undefined, ...options.env };
  const result = spawnSync(program, args, { encoding: 'utf8', maxBuffer: Infinity, ...options, env });
  if (result.error && result.error.code !== 'EPIPE') throw result.error;
  return result;
}

/** Runs a command that must succeed, and gives its standard output. */
export function output(command, options) {
  const { status, stdout, stderr } = execute(command, options);
  assert.equal(status, 0, `${command.join(' ')}\n${stdout}${stderr}`);
  return stdout;
}
