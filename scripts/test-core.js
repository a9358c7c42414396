// npm run test:core -- [NAME...] [--criterion-flag=value...]: builds and runs files of tests/core.
import { basename } from 'node:path';
import { runCoreTests, SUITES } from './lib/criterion.js';
import { stop } from './lib/shell.js';

const args = process.argv.slice(2);
const names = args.filter((arg) => !arg.startsWith('-')).map((name) => basename(name, '.c'));
const failed = runCoreTests(
  names.length > 0 ? names : SUITES,
  args.filter((arg) => arg.startsWith('-')),
);
if (failed.length > 0) stop(`failed: ${failed.join(', ')}`);
