import 'undercroft/element';
import { useEverything } from './everything.js';

const worker = new Worker(new URL('./own-worker.js', import.meta.url), { type: 'module' });
const fromOwnWorker = new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));

async function fromElement() {
  const map = document.querySelector('undercroft-map');
  while (!map.dungeon) await new Promise(requestAnimationFrame);
  return map.dungeon.hash;
}

window.result = useEverything().then(async (result) => ({
  ...result,
  fromOwnWorker: await fromOwnWorker,
  fromElement: await fromElement(),
}));
