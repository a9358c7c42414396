import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { Adventure } from '../../web/play/adventure.js';
import { landmarkConfig } from '../support/play.js';
import { PHONE, openFile, openTab, pixels, press, settled, usePlayground } from '../support/playground.js';

const undercroft = await load();
const visit = usePlayground();
const KEYS = {
  north: 'ArrowUp',
  east: 'ArrowRight',
  south: 'ArrowDown',
  west: 'ArrowLeft',
  up: 'PageUp',
  down: 'PageDown',
};

const status = (page) => page.locator('.play-status').evaluate(({ dataset }) => ({ ...dataset }));
const inRoom = (page, room) => page.locator(`.play-status[data-room="${room}"]`).waitFor();

async function startPlaying(dungeon, settings) {
  const page = await visit('', settings);
  await openFile(page, 'dungeon.json', dungeon);
  await openTab(page, 'Play');
  await inRoom(page, dungeon.start);
  return page;
}

/** A keep with a short main path that goes through a lock. */
function lockedDungeon() {
  const recipe = undercroft.compile(undercroft.preset('keep'));
  return Array.from({ length: 40 }, (_, seed) => recipe.generate({ seed }))
    .filter(({ walkthrough }) => walkthrough.some((event) => 'opened' in event))
    .reduce((best, dungeon) => (dungeon.mainPath.length < best.mainPath.length ? dungeon : best));
}

test('a locked dungeon is played to its end with the arrow keys, across a reload', async () => {
  const dungeon = lockedDungeon();
  const page = await startPlaying(dungeon, { viewport: { width: 1000, height: 560 } });
  const fogged = [await pixels(page), await pixels(page, 'graph')];
  // A twin of the page's hero knows the way. Only key presses reach the page.
  const twin = new Adventure(undercroft, undercroft.play(dungeon), { say() {}, pop() {} });
  async function follow(plan, done) {
    while (!done()) {
      const [side] = twin.hero.foes.length ? twin.routeToBusiness() : plan();
      twin.move(side);
      await page.keyboard.press(KEYS[side]);
    }
    assert.deepEqual(await status(page), { cell: String(twin.hero.at), room: String(twin.room), foes: '0' });
  }

  for (const [step, room] of dungeon.mainPath.entries()) {
    await follow(
      () => twin.routeToRoom(room),
      () => twin.room === room && !twin.hero.foes.length,
    );
    if (step !== dungeon.mainPath.length >> 1) continue;
    await page.reload();
    await inRoom(page, room);
    assert.equal((await status(page)).cell, String(twin.hero.at));
  }
  assert.equal(await page.locator('.play-status .key-badge').count(), twin.run.keys().length);
  assert.ok(twin.run.keys().length > 0);
  assert.equal(await page.locator('.play-victory').count(), 0);
  await follow(
    () => twin.routeToBusiness(),
    () => twin.run.isCleared(),
  );
  assert.match(
    await page.locator('.play-victory').textContent(),
    new RegExp(`Dungeon cleared${twin.hero.steps} steps`),
  );
  assert.notEqual(await pixels(page), fogged[0]);
  assert.notEqual(await pixels(page, 'graph'), fogged[1]);
});

test('a secret door leads to a landmark, whose dungeon ends the run', async () => {
  const config = landmarkConfig();
  config.topology.standard[0].edges[0] = { from: 'in', to: 'well', kind: 'hidden' };
  const page = await startPlaying(undercroft.compile(config).generate({ seed: 1 }));
  const offers = (name) => page.locator('[data-key="act"]', { hasText: name }).waitFor();
  async function goThroughDoorOne(room) {
    await page.keyboard.press('1');
    await inRoom(page, room);
    while ((await status(page)).foes !== '0') await page.keyboard.press('Space');
  }

  assert.equal(await page.locator('.play-door').count(), 1);
  await page.keyboard.press('f');
  assert.equal(await page.locator('.play-door').count(), 2);
  await goThroughDoorOne(1);
  if (await page.getByRole('button', { name: 'Go to the way down' }).count()) await page.keyboard.press('Space');
  await offers('Descend');
  await page.keyboard.press('Space');
  await page.getByRole('heading', { name: 'Below' }).waitFor();
  await goThroughDoorOne(1);
  await page.keyboard.press('Space');
  await page.locator('.play-victory').waitFor();
  assert.equal(await page.getByRole('button', { name: 'Keep exploring' }).count(), 0);
});

test('on a phone, a tap on the map walks there', async () => {
  const page = await startPlaying(lockedDungeon(), PHONE);
  const [x, y, z] = (await status(page)).cell.split(',').map(Number);
  const { width, height } = await page.locator('#layout').boundingBox();
  await page.locator('#layout').tap({ position: { x: width / 2 - 30, y: height / 2 } });
  await page.locator(`.play-status[data-cell="${[x - 1, y, z]}"]`).waitFor();
});

test('the campaign is entered from its map, and a reload resumes it', async () => {
  const page = await visit();
  await openTab(page, 'Play');
  await press(page, 'Campaign');
  assert.ok(await page.getByRole('button', { name: 'Black Keep' }).isDisabled());
  await page.getByRole('button', { name: 'Old Crypt' }).click();
  const next = await page.locator('.play-door[aria-disabled="false"]').first();
  const [room, key] = [await next.getAttribute('data-room'), await next.locator('kbd').textContent()];
  await page.keyboard.press(key);
  await inRoom(page, room);
  await page.reload();
  await inRoom(page, room);
  await press(page, 'World map');
  assert.match(await page.locator('.play-node[aria-current="location"]').textContent(), /Old Crypt/);
});

test('a stored game that is damaged is set aside, with a word of why', async () => {
  const page = await visit();
  await openTab(page, 'Play');
  await page.locator('.play-status').waitFor();
  await page.keyboard.press('f');
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes('.play.run.')));
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.includes('.play.run.'));
    localStorage[key] = localStorage[key].replace('locked', 'cleared');
  });
  await page.reload();
  await settled(page);
  assert.match(await page.locator('.play-log').textContent(), /could not be opened.*damaged/);
  assert.ok(await page.evaluate(() => localStorage['undercroft.play.unread.run']));
});
