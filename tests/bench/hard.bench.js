// The placement solver on hard graphs: one seed on each of twenty graphs of a family, compiling included.
import { HARD_GRAPHS } from '../support/hard-graphs.js';
import { undercroft } from '../support/placing.js';
import { quantile } from '../support/timing.js';

const GRAPHS = 20;

/** Milliseconds of CPU, or Infinity if the search gives up. */
function cost(config, seed) {
  const start = process.cpuUsage();
  try {
    undercroft
      .compile(config)
      .generate({ seed, budget: config.topology?.standard[0].nodes.length <= 100 ? 8000 : undefined });
  } catch (error) {
    if (error.code !== 'exhausted') throw error;
    return Infinity;
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function measure(configs) {
  const times = configs.map(cost);
  return {
    solved: `${times.filter(Number.isFinite).length} of ${times.length}`,
    'median ms': +quantile(times, 0.5).toPrecision(2),
    'p90 ms': +quantile(times, 0.9).toPrecision(2),
  };
}

const cyclic = (targetRooms) => ({
  generator: 'cyclic',
  cyclic: { rooms: 'templates', targetRooms },
  templates: { square: { size: [5, 5] }, oblong: { size: [7, 4] } },
  pools: { 'Room.Combat': ['square', 'oblong'] },
});

for (const family of Object.values(HARD_GRAPHS)) cost(family(GRAPHS), 0); // warms up
const rows = {};
for (const [name, family] of Object.entries(HARD_GRAPHS)) {
  rows[name] = measure(Array.from({ length: GRAPHS }, (_, seed) => family(seed)));
}
for (const rooms of [300, 3000, 16384]) rows[`Cyclic, ${rooms} rooms`] = measure(Array(7).fill(cyclic(rooms)));
console.table(rows);
