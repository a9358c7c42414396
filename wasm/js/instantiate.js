// Finds and starts the package's WASM modules, in Node, a page or a worker.
import { UndercroftError } from './errors.js';

/**
 * @typedef {string | URL | ArrayBuffer | ArrayBufferView} WasmSource A module's address or its bytes. In Node an
 *   address may be a path.
 *
 * @typedef {object} LoadOptions
 * @property {WasmSource} [wasm] The entry's `.wasm` file, where a bundler doesn't bring it along.
 */

// Named through a variable and marked, so that bundlers leave Node's module out of browser builds.
const NODE_FILES = 'node:fs/promises';
const ADVICE = "Give the address or the bytes of the package's .wasm file as the option `wasm`.";

/** @param {string} message */
const invalid = (message) => new UndercroftError({ code: 'invalid', message });

/**
 * A source in a form that means the same on any thread.
 * @param {WasmSource} wasm
 * @returns {string | Uint8Array}
 */
export function portableSource(wasm) {
  if (ArrayBuffer.isView(wasm)) return new Uint8Array(wasm.buffer, wasm.byteOffset, wasm.byteLength);
  if (wasm instanceof ArrayBuffer) return new Uint8Array(wasm);
  // Some bundlers put a class of their own in the place of URL.
  const address = typeof wasm === 'string' ? wasm : wasm?.href;
  if (!address) throw invalid('"wasm" must be the address of a .wasm file, or its bytes.');
  const base = globalThis.document?.baseURI ?? globalThis.location?.href;
  return base ? new URL(address, base).href : address;
}

/** @param {string} address @returns {Promise<Uint8Array>} */
async function read(address) {
  if (globalThis.process?.versions?.node && !/^(https?|data|blob):/i.test(address)) {
    const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ NODE_FILES);
    return readFile(address.startsWith('file:') ? new URL(address) : address);
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * @param {WasmSource | undefined} wasm
 * @param {() => URL} ownFile
 */
async function findBytes(wasm, ownFile) {
  let source = wasm === undefined ? undefined : portableSource(wasm);
  try {
    source ??= portableSource(ownFile());
    return typeof source === 'string' ? await read(source) : source;
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : cause;
    const advice = wasm === undefined ? ` ${ADVICE}` : '';
    throw new Error(`Could not load ${source ?? 'the WASM module'}: ${reason}.${advice}`, { cause });
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {string} stamp Of the script that is to run the module: the file's name and a digest. See scripts/lib/stamp.js.
 */
async function compile(bytes, stamp) {
  const [name] = stamp.split(' ');
  const module = await WebAssembly.compile(/** @type {BufferSource} */ (bytes)).catch((error) => {
    // A sound file may still be refused, as by a Content Security Policy.
    throw WebAssembly.validate(/** @type {BufferSource} */ (bytes))
      ? error
      : invalid(`What was loaded as ${name} is no WASM module. ${ADVICE}`);
  });
  const found = new TextDecoder().decode(WebAssembly.Module.customSections(module, 'undercroft')[0]);
  if (found === stamp) return module;
  const [other] = found.split(' ');
  throw invalid(`This entry needs ${name} of its own release, and got ${other && other !== name ? other : 'another'}.`);
}

/**
 * @param {((settings?: object) => Promise<any>) & { stamp?: string }} factory The default export of the module's JS.
 * @param {WasmSource | undefined} wasm The caller's choice.
 * @param {() => URL} ownFile Written in place as `new URL('../dist/NAME.wasm', import.meta.url)`, which most bundlers
 *   follow. It is a function because that throws in a bundle that has no `import.meta`.
 * @param {object} [extras] Becomes part of the module, where its C code can reach it as `Module`.
 * @returns {Promise<any>} The Emscripten module.
 */
export async function instantiate(factory, wasm, ownFile, extras = {}) {
  const module = await compile(await findBytes(wasm, ownFile), factory.stamp ?? '');
  return new Promise((resolve, reject) => {
    /** @type {(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) => object} */
    const instantiateWasm = (imports, receive) => {
      WebAssembly.instantiate(module, imports).then(receive).catch(reject);
      return {};
    };
    // Without `locateFile` the script would ask `import.meta` for its file.
    factory({ ...extras, instantiateWasm, locateFile: String }).then(resolve, reject);
  });
}

/**
 * Makes a loader whose callers share one module. After a failure it tries again, with the last source that was named.
 * @template Loaded
 * @param {(wasm: WasmSource | undefined) => Promise<Loaded>} start
 * @returns {(wasm?: WasmSource) => Promise<Loaded>}
 */
export function sharedLoader(start) {
  /** @type {Promise<Loaded> | undefined} */
  let loading;
  /** @type {WasmSource | undefined} */
  let named;
  return (wasm) => {
    named = wasm ?? named;
    return (loading = loading?.catch(() => start(named)) ?? start(named));
  };
}
