// A user's program for a bundler that follows neither the WASM files nor the worker's script.
import { load } from 'undercroft';
import { load as loadElement } from 'undercroft/element';
import { loadExporter } from 'undercroft/export';
import exportWasm from 'undercroft/export.wasm';
import { load as loadLean } from 'undercroft/generate';
import wasm from 'undercroft/generator.wasm';
import leanWasm from 'undercroft/lean.wasm';
import viewWasm from 'undercroft/view.wasm';
import { createWorker } from 'undercroft/worker';

loadElement({ wasm, viewWasm });

async function useEverything() {
  const map = document.querySelector('undercroft-map');
  const shown = new Promise((resolve) => map.addEventListener('generated', resolve));
  const config = (await load({ wasm })).preset('crypt');
  const dungeon = (await loadLean({ wasm: leanWasm })).compile(config).generate({ seed: 42 });
  const fromWorker = await createWorker({ url: 'worker-thread.js', wasm }).generate(config, { seed: 42 });
  const [png] = (await loadExporter({ wasm: exportWasm })).files(dungeon, 'png', { cellSize: 4 });
  return {
    hash: dungeon.hash,
    fromWorker: fromWorker.hash,
    signature: String.fromCharCode(...png.data.slice(1, 4)),
    fromElement: (await shown).detail.hash,
    unaided: await load().catch((error) => /the option `wasm`/.test(error.message)),
  };
}

window.result = useEverything();
