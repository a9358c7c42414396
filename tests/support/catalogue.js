// The seed catalogue: a readable record of what each preset makes of its first seeds.
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { root } from '../../scripts/lib/shell.js';

export const CATALOGUE_PATH = join(root, 'tests/catalogue.txt');
export const SEEDS = Array.from({ length: 10 }, (_, index) => index + 1);

/** Each preset, and again with `hq` where it has a boss. */
export function catalogueRuns(undercroft) {
  return undercroft.presets.flatMap((preset) => {
    const config = undercroft.preset(preset);
    const hasBoss =
      config.generator === 'cyclic'
        ? config.cyclic?.rooms !== 'templates' || config.pools['Room.Boss']
        : config.pools['Room.Boss'];
    return (hasBoss ? [false, true] : [false]).map((hq) => ({ preset, hq }));
  });
}

/** One run's dungeons as JSON. It uses nothing from outside itself, so that a browser can run it too. */
export function jsonLines(undercroft, { preset, hq }, seeds) {
  const recipe = undercroft.compile(undercroft.preset(preset));
  return seeds.map((seed) => JSON.stringify(recipe.generate({ seed, hq })));
}

const row = (cells) =>
  cells
    .map((cell, column) => String(cell).padEnd([11, 5, 4, 5, 5, 4, 4, 16, 12][column] ?? 0))
    .join(' ')
    .trimEnd();

export const HEADER = row(['preset', 'hq', 'seed', 'rooms', 'links', 'keys', 'path', 'hash', 'json sha-256', 'plan']);

/** The catalogue's row for a dungeon's JSON. The digest covers every byte. */
export function catalogueRow(preset, line) {
  const { hq, seed, rooms, links, keys, mainPath, hash, topology, generator } = JSON.parse(line);
  const digest = createHash('sha256').update(line).digest('hex').slice(0, 12);
  return row([
    preset,
    hq,
    seed,
    rooms.length,
    links.length,
    keys.length,
    mainPath.length,
    hash,
    digest,
    topology ?? generator,
  ]);
}

/** A script that gives each run's JSON lines, for a page whose address is in wasm/js. */
export const catalogueInPage = (runs) => `import('./index.js').then(({ load }) => load()).then((undercroft) =>
  ${JSON.stringify(runs)}.map((run) => (${jsonLines})(undercroft, run, [${SEEDS}])))`;
