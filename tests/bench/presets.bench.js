// The time that each preset takes to generate.
import { load } from 'undercroft';
import { quantile } from '../support/timing.js';

const [WARM_UP, SEEDS] = [300, 1000];
const undercroft = await load();
const rows = {};
for (const name of undercroft.presets) {
  const recipe = undercroft.compile(undercroft.preset(name));
  const times = Array.from({ length: WARM_UP + SEEDS }, (_, seed) => {
    const start = performance.now();
    recipe.generate({ seed, hq: seed % 2 === 1 });
    return performance.now() - start;
  });
  const at = (share) => +quantile(times.slice(WARM_UP), share).toFixed(2);
  rows[name] = { 'median ms': at(0.5), '90th percentile': at(0.9) };
}
console.table(rows);
