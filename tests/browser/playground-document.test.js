// One action after another: the document must come back whole from drafts, files, Undo and the browser's history.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from 'undercroft';
import { root } from '../support/browser.js';
import { downloads, openFile, openTab, PHONE, press, savedConfig, savedFile } from '../support/playground.js';
import { moreSettings, selectNextRoom, settled, shows, usePlayground } from '../support/playground.js';

const undercroft = await load();
const visit = usePlayground();
const generate = (config, options) => undercroft.compile(config).generate({ seed: 1, ...options });
const CRYPT = undercroft.presetText('crypt');
const CATACOMBS = undercroft.presetText('catacombs');
const seedField = (page) => page.getByLabel('Seed', { exact: true });
const branchingSlider = (page) => page.getByRole('slider', { name: /^Branching/ });
const withBranching = (chance) => CATACOMBS.replace(/"branching": [\d.]+/, `"branching": ${chance}`);
const openPreset = (page, name) => page.locator('.gallery').getByText(name).click();
const pinsOf = (page) => undercroft.readLink(page.url()).options.pins;

async function setBranching(page, chance) {
  await moreSettings(page);
  await branchingSlider(page).fill(String(chance));
  await settled(page);
}

async function pinAndReroll(page) {
  await selectNextRoom(page);
  await press(page, 'Pin');
  await press(page, 'Re-roll the rest');
  return { hash: await settled(page) };
}

async function breakConfig(page) {
  await openTab(page, 'Config');
  await page.getByLabel('Config text').press('Control+End');
  await page.keyboard.insertText('oops');
  await page.locator('.fault').waitFor();
}

test('the seed, pins and layout come back from a draft and from a saved config', async () => {
  const page = await visit('#preset=crypt&seed=4242');
  const dungeon = await pinAndReroll(page);
  // A second pin changes what a search would find, so only the layout itself can bring this dungeon back.
  await selectNextRoom(page);
  await press(page, 'Pin');
  const file = await savedFile(page);
  const command = ['wasm/cli/main.js', 'generate', '-', '--seed', '1'];
  const printed = execFileSync(process.execPath, command, { cwd: root, input: file });
  assert.equal(JSON.parse(printed).hash, generate(CRYPT).hash);
  assert.equal(JSON.parse(file).playground.seed, '4242');
  const isWhole = async (where) => {
    await shows(where, dungeon);
    assert.equal(await seedField(where).inputValue(), '4242');
    await where.getByRole('button', { name: 'Unpin 2 rooms' }).waitFor();
    assert.equal(await savedFile(where), file);
  };

  await openPreset(page, 'keep');
  await press(page, 'Next seed');
  await settled(page);
  await page.reload();
  await page.locator('.draft', { hasText: 'seed 4242 · 2 pins · edited by hand' }).click();
  await isWhole(page);

  const other = await visit();
  await openFile(other, 'crypt.config.json', file);
  await isWhole(other);
  await openFile(other, 'edited.config.json', file.replace('"4242"', '"7"'));
  assert.equal(undercroft.readLink(other.url()).dungeon.seed, '7');
  await openFile(other, 'wrong.config.json', file.replace('"4242"', '[]'));
  assert.match(await other.getByRole('alert').textContent(), /“seed” of the wrong kind/);
});

test('Undo and Redo give the very layouts, and Unpin gives the graph back to the seed', async () => {
  const page = await visit('#preset=crypt&seed=5');
  const first = generate(CRYPT, { seed: 5 });
  const rerolled = await pinAndReroll(page);
  await selectNextRoom(page);
  await press(page, 'Pin');
  for (const [action, { hash }] of [
    ['Undo', rerolled],
    ['Undo', first],
    ['Redo', rerolled],
    ['Unpin 1 room', rerolled],
  ]) {
    await press(page, action);
    assert.equal(await settled(page), hash, action);
  }
  const seed = [6, 7, 8, 9, 10, 11].find((seed) => generate(CRYPT, { seed }).topology !== first.topology);
  await seedField(page).fill(String(seed));
  await page.keyboard.press('Enter');
  await shows(page, generate(CRYPT, { seed }));
  await press(page, 'Undo');
  await shows(page, rerolled);
});

test('a pin follows the renaming of its room, its template and its graph', async () => {
  const page = await visit('#preset=crypt&seed=5');
  await pinAndReroll(page);
  const [pin] = await page.evaluate(() => history.state.doc.work.pins);
  const rename = async (label, name) => {
    await page.getByRole('tabpanel').getByLabel(label, { exact: true }).fill(name);
    await page.keyboard.press('Enter');
    await page.waitForFunction((text) => history.state.doc.work.text.includes(text), name);
  };
  await openTab(page, 'Rooms');
  await rename('Name', 'new template');
  await openTab(page, 'Graph');
  await rename('Graph’s name', 'new graph');
  await page.locator(`[data-node="${pin.node}"] button`).click();
  await rename('Name', 'new room');
  assert.deepEqual(pinsOf(page), [{ ...pin, node: 'new room', template: 'new template' }]);
});

