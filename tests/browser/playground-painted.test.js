// Painted rooms in the playground: importing them, their art on the shelf and the map, drafts, links and exports.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { basename, join, posix } from 'node:path';
import { test } from 'node:test';
import { decode, encode } from 'fast-png';
import { strFromU8, unzipSync } from 'fflate';
import { parseConfig } from '../../web/config/parse.js';
import { root } from '../support/browser.js';
import { downloads, openTab, PHONE, pixels, press, savedConfig, settled } from '../support/playground.js';
import { usePlayground } from '../support/playground.js';

const visit = usePlayground();

const starter = async (path) => ({ name: basename(path), buffer: await readFile(join(root, 'starter', path)) });
const [cell, hall, tileset, image] = await Promise.all(
  ['rooms/cell.tmx', 'rooms/hall.tmx', 'tiles.tsj', 'tiles.png'].map(starter),
);
const changed = (file, from, to) => ({ ...file, buffer: Buffer.from(String(file.buffer).replace(from, to)) });

const MAGENTA = [255, 0, 255, 255];
const { width, height } = decode(image.buffer);
const data = Uint8Array.from({ length: width * height * 4 }, (_, index) => MAGENTA[index % 4]);
const magenta = { name: image.name, buffer: Buffer.from(encode({ width, height, data })) };

async function choose(page, files, button = 'Open') {
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), press(page, button)]);
  await picker.setFiles(files.map((file) => ({ mimeType: 'application/octet-stream', ...file })));
  await page.waitForFunction((input) => input.value === '', picker.element());
  return settled(page);
}

function drop(page, files) {
  const plain = files.map(({ name, buffer }) => [name, [...buffer]]);
  return page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of files) dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, plain);
}

function magentaShare(png) {
  const { data, channels } = decode(png);
  let count = 0;
  for (let i = 0; i < data.length; i += channels) count += data[i] === 255 && data[i + 1] === 0 && data[i + 2] === 255;
  return (count * channels) / data.length;
}

const bytesOf = (url) => Buffer.from(url.split(',')[1], 'base64');

async function mapIsMagenta(page) {
  await settled(page);
  await page.locator('#stage[data-art="shown"]').waitFor();
  return magentaShare(bytesOf(await pixels(page))) > 0.02;
}

async function exported(page, format) {
  await press(page, 'Export');
  await page.getByRole('dialog').getByText(format, { exact: true }).click();
  const [file] = await downloads(page, () => press(page, 'Download'));
  await press(page, 'Close');
  return file;
}

test('dropped rooms show in their own tiles, are updated, and outlast Undo and a reload', async () => {
  const page = await visit();
  await drop(page, [cell, hall, tileset, image]);
  await page.locator('.shelf .plan-art').nth(1).waitFor();
  assert.equal(await mapIsMagenta(page), false);
  await openTab(page, 'Graph');
  await page.locator('[data-node="room"] .board-room').click();
  await press(page, 'Add room');
  const hash = await settled(page);

  assert.equal(await choose(page, [magenta]), hash);
  assert.ok(await mapIsMagenta(page));
  await press(page, 'Undo');
  assert.equal(await mapIsMagenta(page), false);
  await press(page, 'Redo');
  await press(page, 'Tiles');
  assert.equal(magentaShare(bytesOf(await pixels(page))), 0);
  await page.reload();
  assert.ok(await mapIsMagenta(page));

  await openTab(page, 'Rooms');
  assert.ok(magentaShare(bytesOf(await page.locator('.easel .plan-art').getAttribute('href'))) > 0.9);
  await choose(
    page,
    [changed(cell, '"mirror" type="bool" value="true"', '"mirror" type="bool" value="false"')],
    'Import',
  );
  const { templates, topology } = parseConfig(await savedConfig(page));
  assert.deepEqual([Object.keys(templates), Boolean(templates.cell.mirror)], [['cell', 'hall'], false]);
  assert.equal(topology.standard[0].nodes.length, 4);

  await openTab(page, 'Explore');
  await press(page, 'crypt');
  await page.locator('#stage:not([data-art])').waitFor();
  await page.reload();
  await page.locator('.draft').click();
  assert.ok(await mapIsMagenta(page));
});

test('a fault names its file and changes nothing, and a missing file can follow', async () => {
  const page = await visit(undefined, PHONE);
  const before = await settled(page);
  const problem = page.locator('#problem');
  assert.equal(await choose(page, [cell, tileset]), before);
  assert.match(await problem.textContent(), /Nothing was imported.*tiles\.png.*missing/);
  const hash = await choose(page, [image]);
  assert.notEqual(hash, before);
  assert.ok(await problem.isHidden());

  const config = await savedConfig(page);
  for (const [file, message] of [
    [changed(hall, 'orthogonal', 'isometric'), /hall\.tmx.*isometric/],
    [{ name: 'tiles.png', buffer: Buffer.from('text') }, /tiles\.png.*not an image/],
  ]) {
    assert.equal(await choose(page, [file]), hash);
    assert.match(await problem.textContent(), message);
    assert.equal(await savedConfig(page), config);
  }
  await choose(page, [magenta]);
  assert.ok(await mapIsMagenta(page));
});

test('a share link says that it leaves the images out, and its visitor can add them', async () => {
  const page = await visit();
  await press(page, 'painted');
  await page.locator('#stage[data-art="shown"]').waitFor();
  await press(page, 'Share');
  await page.getByText('leaves out your tileset’s images').waitFor();
  const visitor = await visit(await page.getByLabel('Link', { exact: true }).inputValue());
  await visitor.getByText(/images are not here \(tiles\.png\)/).waitFor();
  assert.equal(await choose(visitor, [magenta], 'Add the images'), await settled(page));
  assert.ok(await mapIsMagenta(visitor));
  assert.ok(await visitor.locator('#art-note').isHidden());

  await openTab(visitor, 'Graph');
  await press(visitor, 'Draw a graph of these rooms');
  assert.ok(await mapIsMagenta(visitor));
  assert.match(await visitor.locator('#title').textContent(), /3 rooms/);
});

test('exports are in the rooms’ own tiles, and bring their images', async () => {
  const page = await visit();
  await choose(page, [cell, hall, tileset, magenta]);
  assert.ok(await mapIsMagenta(page));
  assert.ok(magentaShare((await exported(page, 'PNG')).data) > 0.1);
  for (const [format, ending, reference] of [
    ['Tiled', '.tmj', /"image":\s*"([^"]+)"/g],
    ['Tiled TMX', '.tmx', /<image [^>]*source="([^"]+)"/g],
    ['LDtk', '.ldtk', /"relPath":\s*"([^"]+)"/g],
  ]) {
    const files = unzipSync((await exported(page, format)).data);
    const map = Object.keys(files).find((name) => name.endsWith(ending));
    const paths = [...strFromU8(files[map]).matchAll(reference)].map(([, path]) => posix.join(map, '..', path));
    assert.ok(paths.length > 0, format);
    assert.ok(paths.every((path) => files[path]) && paths.some((path) => magentaShare(files[path]) > 0), format);
  }
});

test('a config without art fetches none of this', async () => {
  const page = await visit();
  await openTab(page, 'Rooms');
  await page.locator('.easel').waitFor();
  assert.deepEqual(await page.evaluate(() => indexedDB.databases()), []);
  const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  assert.deepEqual(
    fetched.filter((name) => /paint\.wasm|starter|\/import-/.test(name)),
    [],
  );
});
