import { join } from 'node:path';
import { buildNative } from './cmake.js';
import { attempt, filesIn, say } from './shell.js';

export const SUITES = filesIn('tests/core', '.c').map((file) => file.slice(0, -2));

/**
 * Builds and runs files of tests/core under the sanitizers.
 * @param {string[]} suites Their names without `.c`.
 * @param {string[]} [flags] For Criterion.
 * @returns {string[]} The suites that failed.
 */
export function runCoreTests(suites, flags = []) {
  const folder = buildNative(
    'checked',
    suites.map((name) => `test_${name}`),
  );
  return suites.filter((name) => {
    say(`tests/core/${name}.c`);
    return !attempt([join(folder, `test_${name}`), ...flags], { output: 'result' });
  });
}