test('Back steps through seeds, and keeps the edits and Player’s view', async () => {
  const page = await visit('#preset=catacombs&seed=1');
  await press(page, 'Next seed');
  await settled(page);
  await setBranching(page, 0.11);
  await press(page, 'Player’s view');
  await page.goBack();
  await shows(page, generate(withBranching(0.11)));
  assert.match(page.url(), /view=player/);

  await setBranching(page, 0.12);
  await page.goForward();
  await shows(page, generate(withBranching(0.12), { seed: 2 }));
  await openPreset(page, 'crypt');
  await shows(page, generate(CRYPT, { seed: 2 }));
  await page.reload();
  await settled(page);
  await page.evaluate(() => history.go(-2));
  await shows(page, generate(withBranching(0.12)));
  assert.equal(await page.getByRole('button', { name: 'Player’s view' }).getAttribute('aria-pressed'), 'true');
  assert.equal(await page.locator('.draft').count(), 1);
});

test('a draft that a second tab edits stays as the first tab has it', async () => {
  const page = await visit('#preset=catacombs&seed=1');
  await setBranching(page, 0.11);
  const second = await page.context().newPage();
  await second.goto(page.url().split('#')[0]);
  await second.locator('.draft').click();
  await setBranching(second, 0.12);
  await setBranching(second, 0.13);
  await second.locator('.draft', { hasText: 'branching 0.11' }).waitFor();
  await page.close();
  assert.equal(await second.locator('.draft').count(), 2);
  await second.locator('.draft', { hasText: 'branching 0.11' }).click();
  await shows(second, generate(withBranching(0.11)));
});

test('a draft stays deleted although another tab has it open, until that tab edits it', async () => {
  const page = await visit('#preset=catacombs&seed=1');
  await setBranching(page, 0.11);
  const second = await page.context().newPage();
  await second.goto(page.url().split('#')[0]);
  await second.getByRole('button', { name: /^Delete the draft/ }).click();
  await page.getByText('deleted in another tab').waitFor();
  await page.reload();
  await shows(page, generate(withBranching(0.11)));
  assert.equal(await second.locator('.draft').count(), 0);
  await setBranching(page, 0.12);
  await second.locator('.draft', { hasText: 'branching 0.12' }).waitFor();
});

test('a config that is not valid JSON is saved with its seed and pins', async () => {
  const page = await visit('#preset=crypt&seed=4242');
  const dungeon = await pinAndReroll(page);
  await breakConfig(page);
  const file = await savedFile(page);
  const other = await visit();
  await openFile(other, 'broken.config.json', file);
  assert.equal(await savedFile(other), file);
  await openFile(other, 'mended.config.json', file.replace('oops', ''));
  await shows(other, dungeon);
  assert.equal(await savedConfig(other), CRYPT);
});

test('a link of 0.1.0 keeps its dungeon in a draft', async () => {
  const link = readFileSync(`${root}/tests/fixtures/dungeons/tower/link.txt`, 'utf8').trim();
  const { dungeon } = undercroft.readLink(link);
  const page = await visit(`#${link.split('#').pop()}`);
  await shows(page, dungeon);
  await selectNextRoom(page);
  await press(page, 'Pin');
  await openPreset(page, 'cave');
  await settled(page);
  await page.reload();
  await page.locator('.draft').click();
  await shows(page, dungeon);
});

test('the graph editor colours keys by the config’s style', async () => {
  const config = { ...undercroft.preset('crypt@1'), style: { names: { silver: { colour: '#123456' } } } };
  const page = await visit();
  await openFile(page, 'styled.json', { ...config, playground: { seed: '4' } });
  await openTab(page, 'Graph');
  await page.locator('.board-door', { has: page.locator('[style*="#123456"]') }).click();
  await page.locator('.chip', { hasText: 'silver' }).locator('[style*="#123456"]').waitFor();
});

test('Undo takes back a name that is still being typed, and nothing before it', async () => {
  const page = await visit('#preset=catacombs&seed=1');
  await setBranching(page, 0.11);
  await openTab(page, 'Rooms');
  await page.getByRole('tabpanel').getByLabel('Name', { exact: true }).fill('half typed');
  await press(page, 'Undo');
  assert.equal(await savedConfig(page), withBranching(0.11));
  await press(page, 'Redo');
  assert.match(await savedConfig(page), /half typed/);
});

test('slider moves go on in one draft, and drafts say how they differ', async () => {
  const page = await visit('#preset=catacombs&seed=1');
  for (const chances of [[0.11, 0.12], [0.12], [0.12, 0.13]]) {
    await openPreset(page, 'catacombs');
    for (const chance of chances) await setBranching(page, chance);
  }
  assert.deepEqual(await page.locator('.draft b + small').allTextContents(), [
    'growth.branching 0.13 · seed 1',
    'growth.branching 0.12 · seed 1',
  ]);
  await page.getByRole('button', { name: /^Delete the draft/ }).click();
  assert.equal(await page.locator('.draft').count(), 1);
  await press(page, 'Restore');
  assert.equal(await page.locator('.draft').count(), 2);
});

