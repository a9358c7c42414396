// Each function gets what is missing, and does nothing when nothing is.
import { existsSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fetchSource, hasPackage, installPackages } from './debian.js';
import { attempt, cache, say, which } from './shell.js';

export { ensureNodeModules } from './checkout.js';

const EMSCRIPTEN_VERSION = '3.1.58';
const CONDA_PREFIX = join(cache, `emscripten-${EMSCRIPTEN_VERSION}`);
const CONDA_FINISHED = join(CONDA_PREFIX, '.installed');
const CJSON_SOURCE = join(cache, 'cjson');
const WINDOWS = process.platform === 'win32';

/** The Debian package that provides each program. */
const PACKAGE_OF = {
  'clang-format': 'clang-format',
  'clang-tidy': 'clang-tidy',
  chromium: 'chromium',
  cmake: 'cmake',
  dot: 'graphviz',
  'dpkg-source': 'dpkg-dev',
  emcc: 'emscripten',
  'firefox-esr': 'firefox-esr',
  git: 'git',
  make: 'make',
  ninja: 'ninja-build',
  pdftoppm: 'poppler-utils',
  tmxrasterizer: 'tiled',
  xmllint: 'libxml2-utils',
};

/** @type {Record<string, string | undefined>} Browsers that the user has named. */
const CHOSEN = { chromium: process.env.CHROMIUM, 'firefox-esr': process.env.FIREFOX };

/** @param {keyof typeof PACKAGE_OF} program */
export function locate(program) {
  return CHOSEN[program] || which(program);
}

/**
 * @param {(keyof typeof PACKAGE_OF)[]} programs
 * @param {string[]} [libraries] Debian packages. On other systems CMake reports a missing library.
 */
export function ensureSystem(programs, libraries = []) {
  installPackages([
    ...[...new Set(programs)].filter((program) => !locate(program)).map((program) => PACKAGE_OF[program]),
    ...libraries.filter((name) => which('dpkg-query') && !hasPackage(name)),
  ]);
}

/** On Windows, Emscripten is the user's to install. */
function condaClient() {
  return WINDOWS ? undefined : ['micromamba', 'mamba', 'conda'].find(which);
}

/** All that a WASM build needs of the system, so that a user without root is asked for it once. */
export function wasmPrograms() {
  /** @type {(keyof typeof PACKAGE_OF)[]} */
  const programs = ['cmake', WINDOWS ? 'ninja' : 'make'];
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
