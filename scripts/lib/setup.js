// Each function gets what is missing, and does nothing when nothing is.
import { existsSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fetchSource, hasPackage, installPackages } from './debian.js';
import { attempt, cache, root, run, say, which } from './shell.js';

const EMSCRIPTEN_VERSION = '3.1.58';
const CONDA_PREFIX = join(cache, `emscripten-${EMSCRIPTEN_VERSION}`);
const CONDA_FINISHED = join(CONDA_PREFIX, '.installed');
const CJSON_SOURCE = join(cache, 'cjson');

/** The Debian package that provides each program. */
const PACKAGE_OF = {
  'clang-format': 'clang-format',
  'clang-tidy': 'clang-tidy',
  chromium: 'chromium',
  cmake: 'cmake',
  dot: 'graphviz',
  'dpkg-source': 'dpkg-dev',
  emcc: 'emscripten',
  git: 'git',
  make: 'make',
  tmxrasterizer: 'tiled',
  xmllint: 'libxml2-utils',
};

/**
 * @param {(keyof typeof PACKAGE_OF)[]} programs
 * @param {string[]} [libraries] Debian packages. On other systems CMake reports a missing library.
 */
export function ensureSystem(programs, libraries = []) {
  installPackages([
    ...[...new Set(programs)].filter((program) => !which(program)).map((program) => PACKAGE_OF[program]),
    ...libraries.filter((name) => which('dpkg-query') && !hasPackage(name)),
  ]);
}

/** @param {string} path */
function readJson(path) {
  return existsSync(join(root, path)) ? JSON.parse(readFileSync(join(root, path), 'utf8')) : undefined;
}

export function ensureNodeModules() {
  const locked = readJson('package-lock.json').packages;
  const direct = Object.keys({ ...locked[''].dependencies, ...locked[''].devDependencies });
  const folders = direct.map((name) => `node_modules/${name}`);
  if (folders.every((folder) => readJson(`${folder}/package.json`)?.version === locked[folder].version)) return;
  say('installing npm packages');
  run(['npm', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
}

function condaClient() {
  return ['micromamba', 'mamba', 'conda'].find(which);
}

/** All that a WASM build needs of the system, so that a user without root is asked for it once. */
export function wasmPrograms() {
  /** @type {(keyof typeof PACKAGE_OF)[]} */
  const programs = ['cmake', 'make'];
  if (!existsSync(CONDA_FINISHED) && !condaClient()) programs.push('emcc');
  if (!existsSync(CJSON_SOURCE)) programs.push(which('apt-get') ? 'dpkg-source' : 'git');
  return programs;
}

/** The folder of the pinned Emscripten's programs, installed if there is a conda client to do it. */
function condaEmscripten() {
  if (!existsSync(CONDA_FINISHED)) {
    const client = condaClient();
    if (!client) return undefined;
    say(`installing Emscripten ${EMSCRIPTEN_VERSION} from conda-forge in ${CONDA_PREFIX}`);
    rmSync(CONDA_PREFIX, { recursive: true, force: true });
    const from = ['--override-channels', '-c', 'conda-forge'];
    if (!attempt([client, 'create', '-y', '-q', '-p', CONDA_PREFIX, ...from, `emscripten=${EMSCRIPTEN_VERSION}`])) {
      return undefined;
    }
    writeFileSync(CONDA_FINISHED, '');
  }
  return join(CONDA_PREFIX, 'bin');
}

/**
 * Takes an `emcc` on PATH, else the pinned one of conda-forge, else Debian's.
 * @returns {{ emcc: string, env: NodeJS.ProcessEnv }} The environment is for the compiler alone: conda-forge's
 *   folder has a Node of its own.
 */
export function ensureEmscripten() {
  const conda = which('emcc') ? undefined : condaEmscripten();
  if (conda) return { emcc: join(conda, 'emcc'), env: { PATH: `${conda}${delimiter}${process.env.PATH}` } };
  ensureSystem(['emcc']);
  const emcc = realpathSync(which('emcc') ?? 'emcc');
  // Debian's Emscripten needs Debian's Node modules, which a Node from elsewhere doesn't look for.
  return { emcc, env: emcc.startsWith('/usr/') ? { NODE_PATH: '/usr/share/nodejs' } : {} };
}

/** The folder of cJSON's source. Where apt can't supply one, CMake fetches an upstream release. */
export function ensureCjsonSource() {
  if (existsSync(CJSON_SOURCE)) return CJSON_SOURCE;
  if (!which('apt-get')) return undefined;
  say(`fetching cJSON's source into ${CJSON_SOURCE}`);
  return fetchSource('cjson', CJSON_SOURCE) ? CJSON_SOURCE : undefined;
}
