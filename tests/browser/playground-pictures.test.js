// What the Export dialog puts on a picture.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { loadExporter } from 'undercroft/export';
import { downloads, press, usePlayground } from '../support/playground.js';

const [undercroft, exporter] = await Promise.all([load(), loadExporter()]);
const visit = usePlayground();

test('a picture carries the numbers, title and legend that are ticked, and a graph none', async () => {
  const crypt = undercroft.compile(undercroft.preset('crypt')).generate({ seed: 1 });
  const page = await visit();
  const saved = async () => (await downloads(page, () => press(page, 'Download')))[0].data.toString();
  await press(page, 'Export');
  await page.getByRole('radio', { name: 'SVG' }).check();
  for (const label of ['Room numbers', 'Title and story', 'Legend and scale']) await page.getByLabel(label).check();
  assert.equal(await saved(), exporter.files(crypt, 'svg', { numbers: true, title: true, legend: true })[0].data);
  await page.getByLabel('The room graph').check();
  assert.equal(await saved(), exporter.files(crypt, 'svg', { graph: true })[0].data);
});
