import assert from 'node:assert/strict';
import { test } from 'node:test';
import { startBlankPages } from '../support/blank-page.js';
import { twoRooms } from '../support/export-samples.js';

/** Runs in a page or a worker: how many different PNG files the dungeons give. */
async function countPictures([address, dungeons]) {
  const exporter = await (await import(address)).loadExporter();
  return new Set(dungeons.map((dungeon) => exporter.files(dungeon, 'png', { cellSize: 16 })[0].data.join())).size;
}

test('a page and a worker draw names in other scripts into a PNG', async (t) => {
  const pages = await startBlankPages();
  t.after(() => pages.close());
  const { page, problems } = await pages.open();
  const dungeons = ['Склеп', 'Склап', '墓地', '入口'].map((name) => twoRooms(name));
  const job = [new URL('/wasm/js/export.js', page.url()).href, dungeons];
  const started = page.waitForEvent('worker');
  await page.evaluate(
    () =>
      void (window.worker = new Worker(URL.createObjectURL(new Blob([], { type: 'text/javascript' })), {
        type: 'module',
      })),
  );
  for (const place of [page, await started]) assert.equal(await place.evaluate(countPictures, job), dungeons.length);
  assert.deepEqual(problems, []);
});
