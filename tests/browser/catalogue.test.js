import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { load } from 'undercroft';
import { load as loadLean } from 'undercroft/generate';
import { launchChromium, root, serve } from '../support/browser.js';
import {
  CATALOGUE_PATH,
  catalogueInPage,
  catalogueRow,
  catalogueRuns,
  HEADER,
  jsonLines,
  SEEDS,
} from '../support/catalogue.js';
import { output } from '../support/scratch.js';

const undercroft = await load();
const runs = catalogueRuns(undercroft);
const rowsOf = (linesOf) =>
  runs.flatMap((run, index) => linesOf(run, index).map((line) => catalogueRow(run.preset, line)));
const inNode = rowsOf((run) => jsonLines(undercroft, run, SEEDS));

test('Node makes the dungeons of the seed catalogue (after a deliberate change: npm run catalogue)', () => {
  assert.deepEqual([HEADER, ...inNode], readFileSync(CATALOGUE_PATH, 'utf8').trimEnd().split(/\r?\n/));
});

test('the lean generator writes the same bytes as the whole one', async () => {
  const lean = { ...(await loadLean()), preset: undercroft.preset };
  assert.deepEqual(
    rowsOf((run) => jsonLines(lean, run, SEEDS)),
    inNode,
  );
});

test('the native library writes the same bytes as Node', () => {
  const program = join(root, 'build/release/tests/dungeons');
  const native = ({ preset, hq }) =>
    output([program, preset, SEEDS[0], SEEDS.length, ...(hq ? ['hq'] : [])])
      .trimEnd()
      .split('\n');
  assert.deepEqual(rowsOf(native), inNode);
});

test('Chromium writes the same bytes as Node', async () => {
  const site = await serve(join(root, 'wasm'));
  after(site.close);
  const browser = await launchChromium();
  after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${site.url}js/index.js`);
  const lines = await page.evaluate(catalogueInPage(runs));
  assert.deepEqual(
    rowsOf((_, index) => lines[index]),
    inNode,
  );
});
