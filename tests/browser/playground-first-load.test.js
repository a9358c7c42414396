// A visit by share link: the dungeon shows before the generator is fetched, and the page then takes it over.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from 'undercroft';
import { firstLoad, MOST_KB } from '../support/first-load.js';
import { pixels, press, settled, shows, usePlayground } from '../support/playground.js';

const undercroft = await load();
const visit = usePlayground();
const generate = (preset, seed) => undercroft.compile(undercroft.preset(preset)).generate({ seed });
const linkTo = (preset, dungeon, options) => `#${undercroft.toLink(dungeon, undercroft.preset(preset), options)}`;
const releasedLink = `#${readFileSync(new URL('../fixtures/dungeons/crypt/link.txt', import.meta.url), 'utf8').trim()}`;

/** Goes to an address, or reloads, while the generator is held back. Gives the function that lets it through. */
async function holdGenerator(page, go) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/generator.wasm', (route) => released.then(() => route.continue()));
  await Promise.all([page.waitForRequest('**/generator.wasm'), go()]);
  return () => (release(), settled(page));
}

/** A new tab that shows a share link's dungeon and waits for the generator. */
async function previewOf(link) {
  const first = await visit();
  const page = await first.context().newPage();
  const url = first.url().split('#')[0] + link;
  await first.close();
  const finish = await holdGenerator(page, () => page.goto(url, { waitUntil: 'commit' }));
  await page.locator('body.previewing').waitFor();
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return { page, finish };
}

test(`a visit by share link shows its dungeon after under ${MOST_KB} kB`, async () => {
  for (const link of [linkTo('crypt', generate('crypt', 1)), releasedLink]) {
    const page = await visit(link);
    const { total, parts } = await firstLoad(page);
    assert.ok(
      parts.has('opener.wasm') && !parts.has('view.wasm') && total < MOST_KB,
      `${total} kB: ${[...parts].join('; ')}`,
    );
    await shows(page, undercroft.readLink(link).dungeon);
  }
});

test('the picture does not change when the tools arrive, and a player’s has no secrets before then', async () => {
  const dungeons = Array.from({ length: 40 }, (_, seed) => generate('keep', seed));
  const dungeon = dungeons.find(({ links }) => links.some(({ kind }) => kind === 'hidden'));
  for (const params of [{}, { view: 'player' }]) {
    const link = linkTo('keep', dungeon, { params });
    const { page, finish } = await previewOf(link);
    const early = await pixels(page);
    assert.equal(await finish(), undercroft.readLink(link).dungeon.hash);
    assert.ok(early === (await pixels(page)), JSON.stringify(params));
  }
});

test('a room that is selected while the tools load stays selected', async () => {
  const { page, finish } = await previewOf(releasedLink);
  await page.locator('#layout').press('n');
  await finish();
  await page.locator('#inspector').waitFor();
});

test('a reload in Player’s view shows no map until the page knows that', async () => {
  const page = await visit(releasedLink);
  await press(page, 'Player’s view');
  const finish = await holdGenerator(page, () => page.reload({ waitUntil: 'commit' }));
  assert.equal(await page.evaluate(() => performance.getEntriesByName('dungeon-drawn').length), 0);
  await finish();
});

test('a share link that takes a search, or names a version, opens with the whole generator', async () => {
  await shows(await visit(releasedLink.replace(/seed=\w+/, 'seed=7')), generate('crypt@1', 7));
  const page = await visit('#preset=crypt@1&seed=2');
  await shows(page, generate('crypt@1', 2));
  await press(page, 'Next seed');
  await shows(page, generate('crypt@1', 3));
});

test('a draft of 0.1.0 is told from the first version of its preset, and stored again with that version', async () => {
  const key = 'undercroft.draft.1-1';
  const text = undercroft.presetText('crypt@1').replace(/"name": "[^"]*"/, '"name": "Mine"');
  const draft = JSON.stringify({ format: 1, savedAt: 1, work: { preset: 'crypt', text, seed: '4', hq: false } });
  const page = await visit();
  await page.evaluate((items) => Object.assign(localStorage, items), { [key]: draft });
  await page.reload();
  const row = page.locator(`.draft[data-key="${key}"]`);
  assert.match(await row.textContent(), /^Mine[^·]*· seed 4/);
  await row.click();
  await shows(page, undercroft.compile(text).generate({ seed: 4 }));
  assert.equal(await page.evaluate((name) => JSON.parse(localStorage[name]).work.preset, key), 'crypt@1');
});
