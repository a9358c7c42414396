// The placement solver on graphs that are known to have a layout, and how soon it refuses those that have none.
// Each time covers the whole call, from a seed to the dungeon as JavaScript objects.
import { chain, failure, fixedDoors, graphConfig, undercroft } from '../support/placing.js';
import { plant } from '../support/plant.js';
import { density, quantile } from '../support/timing.js';

function measure(configs, seeds) {
  const times = [];
  const densities = [];
  for (const config of configs) {
    const recipe = undercroft.compile(config);
    for (let seed = 0; seed < seeds; seed++) {
      const start = performance.now();
      try {
        const dungeon = recipe.generate({ seed });
        times.push(performance.now() - start);
        densities.push(density(dungeon));
      } catch (error) {
        if (error.code !== 'exhausted') throw error;
        times.push(Infinity);
      }
    }
  }
  return {
    solved: `${densities.length} of ${times.length}`,
    'median ms': +quantile(times, 0.5).toPrecision(2),
    'p90 ms': +quantile(times, 0.9).toPrecision(2),
    density: +quantile(densities, 0.5).toFixed(2),
  };
}

measure([undercroft.preset('crypt@1')], 2000); // warms up
const rows = {};
for (const name of ['crypt@1', 'tower@1']) rows[name] = measure([undercroft.preset(name)], 1000);
for (const [kit, rooms, loops, wings, graphs, seeds] of [
  ['free', 10, 2, 1, 10, 100],
  ['free', 40, 5, 1, 10, 100],
  ['free', 100, 10, 1, 10, 100],
  ['free', 1000, 50, 10, 5, 20],
  ['free', 10000, 500, 100, 3, 4],
  ['free', 1000, 50, 1, 5, 20],
  ['fixed', 15, 1, 1, 10, 100],
  ['fixed', 60, 5, 1, 10, 100],
  ['fixed', 1000, 30, 10, 5, 20],
  ['fixed', 1000, 30, 1, 5, 4],
]) {
  const configs = Array.from({ length: graphs }, (_, seed) => plant(undercroft, { kit, rooms, loops, wings }, seed));
  rows[`${kit} doors, ${rooms} rooms, ${loops} loops${wings > 1 ? `, ${wings} wings` : ''}`] = measure(configs, seeds);
}
console.table(rows);
console.log(`Peak memory of the process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);

const cell = { size: [1, 1], doors: fixedDoors(['north'], ['east'], ['south'], ['west']) };
const refusals = {
  'a crossing among 90 rooms': graphConfig(`${chain(90)} r5-r40 r5-r80 r20-r60 r20-r80 r30-r70 r10-r50`),
  'an odd loop among 90 rooms': graphConfig(`${chain(90)} r40-r80`, { templates: { cell } }),
  'no layout and no proof, 90 rooms': graphConfig(`${chain(89)} r40-x-r42 r40-y-r42`, { templates: { cell } }),
};
for (const [name, config] of Object.entries(refusals)) {
  const start = process.cpuUsage();
  const { code } = failure(config);
  console.log(
    `${name}: ${code} after ${(process.cpuUsage(start).user / 1000).toFixed(0)} ms of CPU, compiling included`,
  );
}
