// Named through a variable and marked, so that bundlers leave Node's module out of browser builds.
const NODE_FILES = 'node:fs/promises';

/** @param {URL} url */
async function readBytes(url) {
  if (url.protocol === 'file:' && globalThis.process?.versions?.node) {
    const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ NODE_FILES);
    return readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url}: the server answered ${response.status}.`);
  return response.arrayBuffer();
}

/**
 * Starts one of the package's WASM modules, in Node, a page or a worker.
 * @param {(settings?: object) => Promise<any>} factory The default export of the module's JS.
 * @param {URL} wasmUrl Written in place as `new URL('../dist/NAME.wasm', import.meta.url)`, which bundlers follow.
 * @param {object} [extras] Becomes part of the module, where its C code can reach it as `Module`.
 * @returns {Promise<any>} The Emscripten module.
 */
export async function instantiate(factory, wasmUrl, extras = {}) {
  return factory({ ...extras, wasmBinary: await readBytes(wasmUrl), locateFile: () => wasmUrl.href });
}
