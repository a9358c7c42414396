// Editing the dungeon on the playground's map, and what each later action does to such a dungeon.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from 'undercroft';
import { drag, frames, possibleMove, ROOMY, shifted } from '../support/editing.js';
import {
  downloads,
  openFile,
  openTab,
  PHONE,
  pixels,
  press,
  savedFile,
  settled,
  shows,
  usePlayground,
} from '../support/playground.js';

const undercroft = await load();
const visit = usePlayground();
const recipe = undercroft.compile(ROOMY);
const first = recipe.generate({ seed: 1 });
const LEAF = first.rooms.findIndex(({ deadEnd }) => deadEnd);
const generate = (preset, seed) => undercroft.compile(undercroft.preset(preset)).generate({ seed });
const bar = (page) => page.getByRole('toolbar', { name: 'Edit the map' });
const editedDrafts = (page) => page.locator('.draft', { hasText: 'edited by hand' });

/** The dungeon in the address bar, which must be the one on the map. */
async function addressed(page) {
  const hash = await settled(page);
  await page.waitForURL((url) => undercroft.readLink(url).dungeon?.hash === hash);
  return undercroft.readLink(page.url()).dungeon;
}

async function startEditing(page) {
  await press(page, 'Edit');
  await bar(page).waitFor();
  return page;
}

/** Adds a room to the first one that has space for it. */
async function addRoom(page) {
  const before = await settled(page);
  while ((await settled(page)) === before) {
    await page.locator('#layout').press('n');
    await press(page, 'Add rooms');
    await press(page, 'Add a room');
  }
  return addressed(page);
}

async function editedPreset(preset = 'crypt') {
  const page = await startEditing(await visit(`#preset=${preset}&seed=1`));
  return [page, await addRoom(page)];
}

/** Where the editor draws cell 0, 0 on the page, and how large. */
function cameraOf(page) {
  return page.locator('.marks > svg > g').evaluate((world) => {
    const { a: scale, e: x, f: y } = world.getScreenCTM();
    return { x, y, scale };
  });
}

test('a dungeon that is edited with the mouse opens with the same hash in a clean profile', async () => {
  const page = await startEditing(await visit(`#${undercroft.toLink(first, ROOMY)}`));
  await press(page, 'Zoom out');
  await frames(page);
  const camera = await cameraOf(page);
  const [x, y] = first.rooms[LEAF].origin;
  const at = ([dx, dy]) => ({ x: camera.x + (x + dx + 2) * camera.scale, y: camera.y + (y + dy + 2) * camera.scale });
  const by = possibleMove(recipe, first, [LEAF]);
  await drag(page, at([0, 0]), at(by));
  const edited = await addressed(page);
  assert.deepEqual(edited.rooms[LEAF].boxes, shifted(first.rooms[LEAF].boxes, by));
  assert.equal(await page.locator('#inspector h2').textContent(), first.rooms[LEAF].node);
  const url = page.url();

  await page.keyboard.press('Control+z');
  assert.equal((await addressed(page)).hash, first.hash);
  assert.equal(await editedDrafts(page).count(), 0);
  await press(page, 'Redo');
  await shows(page, edited);
  await frames(page);
  assert.deepEqual(await cameraOf(page), camera);

  const clean = await visit(url);
  assert.equal(await settled(clean), edited.hash);
  assert.equal((await addRoom(await startEditing(clean))).rooms.length, first.rooms.length + 1);
});

test('a door stays selected through its edits and their Undo', async () => {
  const page = await startEditing(await visit(`#${undercroft.toLink(first, ROOMY)}`));
  for (const key of 'nd') await page.keyboard.press(key);
  await press(page, 'Locked door');
  assert.equal(await page.locator('#inspector h2').textContent(), 'Locked door');
  await press(page, 'Undo');
  assert.equal(await page.locator('#inspector h2').textContent(), 'Open door');
  await bar(page).getByRole('button', { name: 'Open door', pressed: true }).waitFor();
});

