// npm run native -- [--checked] [ARGUMENT...]: builds tests/native/dungeons.c and runs it, if there are arguments.
import { join } from 'node:path';
import { buildNative } from './lib/cmake.js';
import { run, say } from './lib/shell.js';

const checked = process.argv.includes('--checked');
const args = process.argv.slice(2).filter((arg) => arg !== '--checked');
const program = join(buildNative(checked ? 'checked' : 'release', ['dungeons']), 'dungeons');
if (args.length > 0) run([program, ...args], { output: 'result' });
else say(`built ${program}`);
