// npm run lint -- [--fix] [--quick] [PATH...]: checks the named files and folders, or the whole tree.
// --fix formats them first. --quick leaves out clang-tidy and tsc.
import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs, promisify } from 'node:util';
import { configureWasm } from './lib/cmake.js';
import { declareDist } from './lib/dist.js';
import { ensureNodeModules, ensureSystem } from './lib/setup.js';
import { attempt, capture, npmProgram, root, stop } from './lib/shell.js';
import { writeTypes } from './lib/types.js';

const { values: options, positionals: paths } = parseArgs({
  options: { fix: { type: 'boolean' }, quick: { type: 'boolean' } },
  allowPositionals: true,
});

ensureSystem(['git', 'clang-format', 'clang-tidy']);
ensureNodeModules();
const files = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--', ...paths], {
  cwd: root,
  encoding: 'utf8',
})
  .split('\0')
  .filter((file) => file && existsSync(join(root, file)));

/** The flags with which clang-tidy reads a file of wasm/. */
function wasmFlags() {
  const { env } = configureWasm({ quick: true }); // Emscripten writes its headers the first time that it runs.
  const folder = capture(['em-config', 'CACHE'], env).stdout.trim();
  return [
    '--target=wasm32-unknown-emscripten',
    `--sysroot=${folder}/sysroot`,
    '-Iwasm',
    '-Iwasm/bridge',
    '-idirafter/usr/include',
  ];
}

/** @param {string[]} sources */
async function clangTidy(sources) {
  const shared = ['-std=gnu11', '-Icore/include', '-Icore/src'];
  const nativeFlags = ['-Itests/core', '-Itests/core/support', '-DUC_SOURCE_DIR="."'];
  const forWasm = sources.some((file) => file.startsWith('wasm/')) ? wasmFlags() : [];
  if (sources.some((file) => !file.startsWith('wasm/'))) ensureSystem([], ['libcjson-dev', 'libcriterion-dev']);
  let clean = true;
  const queue = sources.values();
  const work = async () => {
    for (const file of queue) {
      const args = ['--quiet', file, '--', ...shared, ...(file.startsWith('wasm/') ? forWasm : nativeFlags)];
      await promisify(execFile)('clang-tidy', args, { cwd: root }).catch((failure) => {
        console.error(failure.stdout || failure.message);
        clean = false;
      });
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return clean;
}

/** The core ships as one file too, so no two of its files may define the same private name. */
function namesAreDistinct() {
  ensureSystem([], ['libcjson-dev']);
  const input = readdirSync(join(root, 'core/src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.c'))
    .sort()
    .map((file) => `#include "${file}"\n`)
    .join('');
  const flags = ['-fsyntax-only', '-Werror', '-Icore/include', '-Icore/src', '-xc', '-'];
  return spawnSync('cc', flags, { cwd: root, input, stdio: ['pipe', 'inherit', 'inherit'] }).status === 0;
}

/** Checks the whole project's types, and reports on the named files if there are any. @param {string[]} sources */
async function tsc(sources) {
  declareDist();
  await writeTypes();
  const { status, stdout } = capture([npmProgram('tsc'), '--pretty', 'false']);
  const all = stdout.split(/\r?\n(?=\S)/);
  const reports = paths.length > 0 ? all.filter((text) => sources.some((file) => text.startsWith(`${file}(`))) : all;
  if (status === 0 || reports.length === 0) return true;
  console.error(reports.join('\n'));
  return false;
}

/** @param {string[]} command @returns {(files: string[]) => boolean} */
const tool = (command) => (chosen) => attempt([...command, ...chosen]);

/** @type {{ name: string, pattern: RegExp, slow?: boolean, check: (files: string[]) => boolean | Promise<boolean> }[]} */
const linters = [
  {
    name: 'clang-format',
    pattern: /\.[ch]$/,
    check: tool(['clang-format', ...(options.fix ? ['-i'] : ['--dry-run', '--Werror'])]),
  },
  {
    name: 'Prettier',
    pattern: /\.(js|ts|css|html)$/,
    check: tool([npmProgram('prettier'), '--log-level=warn', options.fix ? '--write' : '--check']),
  },
  {
    name: 'ESLint',
    pattern: /\.js$/,
    check: tool([npmProgram('eslint'), '--max-warnings=0', ...(options.fix ? ['--fix'] : [])]),
  },
  { name: 'the core as one file', pattern: /^core\/.*\.[ch]$/, check: namesAreDistinct },
  { name: 'tsc', pattern: /^(wasm|web|scripts)\/.*\.[jt]s$/, slow: true, check: tsc },
  { name: 'clang-tidy', pattern: /\.c$/, slow: true, check: clangTidy },
];

const failed = [];
for (const { name, pattern, slow, check } of linters) {
  const chosen = files.filter((file) => pattern.test(file));
  if (chosen.length > 0 && !(slow && options.quick) && !(await check(chosen))) failed.push(name);
}
if (failed.length > 0) stop(`lint failed: ${failed.join(', ')}`);
