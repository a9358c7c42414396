// How a thread talks to its parent. It is apart from worker-host.js because a bundler may never finish a worker whose
// imports start that same worker.

// Named through a variable and marked, so that bundlers leave Node's half out of browser builds.
const NODE_THREADS = 'node:worker_threads';

/** @returns {Promise<typeof import('node:worker_threads')>} */
export const nodeThreads = () => import(/* @vite-ignore */ /* webpackIgnore: true */ NODE_THREADS);

/** @param {(message: any, post: (message: unknown) => void) => void} onMessage */
export async function listenToParent(onMessage) {
  if (typeof postMessage === 'function') {
    globalThis.onmessage = (event) => onMessage(event.data, (message) => postMessage(message));
    return;
  }
  const { parentPort } = await nodeThreads();
  parentPort?.on('message', (data) => onMessage(data, (message) => parentPort.postMessage(message)));
}
