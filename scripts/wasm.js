// npm run wasm -- [--release] [MODULE...]: builds WASM modules alone, by default in the quickest way.
import { parseArgs } from 'node:util';
import { buildWasm } from './lib/cmake.js';
import { MODULES } from './lib/dist.js';
import { ensureNodeModules } from './lib/setup.js';

const { values, positionals } = parseArgs({ options: { release: { type: 'boolean' } }, allowPositionals: true });
ensureNodeModules();
await buildWasm(positionals.length > 0 ? positionals : MODULES, { quick: !values.release });
