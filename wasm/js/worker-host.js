// Starts a thread, which differs between browsers and Node.
import { nodeThreads } from './worker-parent.js';

const THREAD_SCRIPT = './worker-thread.js';

/**
 * @typedef {object} Thread
 * @property {(message: unknown) => void} post
 * @property {(busy: boolean) => void} setBusy Only a busy thread keeps Node running.
 * @property {() => void} end
 */

/**
 * The thread's script where the package isn't bundled. Bundlers would take `new URL(…, import.meta.url)` for an asset.
 * @param {string} base
 */
const scriptBeside = (base) => new URL(THREAD_SCRIPT, base);

/**
 * A browser starts a worker only from the page's own origin, but that worker may import from any other.
 * @param {string | URL | undefined} url
 * @returns {string | undefined} The address of a script that imports the thread's, if that is on another origin.
 */
function localStandIn(url) {
  const base = url ? (globalThis.document?.baseURI ?? globalThis.location?.href) : import.meta.url;
  if (!base?.startsWith('http') && !String(url).startsWith('http')) return undefined;
  const script = url ? new URL(url, base) : scriptBeside(base);
  if (!script.protocol.startsWith('http') || script.origin === globalThis.origin) return undefined;
  return URL.createObjectURL(new Blob([`import ${JSON.stringify(script.href)};`], { type: 'text/javascript' }));
}

/** @typedef {(url: string | URL | undefined, onMessage: (message: any) => void, onError: (error: Error) => void) => Promise<Thread>} Start */

/** @type {Start} */
async function startWebWorker(url, onMessage, onError) {
  const standIn = localStandIn(url);
  const script = standIn ?? url;
  // Bundlers find the script only if it is written out like this.
  const worker = script
    ? new Worker(/* webpackIgnore: true */ script, { type: 'module' })
    : new Worker(new URL('./worker-thread.js', import.meta.url), { type: 'module' });
  worker.onmessage = (event) => onMessage(event.data);
  worker.onerror = (event) => {
    event.preventDefault();
    onError(new Error(event.message || `Could not load the worker's script, ${url ?? THREAD_SCRIPT}.`));
  };
  return {
    post: (message) => worker.postMessage(message),
    setBusy() {},
    end() {
      worker.terminate();
      if (standIn) URL.revokeObjectURL(standIn);
    },
  };
}

/** @type {Start} */
async function startNodeWorker(url, onMessage, onError) {
  const threads = await nodeThreads();
  // The flags of the main script, such as --input-type, do not suit this one.
  const worker = new threads.Worker(url ?? scriptBeside(import.meta.url), { execArgv: [] });
  worker.on('message', onMessage).on('error', onError);
  worker.on('exit', () => onError(new Error('The worker ended before it answered.')));
  return {
    post: (message) => worker.postMessage(message),
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
}

/** @type {Start} */
export const startThread = (...values) => (typeof Worker === 'function' ? startWebWorker : startNodeWorker)(...values);
