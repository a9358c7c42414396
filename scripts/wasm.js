// npm run wasm -- [--release] [MODULE...]: builds WASM modules alone, by default in the quickest way.
import { parseArgs } from 'node:util';
import { buildWasm, MODULES } from './lib/cmake.js';

const { values, positionals } = parseArgs({ options: { release: { type: 'boolean' } }, allowPositionals: true });
buildWasm(positionals.length > 0 ? positionals : MODULES, { quick: !values.release });
