// Opens the starter kit as a design of the user's own.
import { newDoc } from '../state/document.js';
import { openDoc } from '../state/open.js';
import { state, update } from '../state/store.js';
import { keepFiles } from './store.js';

/** @param {string} path */
async function fetched(path) {
  const response = await fetch(`starter/${path}`);
  if (!response.ok) throw new Error(`${path} could not be fetched.`);
  return response;
}

export async function openStarter() {
  try {
    /** @type {{ config: string, files: string[] }} */
    const { config, files: paths } = await (await fetched('index.json')).json();
    const contents = await Promise.all(paths.map(async (path) => (await fetched(path)).arrayBuffer()));
    const files = await keepFiles(new Map(paths.map((path, index) => [path, new Uint8Array(contents[index])])));
    openDoc(newDoc({ preset: null, text: config, seed: state.work.seed, hq: false, files }));
  } catch (error) {
    update({
      problem: { title: 'The starter kit can’t be opened', error: /** @type {Error} */ (error), inConfig: false },
    });
  }
}