test('the last good config can be restored after a reload, and from the draft', async () => {
  const page = await visit('#preset=catacombs&seed=1');
  await setBranching(page, 0.11);
  await breakConfig(page);
  await page.reload();
  await press(page, 'Restore the last good config');
  assert.equal(await savedConfig(page), withBranching(0.11));

  await press(page, 'Undo');
  const later = await page.context().newPage();
  await later.goto(page.url().split('#')[0]);
  await later.locator('.draft', { hasText: 'not valid JSON' }).click();
  await press(later, 'Restore the last good config');
  await shows(later, generate(withBranching(0.11)));
  assert.equal(await savedConfig(later), withBranching(0.11));
});

test('the drafts that 0.1.0 stored open whole', async () => {
  const stored = JSON.parse(readFileSync(new URL('../fixtures/drafts/format-1.json', import.meta.url), 'utf8'));
  const page = await visit();
  await page.evaluate((items) => Object.assign(localStorage, items), stored);
  await page.reload();
  for (const [key, json] of Object.entries(stored)) {
    const { text, preset, ...options } = JSON.parse(json).work;
    await page.locator(`.draft[data-key="${key}"]`).click();
    assert.equal(await savedConfig(page), text);
    assert.equal(await seedField(page).inputValue(), options.seed);
    if (!text.endsWith('oops')) await shows(page, generate(text, options));
  }
  assert.equal(await page.locator('.draft').count(), Object.keys(stored).length);
});

test('Share and Export wait for the seed that was just typed', async () => {
  const page = await visit(undefined, PHONE);
  // As on an iPhone, the press leaves the focus in the field.
  const tap = (name) => page.getByRole('button', { name, exact: true }).dispatchEvent('click');
  await seedField(page).fill('77');
  await tap('Share');
  const link = await page.getByRole('dialog').getByLabel('Link', { exact: true }).inputValue();
  assert.equal(undercroft.readLink(link).dungeon.seed, '77');
  await press(page, 'Close');

  await seedField(page).fill('78');
  await tap('Export');
  await page.getByRole('radio', { name: /^JSON/ }).check();
  const [file] = await downloads(page, () => press(page, 'Download'));
  assert.equal(JSON.parse(file.data).seed, '78');
});

test('Export gives an earlier dungeon only when asked, and refuses a size of 0', async () => {
  const page = await visit();
  await breakConfig(page);
  await press(page, 'Export');
  await page.getByText('Your latest changes have no dungeon').waitFor();
  assert.equal(await page.getByRole('button', { name: 'Download' }).count(), 0);
  await press(page, 'Use the last good dungeon, seed 1');
  await page.getByLabel('Pixels per cell').fill('0');
  await press(page, 'Download');
  assert.match(await page.getByRole('dialog').getByRole('status').textContent(), /^Pixels per cell must/);
  await page.getByLabel('Pixels per cell').fill('4');
  await downloads(page, () => press(page, 'Download'));
});

test('a dialog whose code can’t be fetched says so, and works after the reload that it offers', async () => {
  const page = await visit();
  await page.route('**/share-*.js', (route) => route.abort('internetdisconnected'), { times: 1 });
  await press(page, 'Share');
  await page.getByText('Share could not be fetched').waitFor();
  await Promise.all([page.waitForEvent('load'), press(page, 'Reload')]);
  await press(page, 'Share');
  await page.getByLabel('Embed code', { exact: true }).waitFor();
});

test('a dungeon file shows its own seed, and none of the last config’s controls', async () => {
  const page = await visit('#preset=catacombs&seed=1');
  const dungeon = generate(CRYPT, { seed: 77 });
  await openFile(page, 'dungeon.json', dungeon);
  await page.keyboard.press(']');
  assert.equal(await settled(page), dungeon.hash);
  assert.equal(await seedField(page).inputValue(), '77');
  assert.ok(await seedField(page).isDisabled());
  assert.equal(await page.getByRole('tabpanel').getByRole('slider').count(), 0);
  for (const tab of ['Graph', 'Rooms', 'Seeds']) {
    await openTab(page, tab);
    await page.getByRole('heading', { name: 'No config' }).waitFor();
  }
  await press(page, 'Undo');
  await shows(page, generate(CATACOMBS));
  assert.ok(await seedField(page).isEnabled());
});

test('a survey’s card for the current seed opens what was surveyed, not the re-roll', async () => {
  const page = await visit();
  const rerolled = await pinAndReroll(page);
  await press(page, 'Unpin 1 room');
  await openTab(page, 'Seeds');
  const card = page.locator('.sheet button[value="1"]');
  assert.equal(await card.getAttribute('aria-pressed'), 'false');
  await card.click();
  await shows(page, generate(CRYPT));
  assert.notEqual(generate(CRYPT).hash, rerolled.hash);
  assert.equal(await card.getAttribute('aria-pressed'), 'true');
});
