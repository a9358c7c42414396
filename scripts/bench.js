// npm run bench -- [NAME...]: runs tests/bench/NAME.bench.js, or all of them, each in a process of its own.
import { cpus } from 'node:os';
import { buildPackage, buildSite } from './lib/package.js';
import { ensureSystem, wasmPrograms } from './lib/setup.js';
import { attempt, filesIn, stop } from './lib/shell.js';

const known = filesIn('tests/bench', '.bench.js').map((file) => file.replace('.bench.js', ''));
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown) stop(`there is no benchmark "${unknown}". There are: ${known.join(', ')}`);

ensureSystem([...wasmPrograms(), 'chromium']);
await buildPackage();
buildSite();
console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0].model}`);
const failed = names.filter((name) => {
  console.log(`\n== ${name}`);
  return !attempt([process.execPath, '--expose-gc', `tests/bench/${name}.bench.js`], { output: 'result' });
});
if (failed.length > 0) stop(`failed: ${failed.join(', ')}`);