test('edits survive a reload, in the address, a draft and a saved config', async () => {
  const [page] = await editedPreset();
  await page.reload();
  await bar(page).waitFor();
  const edited = await addRoom(page);
  assert.equal(edited.rooms.length, generate('crypt', 1).rooms.length + 2);
  assert.equal(await editedDrafts(page).count(), 1);
  const file = await savedFile(page);

  await page.locator('.gallery').getByText('cave').click();
  await shows(page, generate('cave', 1));
  await page.reload();
  await editedDrafts(page).click();
  await shows(page, edited);

  const other = await visit();
  assert.equal(await openFile(other, 'mine.config.json', file), edited.hash);
});

test('another seed or config sets the edited dungeon aside, says so, and Undo brings it back', async () => {
  const [page, edited] = await editedPreset();
  const type = async () => {
    await openTab(page, 'Config');
    await page.getByLabel('Config text').press('Control+End');
    await page.keyboard.insertText(' ');
  };
  for (const act of [() => press(page, 'Next seed'), type]) {
    await act();
    assert.equal((await addressed(page)).edited, undefined);
    await page.locator('#toast', { hasText: 'edited by hand is kept under Drafts' }).waitFor();
    await press(page, 'Undo');
    assert.equal((await addressed(page)).hash, edited.hash);
  }
  await type();
  await press(page, 'Reopen');
  await shows(page, edited);
  await openTab(page, 'Explore');
  await addRoom(page);
  assert.equal(await editedDrafts(page).count(), 1);
});

test('Back leaves an edited dungeon among the drafts, and Forward returns to it', async () => {
  const page = await startEditing(await visit());
  await press(page, 'Next seed');
  await addressed(page);
  const edited = await addRoom(page);
  await page.goBack();
  await shows(page, generate('crypt', 1));
  const other = await addRoom(page);
  assert.equal(await editedDrafts(page).count(), 2);
  await page.goForward();
  await shows(page, edited);
  await page.goBack();
  await shows(page, other);
});

test('overlays, Player’s view, Export and Play work on an edited dungeon', async () => {
  const [page, edited] = await editedPreset();
  const plain = await pixels(page);
  await page.getByLabel('Overlay').selectOption('mainPath');
  assert.notEqual(await pixels(page), plain);
  await press(page, 'Player’s view');
  await bar(page).waitFor({ state: 'detached' });
  assert.ok(undercroft.readLink(page.url()).player);
  await press(page, 'Player’s view');

  await press(page, 'Export');
  await page.getByRole('dialog').getByText('JSON', { exact: true }).click();
  const [file] = await downloads(page, () => page.getByRole('dialog').locator('.primary').click());
  assert.equal(JSON.parse(file.data).hash, edited.hash);
  await press(page, 'Close');

  await openTab(page, 'Play');
  await page.locator('#play-layer > *').first().waitFor({ state: 'attached' });
  assert.equal(await bar(page).count(), 0);
  await openTab(page, 'Explore');
  assert.equal((await addRoom(page)).rooms.length, edited.rooms.length + 1);
});

test('any room of a generated dungeon is kept while the rest is re-rolled', async () => {
  const page = await visit('#preset=catacombs&seed=1');
  const before = generate('catacombs', 1);
  for (const key of 'nnn') await page.locator('#layout').press(key);
  await press(page, 'Pin');
  await press(page, 'Re-roll the rest');
  const after = await addressed(page);
  assert.notEqual(after.hash, before.hash);
  assert.deepEqual(after.rooms.find(({ uid }) => uid === before.rooms[2].uid).boxes, before.rooms[2].boxes);
  await page.reload();
  await page.getByRole('button', { name: 'Unpin 1 room' }).waitFor();
  await press(page, 'Next seed');
  await shows(page, generate('catacombs', 2));
  assert.equal(await page.getByRole('button', { name: /^Unpin/ }).count(), 0);
});

