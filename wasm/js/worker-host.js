// What differs between a browser's workers and Node's.

// Named through variables and marked, so that bundlers leave Node's half out of browser builds.
const NODE_THREADS = 'node:worker_threads';
const THREAD_SCRIPT = './worker-thread.js';

/** @returns {Promise<typeof import('node:worker_threads')>} */
const nodeThreads = () => import(/* @vite-ignore */ /* webpackIgnore: true */ NODE_THREADS);

/**
 * @typedef {object} Thread
 * @property {(message: unknown) => void} post
 * @property {(busy: boolean) => void} setBusy Only a busy thread keeps Node running.
 * @property {() => void} end
 */

/**
 * @param {string | URL | undefined} url
 * @param {(message: any) => void} onMessage
 * @param {(error: Error) => void} onError
 * @returns {Promise<Thread>}
 */
export async function startThread(url, onMessage, onError) {
  if (typeof Worker === 'function') {
    // Bundlers find the script only if it is written out like this.
    const worker = url
      ? new Worker(url, { type: 'module' })
      : new Worker(new URL('./worker-thread.js', import.meta.url), { type: 'module' });
    worker.onmessage = (event) => onMessage(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      onError(new Error(event.message ?? `Could not load the worker's script, ${url ?? THREAD_SCRIPT}.`));
    };
    return { post: (message) => worker.postMessage(message), setBusy() {}, end: () => worker.terminate() };
  }
  const threads = await nodeThreads();
  // The flags of the main script, such as --input-type, do not suit this one.
  const worker = new threads.Worker(url ?? new URL(THREAD_SCRIPT, import.meta.url), { execArgv: [] });
  worker.on('message', onMessage).on('error', onError);
  worker.on('exit', () => onError(new Error('The worker ended before it answered.')));
  return {
    post: (message) => worker.postMessage(message),
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
}

/**
 * The thread's own end of the line.
 * @param {(message: any, post: (message: unknown) => void) => void} onMessage
 */
export async function listenToParent(onMessage) {
  if (typeof postMessage === 'function') {
    globalThis.onmessage = (event) => onMessage(event.data, (message) => postMessage(message));
    return;
  }
  const { parentPort } = await nodeThreads();
  parentPort?.on('message', (data) => onMessage(data, (message) => parentPort.postMessage(message)));
}
