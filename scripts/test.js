// npm test
import { availableParallelism } from 'node:os';
import { buildNative } from './lib/cmake.js';
import { runCoreTests, SUITES } from './lib/criterion.js';
import { buildPackage, buildSite } from './lib/package.js';
import { ensureSystem, wasmPrograms } from './lib/setup.js';
import { attempt, filesIn, say, stop } from './lib/shell.js';

ensureSystem(
  [
    ...wasmPrograms(),
    'git',
    'chromium',
    'firefox-esr',
    'dot',
    'pdftoppm',
    'tmxrasterizer',
    'xmllint',
    'clang-format',
    'clang-tidy',
  ],
  ['libcjson-dev', 'libcriterion-dev', 'fonts-wqy-microhei'],
);
await buildPackage();
buildSite();
say('building the native library and its tests');
buildNative('release', []);

const failedSuites = runCoreTests(SUITES);
const files = ['tests/node', 'tests/browser', 'tests/package'].flatMap((folder) =>
  filesIn(folder, '.test.js').map((file) => `${folder}/${file}`),
);
const runner = [process.execPath, '--test', '--test-reporter=spec', `--test-concurrency=${availableParallelism()}`];
const passed = attempt([...runner, ...files], { output: 'result' });
if (failedSuites.length > 0) stop(`these files of tests/core failed: ${failedSuites.join(', ')}`);
process.exitCode = passed ? 0 : 1;
