import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { loadExporter } from 'undercroft/export';
import { downloads, openFile, pixels, press, settled, shows, usePlayground } from '../support/playground.js';

const undercroft = await load();
const visit = usePlayground();
const generate = (preset, options) => undercroft.compile(undercroft.preset(preset)).generate(options);
const sharedLink = (page) => page.getByRole('dialog').getByLabel('Link', { exact: true }).inputValue();

test('a short link opens its dungeon and becomes a full one, which a reload, Back and Forward follow', async () => {
  const page = await visit('#preset=crypt&seed=42');
  const dungeon = generate('crypt', { seed: 42 });
  await shows(page, dungeon);
  assert.match(page.url(), /#v=2&preset=crypt&seed=42&/);
  const [url, picture] = [page.url(), await pixels(page)];
  await page.reload();
  await shows(page, dungeon);
  assert.equal(await pixels(page), picture);

  await press(page, 'Next seed');
  await shows(page, generate('crypt', { seed: 43 }));
  await page.locator('.gallery').getByText('keep').click();
  await shows(page, generate('keep', { seed: 43 }));
  await page.goBack();
  await shows(page, generate('crypt', { seed: 43 }));
  await page.goBack();
  await shows(page, dungeon);
  assert.equal(page.url(), url);
  await page.goForward();
  await shows(page, generate('crypt', { seed: 43 }));

  await page.goto(url.replace('seed=42', 'seed=7'));
  await shows(page, generate('crypt', { seed: 7 }));
});

test('a link that was opened does not hold later seeds to its graph', async () => {
  const { topology } = generate('crypt', { seed: 1 });
  const seed = [2, 3, 4, 5, 6, 7, 8, 9].find((other) => generate('crypt', { seed: other }).topology !== topology);
  const page = await visit(`#${undercroft.toLink(generate('crypt', { seed: 1 }), undercroft.preset('crypt'))}`);
  await page.getByLabel('Seed', { exact: true }).fill(String(seed));
  await page.keyboard.press('Enter');
  assert.equal(await settled(page), generate('crypt', { seed }).hash);
});

test('a damaged link gets a message and no dungeon, after a reload too', async () => {
  const link = undercroft.toLink(generate('crypt', { seed: 42 }), undercroft.preset('crypt'));
  const page = await visit();
  for (const damaged of [link.slice(0, -9), 'v=2&preset=crypt&seed=42', 'preset=cript&seed=1']) {
    await page.goto(`${page.url().split('#')[0]}#${damaged}`);
    await page.getByText('This link can’t be opened').waitFor();
    assert.equal(await settled(page), '');
    await page.reload();
    assert.equal(await settled(page), '');
    assert.ok(page.url().endsWith(damaged));
  }
  await press(page, 'Start afresh');
  await shows(page, generate('crypt', { seed: 1 }));
});

test('a player’s link shows the player’s map, and none of the tools that tell secrets', async () => {
  const dungeons = Array.from({ length: 40 }, (_, seed) => generate('keep', { seed }));
  const dungeon = dungeons.find(({ links }) => links.some(({ kind }) => kind === 'hidden'));
  const master = await visit(`#preset=keep&seed=${dungeon.seed}`);
  await press(master, 'Share');
  assert.equal(await sharedLink(master), master.url());
  await master.getByRole('switch', { name: 'Player’s view' }).check();

  const url = await sharedLink(master);
  assert.match(url, /#v=2&view=player&d=[\w-]+$/);
  assert.ok((await master.getByLabel('Embed code', { exact: true }).inputValue()).endsWith('</iframe>'));
  assert.doesNotMatch(await master.getByLabel('Embed code', { exact: true }).inputValue(), /seed=/);
  const map = undercroft.openLink(url).dungeon;

  const page = await visit(url.replace('&view=player', ''));
  await shows(page, map);
  await page.reload();
  await shows(page, map);
  assert.equal(page.url(), url);
  await press(page, 'Share');
  assert.equal(await sharedLink(page), url);
  assert.equal(await page.getByRole('switch').count(), 0);
  await press(page, 'Close');
  await page.locator('#layout').press('n');
  for (const part of ['#rail', '#panel', '#lenses', '#seed-bar', '#inspector'])
    assert.ok(await page.locator(part).isHidden(), part);
  assert.doesNotMatch(await page.locator('#title').textContent(), /\d+ (secret|room)/);
  await press(page, 'Export');
  await page.getByRole('radio', { name: /^Text/ }).check();
  const [file] = await downloads(page, () => press(page, 'Download'));
  assert.equal(file.data.toString(), (await loadExporter()).files(map, 'text')[0].data);

  await page.goto(master.url());
  await page.locator('#rail').waitFor();
  await page.goBack();
  await shows(page, map);
  assert.ok(await page.locator('#rail').isHidden());
  await page.goto(`${master.url()}&view=player`);
  await shows(page, dungeon);
  assert.ok(await page.locator('#rail').isHidden(), 'a link as 0.1.0 made them asks for the player’s view');
  await page.goto(master.url());
  await page.locator('#rail').waitFor();
  await press(page, 'Player’s view');
  assert.equal(page.url(), url);
  await page.reload();
  await settled(page);
  assert.ok(await page.locator('#rail').isVisible(), 'a game master who previews keeps the tools');
});

test('past 2,000 characters Share offers a file, which opens the same dungeon', async () => {
  const page = await visit();
  await press(page, 'Share');
  await sharedLink(page);
  assert.equal(await page.getByText('Save as a file').count(), 0);
  await press(page, 'Close');

  const config = undercroft.preset('catacombs');
  config.growth.rooms = 1500;
  const hash = await openFile(page, 'large.json', config);
  await press(page, 'Share');
  assert.ok((await sharedLink(page)).length > 2000);
  const [file] = await downloads(page, () => press(page, 'Save as a file'));
  assert.equal(await openFile(await visit(), file.name, file.data), hash);
});

test('the embed code shows the map alone, and adds nothing to the host’s history or storage', async () => {
  const page = await visit('#preset=keep&seed=9');
  await press(page, 'Share');
  const markup = await page.getByLabel('Embed code', { exact: true }).inputValue();
  const host = await visit();
  const before = await host.evaluate(() => [history.length, { ...sessionStorage }]);
  await host.evaluate((html) => document.body.insertAdjacentHTML('afterbegin', html), markup);
  const frame = host.frameLocator('iframe');
  await shows(frame, generate('keep', { seed: 9 }));
  assert.ok(await frame.locator('#masthead').isHidden());
  assert.ok(await frame.locator('#rail').isHidden());
  assert.equal(await frame.getByText('Open in Undercroft').evaluate((link) => link.href), page.url());
  assert.deepEqual(await host.evaluate(() => [history.length, { ...sessionStorage }]), before);
});
