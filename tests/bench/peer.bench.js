// npm run bench -- peer FOLDER: this generator beside another one's recorded results. docs/performance.md has the format.
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { undercroft } from '../support/placing.js';
import { density, quantile } from '../support/timing.js';

const SEEDS = 100;
const WARM_UP_MS = 200;
const folder = process.argv[2];
const geometricMean = (values) => Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** The one JSON file beside `cases`, which is named after the other generator. */
function readRecord() {
  const files = readdirSync(folder).filter((file) => file.endsWith('.json'));
  if (files.length !== 1 || !existsSync(join(folder, 'cases'))) {
    console.error(`${folder} must hold a folder "cases" and one JSON file of recorded times.`);
    process.exit(1);
  }
  return { peer: files[0].replace('.json', ''), ...JSON.parse(readFileSync(join(folder, files[0]), 'utf8')) };
}

function measure(recipe) {
  const attempt = (seed) => {
    const start = performance.now();
    try {
      const dungeon = recipe.generate({ seed });
      return { ms: performance.now() - start, density: density(dungeon) };
    } catch (error) {
      if (error.code !== 'exhausted') throw error;
      return { ms: Infinity };
    }
  };
  for (let seed = SEEDS, end = performance.now() + WARM_UP_MS; performance.now() < end; seed++) attempt(seed);
  const runs = Array.from({ length: SEEDS }, (_, seed) => attempt(seed));
  const densities = runs.flatMap((run) => run.density ?? []);
  const times = runs.map(({ ms }) => ms);
  return { solved: densities.length, ms: quantile(times, 0.5), density: quantile(densities, 0.5) };
}

function compare({ peer, cases }) {
  const rows = {};
  const speedUps = [];
  const densities = [];
  for (const [name, theirs] of Object.entries(cases)) {
    const ours = measure(undercroft.compile(readFileSync(join(folder, 'cases', `${name}.json`))));
    // A median that includes time-outs would flatter us.
    const speedUp = theirs.solved === theirs.runs ? theirs.medianMs / ours.ms : null;
    if (speedUp !== null) speedUps.push(speedUp);
    if (theirs.density && ours.density) densities.push(ours.density / theirs.density);
    rows[name] = {
      solved: `${ours.solved} of ${SEEDS}`,
      'median ms': +ours.ms.toPrecision(2),
      [`times ${peer}'s speed`]: speedUp && +speedUp.toPrecision(3),
    };
  }
  console.table(rows);
  const [mean, least] = [geometricMean(speedUps), Math.min(...speedUps)].map(Math.round);
  if (speedUps.length > 0) console.log(`${mean} times ${peer}'s speed on ${speedUps.length} cases, at least ${least}`);
  if (densities.length > 0) console.log(`${geometricMean(densities).toFixed(2)} times its density`);
}

if (folder) compare(readRecord());
else console.log('Skipped: this one needs a folder, as in `npm run bench -- peer FOLDER`.');
