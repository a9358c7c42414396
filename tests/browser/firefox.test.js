// A second engine. The other browser tests run in Chromium alone.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { load } from 'undercroft';
import { launchFirefox, root, serve } from '../support/browser.js';
import { catalogueInPage, catalogueRow, catalogueRuns, jsonLines, SEEDS } from '../support/catalogue.js';
import { allWorks, CDN_POLICY, visitHosted } from '../support/hosting.js';

const undercroft = await load();
const generate = (preset, seed) => undercroft.compile(undercroft.preset(preset)).generate({ seed });
const [site, browser] = await Promise.all([serve(root), launchFirefox()]);
after(() => (site.close(), browser.close()));
const page = await browser.newPage();
page.setDefaultTimeout(120_000);
await page.setViewport({ width: 1360, height: 860 });

test('Firefox writes the same bytes as Node', async () => {
  const runs = catalogueRuns(undercroft);
  const rows = (lines) => runs.flatMap(({ preset }, index) => lines[index].map((line) => catalogueRow(preset, line)));
  await page.goto(`${site.url}wasm/js/index.js`);
  const lines = await page.evaluate(catalogueInPage(runs));
  assert.deepEqual(rows(lines), rows(runs.map((run) => jsonLines(undercroft, run, SEEDS))));
});

test('in Firefox the playground opens a link, takes a seed and inspects a room', async () => {
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  const shows = ({ hash }) => page.waitForSelector(`body:not(.loading) #stage[data-hash="${hash}"][aria-busy="false"]`);
  await page.goto(`${site.url}build/site/#preset=crypt&seed=1`);
  await shows(generate('crypt', 1));
  await page.click('.seed input', { count: 3 });
  await page.keyboard.type('42');
  await page.keyboard.press('Enter');
  await shows(generate('crypt', 42));
  await page.focus('#layout');
  await page.keyboard.press('n');
  await page.waitForSelector('#inspector h2', { visible: true });
  assert.deepEqual(errors, []);
});

test('in Firefox every entry works from a CDN, and a transformed map takes clicks', async (t) => {
  const made = await visitHosted(t, page, { policy: CDN_POLICY, fromCdn: true });
  assert.deepEqual(made, allWorks(generate('crypt', 42).hash));
  const map = await page.$('undercroft-map');
  const { x, y } = await map.evaluate((element) => {
    document.body.style.margin = 0;
    Object.assign(element.style, { width: '900px', transformOrigin: '0 0', transform: 'scale(0.5)' });
    element.view.set({ mode: 'graph' });
    element.view.draw();
    return element.view.locate({ room: 3 });
  });
  await page.mouse.click(x / 2, y / 2);
  assert.deepEqual(await map.evaluate(({ view }) => view.selected), { room: 3 });
});
