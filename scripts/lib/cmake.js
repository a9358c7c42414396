import { createHash } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { bundlePngEncoder, copyPresets, dist } from './dist.js';
import { ensureCjsonSource, ensureEmscripten, ensureSystem, wasmPrograms } from './setup.js';
import { root, run } from './shell.js';
import { copyStamped } from './stamp.js';

/**
 * @param {string} folder
 * @param {Record<string, string>} settings
 * @param {{ wrapper?: string[], env?: NodeJS.ProcessEnv }} [toolchain]
 */
function configure(folder, settings, { wrapper = [], env } = {}) {
  const all = {
    CMAKE_EXPORT_COMPILE_COMMANDS: 'ON',
    CMAKE_RULE_MESSAGES: 'OFF',
    CMAKE_TARGET_MESSAGES: 'OFF',
    ...settings,
  };
  const defines = Object.entries(all).map(([name, value]) => `-D${name}=${value}`);
  run([...wrapper, 'cmake', '-S', '.', '-B', folder, ...defines], { env, output: 'onFailure' });
}

/**
 * @param {string} folder
 * @param {string[]} targets All of them, if empty.
 * @param {NodeJS.ProcessEnv} [env]
 */
function build(folder, targets, env) {
  const jobs = process.env.CMAKE_BUILD_PARALLEL_LEVEL ?? String(availableParallelism());
  const chosen = targets.flatMap((target) => ['--target', target]);
  run(['cmake', '--build', folder, '--parallel', jobs, ...chosen], { env, output: 'onFailure' });
}

/** @type {Record<'checked' | 'release', Record<string, string>>} */
const NATIVE_SETTINGS = {
  checked: { CMAKE_BUILD_TYPE: 'Debug', UNDERCROFT_SANITIZE: 'ON', UNDERCROFT_TESTS: 'ON' },
  release: { CMAKE_BUILD_TYPE: 'RelWithDebInfo' },
};

/** @param {keyof typeof NATIVE_SETTINGS} kind @returns {string} The build folder. */
export function configureNative(kind) {
  ensureSystem(['cmake', 'make'], kind === 'checked' ? ['libcjson-dev', 'libcriterion-dev'] : ['libcjson-dev']);
  const folder = join(root, 'build', kind);
  configure(folder, { UNDERCROFT_WERROR: 'ON', UNDERCROFT_TOOLS: 'ON', ...NATIVE_SETTINGS[kind] });
  return folder;
}

/**
 * Builds programs of tests/core and tests/native.
 * @param {keyof typeof NATIVE_SETTINGS} kind `checked` has the sanitizers; `release` is for timing and profiling.
 * @param {string[]} targets All of them, if empty.
 * @returns {string} The folder that holds the programs.
 */
export function buildNative(kind, targets) {
  const folder = configureNative(kind);
  build(folder, targets);
  return join(folder, 'tests');
}

/** @param {{ quick: boolean }} options */
export function configureWasm({ quick }) {
  ensureSystem(wasmPrograms());
  const { emcc, env } = ensureEmscripten();
  // CMake can't change a folder's compiler, so each compiler has its own.
  const compiler = createHash('sha256').update(emcc).digest('hex').slice(0, 6);
  const folder = join(root, 'build', `wasm-${quick ? 'quick' : 'release'}-${compiler}`);
  const settings = {
    CMAKE_BUILD_TYPE: quick ? 'Debug' : 'Release',
    CMAKE_C_FLAGS_DEBUG: '-O1',
    CMAKE_C_FLAGS_RELEASE: '-O3 -DNDEBUG',
    // A warning that only a newer compiler gives must not stop a user's install.
    UNDERCROFT_WERROR: quick || process.env.UNDERCROFT_WERROR ? 'ON' : 'OFF',
    FETCHCONTENT_SOURCE_DIR_CJSON: ensureCjsonSource() ?? '',
  };
  configure(folder, settings, { wrapper: ['emcmake'], env });
  return { folder, env };
}

/**
 * Builds WASM modules into wasm/dist.
 * @param {string[]} modules
 * @param {{ quick: boolean }} options A quick build keeps function names and is hardly optimised.
 */
export async function buildWasm(modules, options) {
  const { folder, env } = configureWasm(options);
  build(folder, modules, env);
  mkdirSync(dist, { recursive: true });
  for (const name of modules) copyStamped(name, join(folder, 'wasm'), dist);
  copyPresets();
  if (modules.includes('export')) await bundlePngEncoder();
}
