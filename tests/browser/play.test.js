import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { Adventure } from '../../web/play/adventure.js';
import { graphConfig, landmarkConfig } from '../support/play.js';
import { DESKTOP, PHONE, openFile, openTab, pixels, press, settled, usePlayground } from '../support/playground.js';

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
  await page.getByRole('heading', { name: `${dungeon.title} · ${dungeon.rooms[dungeon.start].title}` }).waitFor();
  const fogged = [await pixels(page), await pixels(page, 'graph')];
  // A twin of the page's hero knows the way. Only key presses reach the page.
  const twin = new Adventure(undercroft, undercroft.play(dungeon), { say() {}, pop() {} });
  async function follow(plan, done) {
    while (!done()) {
      const [side] = twin.hero.foes.length ? twin.routeToTarget() : plan();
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
    () => twin.routeToTarget(),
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
  for (let again = 0; again < 3; again++) await page.keyboard.press('Space');
  await page.keyboard.press('Escape');
  await offers('Descend');
  await page.keyboard.press('Space');
  await press(page, 'Descend for good');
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

/** Large rooms in a row: the start, a den of foes, and the exit. */
function denDungeon() {
  const edges = [
    ['in', 'den'],
    ['den', 'out'],
  ];
  const more = { templates: { hall: { size: [30, 30] } }, encounters: { default: 'rats' } };
  return undercroft.compile(graphConfig(['in', 'den', 'out'], edges, more)).generate({ seed: 1 });
}

test('after a door button is clicked, Space fights', async () => {
  const page = await startPlaying(denDungeon());
  await page.locator('.play-door').click();
  await inRoom(page, 1);
  for (let turn = 0; turn < 60 && (await status(page)).foes !== '0'; turn++) await page.keyboard.press('Space');
  const { room, foes } = await status(page);
  assert.deepEqual([room, foes], ['1', '0']);
});

test('a slow click counts while the hero walks, and a double click on Start over loses nothing', async () => {
  const page = await startPlaying(denDungeon());
  const start = (await status(page)).cell;
  const { x, y } = await page.getByRole('button', { name: 'Start over' }).boundingBox();
  await page.keyboard.press('1');
  await page.mouse.click(x + 9, y + 9, { delay: 200 });
  await page.getByRole('alertdialog').waitFor();
  await press(page, 'Keep playing');
  await page.getByRole('button', { name: 'Start over' }).dblclick();
  assert.notEqual((await status(page)).cell, start);
  await press(page, 'Throw it away');
  assert.equal((await status(page)).cell, start);
});

test('a second tab follows the first, and never writes over it', async () => {
  const first = await visit();
  await openTab(first, 'Play');
  const second = await first.context().newPage();
  // A tab that the browser has put to sleep hears of no changes.
  await second.addInitScript(() => addEventListener('storage', (event) => event.stopImmediatePropagation()));
  await second.goto(first.url());
  await openTab(second, 'Play');
  const { room } = await status(second);
  await first.keyboard.press('1');
  await first.locator(`.play-status:not([data-room="${room}"])`).waitFor();
  await first.reload();
  const reached = await status(first);
  await press(second, 'Search');
  assert.deepEqual(await status(second), reached);
  await first.reload();
  assert.deepEqual(await status(first), reached);
});

test('travelling away from a half-played dungeon asks first', async () => {
  const page = await visit();
  await openTab(page, 'Play');
  await press(page, 'Campaign');
  await page.getByRole('button', { name: 'Old Crypt' }).click();
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowUp');
  const reached = await status(page);
  await press(page, 'World map');
  await page.getByRole('button', { name: 'Glades' }).dblclick();
  await press(page, 'Keep playing');
  await press(page, 'Back to the dungeon');
  assert.deepEqual(await status(page), reached);
  await press(page, 'World map');
  await page.getByRole('button', { name: 'Glades' }).click();
  await press(page, 'Travel on');
  await page.locator('#panel-play').getByText(undercroft.preset('forest').name, { exact: true }).waitFor();
});

test('no two nodes of the world map overlap, and they show their modifiers', async () => {
  const page = await visit();
  await openTab(page, 'Play');
  await press(page, 'Campaign');
  for (const width of [1360, 1000, 768, 390]) {
    await page.setViewportSize({ ...DESKTOP.viewport, width });
    const boxes = await page
      .locator('.play-node')
      .evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));
    const apart = (a, b) => a.right <= b.left + 0.5 || a.bottom <= b.top + 0.5;
    for (const a of boxes)
      assert.ok(
        boxes.every((b) => a === b || apart(a, b) || apart(b, a)),
        `at ${width} px`,
      );
  }
  const campaign = undercroft.campaign();
  const rolled = ['crypt', 'glades'].map((id) =>
    campaign
      .area(id)
      .modifiers.map(({ name }) => name)
      .join(', '),
  );
  assert.ok(rolled.some(Boolean));
  assert.deepEqual(await page.locator('.play-node i').allTextContents(), rolled.filter(Boolean));
});

