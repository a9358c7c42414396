import { buildWasm } from './cmake.js';
import { declareDist, MODULES } from './dist.js';
import { ensureNodeModules } from './setup.js';
import { npmProgram, run, say } from './shell.js';
import { writeTypes } from './types.js';

/** Builds all that the npm package ships: the WASM modules and the type declarations. */
export async function buildPackage() {
  ensureNodeModules();
  say('building the WASM modules (a few minutes the first time)');
  await buildWasm(MODULES, { quick: false });
  say('writing type declarations');
  declareDist();
  await writeTypes();
  run([npmProgram('tsc'), '-p', 'wasm']);
}

/** Builds the playground into build/site, from the built package. */
export function buildSite() {
  say('building the playground');
  run([process.execPath, 'web/build.js']);
}
