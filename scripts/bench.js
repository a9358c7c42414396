// npm run bench -- [NAME...] [FOLDER]: runs tests/bench/NAME.bench.js, or all of them, each in a process of its own.
// A folder of cases and recorded times is for the benchmark `peer`, which it runs by default.
import { statSync } from 'node:fs';
import { cpus } from 'node:os';
import { resolve } from 'node:path';
import { buildPackage, buildSite } from './lib/package.js';
import { ensureSystem, wasmPrograms } from './lib/setup.js';
import { attempt, filesIn, stop } from './lib/shell.js';

const known = filesIn('tests/bench', '.bench.js').map((file) => file.replace('.bench.js', ''));
const args = process.argv.slice(2);
const typedPath = (/** @type {string} */ arg) => resolve(process.env.INIT_CWD ?? '.', arg);
const folder = args.find(
  (arg) => !known.includes(arg) && statSync(typedPath(arg), { throwIfNoEntry: false })?.isDirectory(),
);
const named = args.filter((arg) => arg !== folder);
const names = named.length > 0 ? named : folder ? ['peer'] : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown) stop(`there is no benchmark or folder "${unknown}". There are: ${known.join(', ')}`);

ensureSystem([...wasmPrograms(), 'chromium']);
await buildPackage();
buildSite();
console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0].model}`);
const failed = names.filter((name) => {
  console.log(`\n== ${name}`);
  return !attempt(
    [process.execPath, '--expose-gc', `tests/bench/${name}.bench.js`, ...(folder ? [typedPath(folder)] : [])],
    { output: 'result' },
  );
});
if (failed.length > 0) stop(`failed: ${failed.join(', ')}`);
