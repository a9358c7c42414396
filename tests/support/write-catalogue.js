// Rewrites the seed catalogue from the built package.
import { writeFileSync } from 'node:fs';
import { load } from 'undercroft';
import { CATALOGUE_PATH, catalogueRow, catalogueRuns, HEADER, jsonLines, SEEDS } from './catalogue.js';

const undercroft = await load();
const rows = catalogueRuns(undercroft).flatMap((run) =>
  jsonLines(undercroft, run, SEEDS).map((line) => catalogueRow(run.preset, line)),
);
writeFileSync(CATALOGUE_PATH, `${[HEADER, ...rows].join('\n')}\n`);
console.log(`Wrote ${rows.length} dungeons to ${CATALOGUE_PATH}`);
