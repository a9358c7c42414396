// The growth and sections generators beside rot-js's Digger, and growth at up to 100,000 rooms.
// Each time covers the whole call, from a seed to the dungeon as JavaScript objects.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import * as ROT from 'rot-js';
import { load } from 'undercroft';

const undercroft = await load();
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

// Like Digger's: rectangles from 3 by 3 to 9 by 5, joined by corridors.
const sizes = [3, 4, 5].flatMap((h) => [3, 5, 7, 9].map((w) => [w, h]));
const templates = Object.fromEntries(sizes.map((size) => [size.join('x'), { size }]));
const names = Object.keys(templates);

const growth = (rooms) => ({
  generator: 'growth',
  templates,
  pools: { 'Room.Start': names, 'Room.Any': names },
  growth: { rooms },
  layout: { corridors: { min: 1, max: 4 } },
});

const sections = (settings) => ({
  generator: 'sections',
  templates: { ...templates, short: { size: [3, 1] }, long: { size: [6, 1] } },
  pools: { 'Room.Start': names, 'Room.Combat': names, 'Room.Connector': ['short', 'long'] },
  sections: settings,
});

function digger([width, height]) {
  return (seed) => {
    ROT.RNG.setSeed(seed + 1);
    return new ROT.Map.Digger(width, height, { timeLimit: Infinity }).create().getRooms().length;
  };
}

function generator(config) {
  const recipe = undercroft.compile({ format: 1, ...config });
  return (seed) => recipe.generate({ seed }).rooms.length;
}

/** Medians over seeds, after a warm-up of a second or so. */
function measure(run, seeds) {
  for (let seed = seeds, end = performance.now() + 1000; performance.now() < end; seed++) run(seed);
  const samples = Array.from({ length: seeds }, (_, seed) => {
    const start = performance.now();
    const rooms = run(seed);
    return { rooms, ms: performance.now() - start };
  });
  return { rooms: median(samples.map(({ rooms }) => rooms)), ms: median(samples.map(({ ms }) => ms)) };
}

function compareWithDigger() {
  const cases = [
    { rooms: 20, map: [80, 48], tree: { maxDepth: 3, closedExits: [1, 3] }, seeds: 201 },
    { rooms: 85, map: [172, 94], tree: { maxDepth: 6 }, seeds: 101 },
    { rooms: 1000, map: [440, 430], tree: { maxDepth: 18 }, seeds: 3 },
  ];
  for (const { rooms, map, tree, seeds } of cases) {
    const theirs = measure(digger(map), seeds);
    console.log(`Digger    ${String(theirs.rooms).padStart(5)} rooms ${theirs.ms.toFixed(3).padStart(9)} ms`);
    for (const config of [growth(rooms), sections(tree)]) {
      const ours = measure(generator(config), Math.max(seeds, 51));
      const figures = `${String(ours.rooms).padStart(5)} rooms ${ours.ms.toFixed(3).padStart(9)} ms`;
      console.log(`${config.generator.padEnd(9)} ${figures}  ${(theirs.ms / ours.ms).toFixed(1)} times as fast`);
    }
  }
}

/** Runs in a process of its own, so that it starts cold and the peak of memory is its alone. */
function growOnce(rooms) {
  const run = generator(growth(rooms));
  const start = performance.now();
  run(1);
  const ms = performance.now() - start;
  const peak = process.resourceUsage().maxRSS / 1024;
  console.log(
    `growth   ${String(rooms).padStart(6)} rooms ${ms.toFixed(0).padStart(9)} ms  ` +
      `${((1000 * ms) / rooms).toFixed(1)} µs a room, ${peak.toFixed(0)} MB at the peak`,
  );
}

if (process.argv[2]) {
  growOnce(Number(process.argv[2]));
} else {
  for (const rooms of [12500, 25000, 50000, 100000]) {
    execFileSync(process.execPath, [fileURLToPath(import.meta.url), String(rooms)], { stdio: 'inherit' });
  }
  compareWithDigger();
}