test('a reload shows none of the map while the game is being fetched', async () => {
  const page = await visit();
  await openTab(page, 'Play');
  await page.locator('.play-status').waitFor();
  await page.route('**/*.js', async (route) => {
    const response = await route.fetch();
    if (!(await response.text()).includes('play-hud')) await route.fulfill({ response });
  });
  await page.reload({ waitUntil: 'commit' });
  await settled(page);
  for (const id of ['layout', 'graph']) {
    await pixels(page, id);
    const colours = await page.locator(`#${id}`).evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    assert.equal(colours, 1);
  }
});

test('progress as 0.1.0 stored it is resumed, although its dungeon has gained a field', async () => {
  const dungeon = denDungeon();
  const run = undercroft.play(dungeon);
  run.enter(0);
  run.clear(0);
  run.give('gold', { count: 12 });
  const [x, y, z] = dungeon.rooms[0].boxes[0];
  const at = [x + 2, y + 2, z];
  const hero = { hash: dungeon.hash, at, hearts: 3, steps: 9, falls: 0, seen: [0], trail: [at], looted: [], foes: [] };
  const page = await visit();
  await page.evaluate(
    (text) =>
      Object.assign(localStorage, { 'undercroft.play.runs': 'run.old', 'undercroft.play.run.old': text }) && null,
    JSON.stringify({ save: run.save(), hero }),
  );
  await openFile(page, 'dungeon.json', { ...dungeon, tag: 'Domain.Later' });
  await openTab(page, 'Play');
  assert.equal((await status(page)).cell, String(at));
  assert.match(await page.locator('.play-status').textContent(), /12 gold/);
});

test('progress is found after dungeons gain a field, and is forgotten only after a question', async () => {
  const dungeon = denDungeon();
  const page = await startPlaying(dungeon);
  const storedRuns = () => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('.run.')).length);
  await page.evaluate(() => {
    const names = Array.from({ length: 12 }, (_, index) => `run.${index}`);
    for (const name of names) localStorage[`undercroft.play.${name}`] = 'x'.repeat(220_000);
    localStorage['undercroft.play.runs'] = names.join(' ');
  });
  await page.keyboard.press('ArrowLeft');
  const reached = await status(page);
  await openTab(page, 'Explore');
  await openFile(page, 'later.json', {
    ...dungeon,
    later: 1,
    rooms: dungeon.rooms.map((one) => ({ ...one, later: 1 })),
  });
  await openTab(page, 'Play');
  assert.deepEqual(await status(page), reached);
  assert.equal(await storedRuns(), 13);

  await openFile(page, 'renamed.json', { ...dungeon, name: 'Another' });
  await page.getByText('Forget the 7 dungeons').waitFor();
  assert.notDeepEqual(await status(page), reached);
  await press(page, 'Forget');
  await openFile(page, 'dungeon.json', dungeon);
  await page.locator(`.play-status[data-cell="${reached.cell}"]`).waitFor();
  assert.equal(await storedRuns(), 7);
});

test('on a phone, the foes of a large room are all in sight', async () => {
  const page = await startPlaying(denDungeon(), PHONE);
  await page.locator('.play-door').tap();
  await inRoom(page, 1);
  await pixels(page);
  // Each foe is one patch of its colour.
  const patches = await page.locator('.play-overlay').evaluate((canvas) => {
    const { width, height } = canvas;
    const colours = new Uint32Array(canvas.getContext('2d').getImageData(0, 0, width, height).data.buffer);
    const left = new Set([...colours.keys()].filter((at) => colours[at] === 0xff2e37b8));
    let count = 0;
    for (const first of left) {
      const patch = [first];
      left.delete(first);
      for (const at of patch)
        patch.push(...[at - 1, at + 1, at - width, at + width].filter((next) => left.delete(next)));
      count += patch.length > 20;
    }
    return count;
  });
  assert.equal(patches, 3);
});
