// A user's program that uses each part of the package that runs in Node and in browsers alike.
import { load } from 'undercroft';
import { loadExporter } from 'undercroft/export';
import { createWorker } from 'undercroft/worker';
import { generate } from './generate.js';

export async function useEverything() {
  const dungeon = await generate();
  const worker = createWorker();
  const fromWorker = await worker.generate((await load()).preset('crypt'), { seed: 42 });
  worker.close();
  const [png] = (await loadExporter()).files(dungeon, 'png', { cellSize: 4 });
  return { hash: dungeon.hash, fromWorker: fromWorker.hash, signature: String.fromCharCode(...png.data.slice(1, 4)) };
}