test('a dungeon file is edited with its preset, with the config that was open, or as a design', async () => {
  const page = await visit();
  await openFile(page, 'cave.json', generate('cave', 3));
  await startEditing(page);
  await addRoom(page);
  assert.equal(undercroft.readLink(page.url()).preset, 'cave');

  await openFile(page, 'roomy.config.json', ROOMY);
  await openFile(page, 'roomy.json', recipe.generate({ seed: 5 }));
  await addRoom(page);
  assert.deepEqual(undercroft.readLink(page.url()).config, ROOMY);

  const other = await visit();
  await openFile(other, 'roomy.json', first);
  await press(other, 'Edit');
  await other.locator('#toast', { hasText: 'needs this dungeon’s config' }).getByRole('button').click();
  await bar(other).waitFor();
  assert.deepEqual((await addressed(other)).rooms[LEAF].origin, first.rooms[LEAF].origin);
});

test('Make this a design keeps the layout, and gives its graph to the graph editor', async () => {
  const [page, edited] = await editedPreset('catacombs');
  await press(page, 'Make this a design');
  await page.waitForURL((url) => undercroft.readLink(url).config.generator === 'topology');
  const boxes = ({ rooms }) => rooms.map((room) => room.boxes);
  assert.deepEqual(boxes(await addressed(page)), boxes(edited));
  await openTab(page, 'Graph');
  await page
    .locator('[data-node]')
    .nth(edited.rooms.length - 1)
    .waitFor();
  await press(page, 'Undo');
  await shows(page, edited);
});

test('pressing Edit keeps the zoom', async () => {
  const page = await startEditing(await visit());
  await press(page, 'Zoom in');
  await frames(page);
  const camera = await cameraOf(page);
  await press(page, 'Edit');
  await frames(await startEditing(page));
  assert.deepEqual(await cameraOf(page), camera);
});

test('on a phone the tools fit in one row above the map, and an edit leaves the map where it is', async () => {
  const page = await startEditing(await visit('#preset=crypt&seed=1', PHONE));
  const canvas = await page.locator('#layout').boundingBox();
  await addRoom(page);
  const { x, y, width, height } = await bar(page).boundingBox();
  const lenses = await page.locator('#lenses').boundingBox();
  assert.ok(y >= lenses.y + lenses.height && y + height <= canvas.y);
  assert.ok(x + width <= PHONE.viewport.width && height < 60);
  assert.deepEqual(await page.locator('#layout').boundingBox(), canvas);
});

test('the heading tells the title and the story, and the inspector a room’s title and note', async () => {
  const dungeon = structuredClone(first);
  Object.assign(dungeon, { title: 'The <i>Deep</i>', story: 'Nobody came back.' });
  Object.assign(dungeon.rooms[0], { title: 'Cold Porch', note: 'It drips.' });
  const page = await visit();
  await openFile(page, 'told.json', dungeon);
  assert.equal(await page.locator('#title h1').textContent(), dungeon.title);
  assert.match(await page.locator('#title').textContent(), /Roomy.*Nobody came back/);
  await page.locator('#layout').press('n');
  assert.match(await page.locator('#inspector').textContent(), /^Cold PorchIt drips\./);
  await press(page, 'Player’s view');
  assert.doesNotMatch(await page.locator('#title').textContent(), /Nobody/);
});

test('a stored draft of an edited dungeon opens that dungeon, which can be edited further', async () => {
  const stored = JSON.parse(readFileSync(new URL('../fixtures/drafts/format-2.json', import.meta.url), 'utf8'));
  const [{ layout }] = Object.values(stored).map((json) => JSON.parse(json));
  const { dungeon } = undercroft.readLink(layout.link);
  const page = await visit('#preset=keep&seed=1');
  await page.evaluate((items) => Object.assign(localStorage, items), stored);
  await page.reload();
  await editedDrafts(page).click();
  await shows(page, dungeon);
  assert.equal((await addRoom(await startEditing(page))).rooms.length, dungeon.rooms.length + 1);
});
