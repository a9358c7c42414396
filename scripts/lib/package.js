import { buildWasm, MODULES } from './cmake.js';
import { ensureNodeModules } from './setup.js';
import { npmProgram, run, say } from './shell.js';

/** Builds all that the npm package ships: the WASM modules and the type declarations. */
export function buildPackage() {
  ensureNodeModules();
  say('building the WASM modules (a few minutes the first time)');
  buildWasm(MODULES, { quick: false });
  say('writing type declarations');
  run([npmProgram('tsc'), '-p', 'wasm']);
}

/** Builds the playground into build/site, from the built package. */
export function buildSite() {
  say('building the playground');
  run([process.execPath, 'web/build.js']);
}
