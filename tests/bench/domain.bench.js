// Whole domains: the forest and the cave, a million filled cells, and the tile buffer.
// Each time covers the whole call, up to the result as JavaScript objects.
import { load } from 'undercroft';
import { bare, chain } from '../support/domain.js';

const undercroft = await load();

/** The median over seeds, after a warm-up. */
function report(name, count, run) {
  for (let seed = count, end = performance.now() + 500; performance.now() < end; seed++) run(seed);
  const times = Array.from({ length: count }, (_, seed) => {
    const start = performance.now();
    run(seed);
    return performance.now() - start;
  }).sort((a, b) => a - b);
  const [median, slow] = [0.5, 0.95].map((share) => times[Math.floor(share * count)].toFixed(2).padStart(8));
  console.log(`${name.padEnd(52)} median ${median} ms   95% ${slow} ms`);
}

function reportConfig(name, count, config) {
  const recipe = undercroft.compile(config);
  report(name, count, (seed) => recipe.generate({ seed }));
}

const forest = undercroft.preset('forest');
reportConfig('forest', 1000, forest);
reportConfig('forest without fill, encounters or passes', 1000, bare(forest));

const room = { size: [8, 8] };
const fill = { ...forest.fill, radius: 495 };
for (const [name, config] of [
  ['closed rooms, plain tiles', chain([room, room], { fill: { radius: 495 } })],
  ['the forest, weighted tiles', { ...bare(forest), fill }],
]) {
  const [{ cells }] = undercroft.compile(config).generate({ seed: 0 }).fill;
  reportConfig(`${cells.filter(Boolean).length.toLocaleString('en')} filled cells: ${name}`, 21, config);
}

const dungeon = undercroft.compile(forest).generate({ seed: 0 });
const { data } = undercroft.tiles(dungeon);
report(`a forest's ${data.length.toLocaleString('en')} tiles`, 101, () => undercroft.tiles(dungeon));
