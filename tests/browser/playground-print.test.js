// The browser's Print in the playground, and the sheet in its Export dialog.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { loadExporter } from 'undercroft/export';
import { pagesOf, printed } from '../support/pdf.js';
import { DESKTOP, downloads, openTab, pixels, press, settled, shows, usePlayground } from '../support/playground.js';

const [undercroft, exporter] = await Promise.all([load(), loadExporter()]);
const visit = usePlayground();
const config = undercroft.preset('crypt');
const crypt = (seed) => undercroft.compile(config).generate({ seed });
const textsOf = async (page) => pagesOf(await printed(page)).map(({ text }) => text);

async function print(page) {
  for (;;) {
    const texts = await textsOf(page);
    if (!texts[0].includes('has not been fetched')) return texts;
  }
}

/** What the exported file prints. */
async function printOfFile(page, dungeon, options) {
  const other = await page.context().newPage();
  await other.setContent(exporter.files(dungeon, 'sheet', options)[0].data);
  return textsOf(other).finally(() => other.close());
}

test('Print gives the sheet of the dungeon on the map, and leaves the page as it was', async () => {
  const page = await visit(undefined, { ...DESKTOP, colorScheme: 'dark' });
  const parts = ['master', 'handout'];
  assert.deepEqual(await print(page), await printOfFile(page, crypt(1), { parts }));
  await press(page, 'Next seed');
  await shows(page, crypt(2));
  await page.locator('#layout').press('+');
  // Until a zoom has rested, the view shows its old picture stretched.
  await page.waitForTimeout(300);
  const before = await pixels(page);
  const texts = await print(page);
  assert.ok(before === (await pixels(page)));
  assert.deepEqual(texts, await printOfFile(page, crypt(2), { parts }));
  assert.match(texts[0], /seed 2/);
  assert.doesNotMatch(texts.at(-1), /seed|http/);
});

test('in Player’s view and from a player’s link, Print gives the handout alone', async () => {
  const page = await visit();
  await print(page);
  await press(page, 'Player’s view');
  assert.equal(await page.locator('#printed main').count(), 0);
  const handout = await printOfFile(page, crypt(1), { player: true, parts: ['handout'] });
  assert.deepEqual(await print(page), handout);
  const link = undercroft.toLink(crypt(1), config, { player: true });
  const shared = await printOfFile(page, undercroft.readLink(link).dungeon, { parts: ['handout'] });
  assert.deepEqual(await print(await visit(`#${link}`)), shared);
});

test('Print follows an edit, a reload and Undo', async () => {
  const page = await visit();
  const unedited = await print(page);
  await press(page, 'Edit');
  await page.getByRole('toolbar', { name: 'Edit the map' }).waitFor();
  async function addRoom() {
    const before = await settled(page);
    while ((await settled(page)) === before) {
      await page.locator('#layout').press('n');
      await press(page, 'Add rooms');
      await press(page, 'Add a room');
    }
  }
  await addRoom();
  await press(page, 'Undo');
  await shows(page, crypt(1));
  assert.deepEqual(await print(page), unedited);
  await addRoom();
  await page.waitForURL((url) => undercroft.readLink(url).dungeon?.edited);
  const edited = await printOfFile(page, undercroft.readLink(page.url()).dungeon, { parts: ['master', 'handout'] });
  assert.notDeepEqual(edited, unedited);
  assert.deepEqual(await print(page), edited);
  await page.reload();
  await settled(page);
  assert.deepEqual(await print(page), edited);
});

test('in Play, Print gives the handout of the dungeon being played', async () => {
  const page = await visit();
  await print(page);
  await openTab(page, 'Play');
  await press(page, 'Campaign');
  assert.match((await print(page))[0], /no dungeon to print/);
  await page.getByRole('button', { name: 'Old Crypt' }).click();
  await page.locator('.play-door').first().waitFor();
  const played = await print(page);
  assert.equal(played.length, 1);
  assert.match(played[0], /1 square/);
  assert.doesNotMatch(played[0], new RegExp(`seed|${crypt(1).title}`));
  await openTab(page, 'Explore');
  assert.ok((await print(page))[0].includes(crypt(1).title));
});

test('the exporter is fetched after the first dungeon shows, and Ctrl+P waits for it', async () => {
  const page = await visit();
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/export.wasm', (route) => released.then(() => route.continue()));
  await page.reload();
  await settled(page);
  assert.match((await textsOf(page))[0], /has not been fetched yet/);
  await page.evaluate(() => void (window.asked = new Promise((resolve) => (window.print = resolve))));
  await page.keyboard.press('Control+p');
  release();
  await page.evaluate(() => window.asked);
  assert.match((await textsOf(page))[0], /seed 1/);
  const lead = await page.evaluate(() => {
    const fetched = performance.getEntriesByType('resource').find(({ name }) => name.endsWith('export.wasm'));
    return fetched.startTime - performance.getEntriesByName('dungeon-drawn')[0].startTime;
  });
  assert.ok(lead > 0);
});

test('Export saves a sheet, and prints the chosen part once', async () => {
  const page = await visit();
  await press(page, 'Export');
  await page.getByRole('radio', { name: 'Sheet' }).check();
  const [whole] = await downloads(page, () => press(page, 'Download'));
  assert.match(whole.name, /-1\.html$/);
  assert.equal(whole.data.toString(), exporter.files(crypt(1), 'sheet')[0].data);

  await page.getByLabel('Parts').selectOption('master');
  await page.getByLabel('A square is').fill('2 m');
  await page.getByLabel('Player’s version').check();
  const [players] = await downloads(page, () => press(page, 'Download'));
  assert.equal(players.data.toString(), exporter.files(crypt(1), 'sheet', { player: true, square: '2 m' })[0].data);

  await page.getByLabel('Parts').selectOption('battle');
  await page.getByLabel('Paper').selectOption('a4');
  await page.evaluate(() => void (window.asked = new Promise((resolve) => (window.print = resolve))));
  await press(page, 'Print');
  await page.evaluate(() => window.asked);
  const options = { player: true, parts: ['battle'], paper: 'a4', square: '2 m' };
  assert.deepEqual(await textsOf(page), await printOfFile(page, crypt(1), options));
  assert.match((await textsOf(page))[0], /seed 1/);
});
