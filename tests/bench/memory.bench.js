// Memory over 100,000 calls of compile and generate in one synchronous loop, where no finalizer can run.
import { load } from 'undercroft';

const CALLS = 100_000;
const REPORTS = 5;
const undercroft = await load();

const rooms = {
  templates: { box: { size: [4, 3] } },
  pools: Object.fromEntries(['Start', 'Any', 'Combat', 'Connector'].map((slot) => [`Room.${slot}`, ['box']])),
};
const nodes = [
  { id: 'a', role: 'start', slot: 'Room.Start' },
  { id: 'b', role: 'terminal', slot: 'Room.Any' },
];
const configs = [
  { ...rooms, generator: 'topology', topology: { standard: [{ name: 'pair', nodes, edges: [['a', 'b']] }] } },
  { generator: 'cyclic', locks: { count: [1, 2] } },
  { ...rooms, generator: 'sections', sections: { maxDepth: 3 } },
  { ...rooms, generator: 'growth', growth: { rooms: 10 }, fill: { radius: 1 } },
  { ...rooms, generator: 'growth', layout: { bounds: [5, 5, 1] } }, // impossible
  { generator: 'unknown' },
];

const megabytes = (bytes) => Number((bytes / 2 ** 20).toFixed(1));
const rows = [];
let errors = 0;
for (let call = 1; call <= CALLS; call++) {
  try {
    undercroft.compile({ ...configs[call % configs.length], name: `config ${call}` }).generate({ seed: call });
  } catch (error) {
    if (!error.code) throw error;
    errors++;
  }
  if (call === 1000 || call % (CALLS / REPORTS) === 0) {
    globalThis.gc?.();
    const { external, heapUsed, rss } = process.memoryUsage();
    rows.push({
      calls: call,
      errors,
      'WASM and buffers, MB': megabytes(external),
      'JS heap, MB': megabytes(heapUsed),
      'process, MB': megabytes(rss),
    });
  }
}
console.table(rows);
