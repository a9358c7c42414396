// The controls that say where things go: sides, door types and uses, limits, the frame, its mask, and pins.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { parseConfig } from '../../web/config/parse.js';
import { DESKTOP, openFile, openTab, PHONE, press, savedConfig, settled } from '../support/playground.js';
import { moreSettings, usePlayground } from '../support/playground.js';

const visit = usePlayground();
const undercroft = await load();

const CONFIG = {
  generator: 'topology',
  templates: { room: { size: [5, 5] }, vault: { size: [4, 4], doors: { type: 'hatch' } } },
  pools: { Room: ['room', 'vault'] },
  layout: { corridors: { max: 4, bends: 1 } },
  topology: {
    standard: [
      {
        name: 'cellars',
        nodes: [
          { id: 'hall', role: 'start', slot: 'Room' },
          { id: 'lair', role: 'terminal', slot: 'Room' },
        ],
        edges: [['hall', 'lair']],
      },
    ],
  },
};
const framed = (frame) => ({ ...CONFIG, layout: { ...CONFIG.layout, frame } });

async function open(config, settings = DESKTOP) {
  const page = await visit(undefined, settings);
  await openFile(page, 'cellars.json', config);
  await moreSettings(page);
  return page;
}

const control = (page, label) => page.getByLabel(label, { exact: true });
const configOf = async (page) => structuredClone(parseConfig(await savedConfig(page)));

async function type(page, label, text) {
  await control(page, label).fill(text);
  await page.keyboard.press('Enter');
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
}

async function dungeonOf(page) {
  const hash = await settled(page);
  const read = () => undercroft.readLink(page.url()).dungeon;
  if (read().hash !== hash) await page.waitForURL(() => read().hash === hash);
  return read();
}

/** Where a cell's middle is in the window. */
function pointOf(page, x, y) {
  return page.locator('#mask svg').evaluate(
    (sheet, [x, y]) => {
      const point = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(sheet.getScreenCTM());
      return [point.x, point.y];
    },
    [x, y],
  );
}

async function drag(page, from, to) {
  await page.mouse.move(...(await pointOf(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await pointOf(page, ...to)));
  await page.mouse.up();
  await settled(page);
}

const isHatched = (page, x, y) =>
  page.locator('.mask-empty').evaluate((path, [x, y]) => path.isPointInFill(new DOMPoint(x + 0.5, y + 0.5)), [x, y]);

test('an edge takes sides and a door type, which the board marks and the dungeon keeps', async () => {
  const page = await open(CONFIG);
  await openTab(page, 'Graph');
  await page.locator('.board-door').click();
  await control(page, 'west').check();
  await control(page, 'Door type').selectOption('hatch');
  assert.equal(await page.locator('.board-tag').textContent(), 'west · hatch');
  const [door] = (await dungeonOf(page)).links[0].doors;
  assert.deepEqual([door.side, door.type], ['west', 'hatch']);

  await control(page, 'north').check();
  await press(page, 'Turn round');
  assert.equal(await page.locator('.board-tag').textContent(), 'E/S · hatch');
  const edges = async () => (await configOf(page)).topology.standard[0].edges;
  assert.deepEqual(await edges(), [{ from: 'lair', to: 'hall', side: ['east', 'south'], doorType: 'hatch' }]);
  for (const side of ['east', 'south']) await control(page, side).uncheck();
  await control(page, 'Door type').selectOption('');
  assert.deepEqual(await edges(), [['lair', 'hall']]);
  await press(page, 'Undo');
  assert.equal(await page.locator('.board-tag').textContent(), 'hatch');
});

test('a template takes a limit, several widths, and doors that lead one way', async () => {
  const page = await open(CONFIG);
  await openTab(page, 'Rooms');
  const room = async () => (await configOf(page)).templates.room;
  await type(page, 'Most uses', '1');
  await type(page, 'Door width', '1, 3');
  await control(page, 'Doors lead').selectOption('out');
  assert.deepEqual(await room(), { size: [5, 5], max: 1, doors: { width: [1, 3], use: 'out' } });
  await type(page, 'Door width', 'wide');
  await type(page, 'Door width', '2');
  assert.equal((await room()).doors.width, 2);

  await press(page, 'Door');
  await control(page, 'Leads').selectOption('in');
  await page.locator('.easel').press('Shift+ArrowUp');
  assert.deepEqual((await room()).doors, [{ at: [0, 0], side: 'north', use: 'in' }]);
  assert.ok(await page.locator('.easel .plan-uses').getAttribute('d'));
  await control(page, 'Use of the north door at 0, 0').selectOption('both');
  await type(page, 'Type of the north door at 0, 0', 'hatch');
  assert.deepEqual((await room()).doors, [{ at: [0, 0], side: 'north', type: 'hatch' }]);
});

test('markers keep their places in a room whose largest size changes', async () => {
  const markers = [
    { name: 'boss', at: [6, 3] },
    { name: 'hoard', at: [12, 6] },
  ];
  const page = await open({ ...CONFIG, templates: { ...CONFIG.templates, room: { size: [[5, 13], 7], markers } } });
  await openTab(page, 'Rooms');
  const places = async () => (await configOf(page)).templates.room.markers.map(({ at }) => String(at));
  await type(page, 'Least width', '6');
  assert.deepEqual(await places(), ['6,3', '12,6']);
  await type(page, 'Most width', '7');
  await type(page, 'Most height', '5');
  assert.deepEqual(await places(), ['3,2', '6,4']);
  assert.ok(await page.locator('#problem').isHidden());
  await type(page, 'Least width', '11');
  assert.deepEqual(await places(), ['5,2', '10,4']);
  await press(page, 'Undo');
  assert.deepEqual(await places(), ['3,2', '6,4']);
});

test('the settings give a frame, a clearance and an entrance, and a mask follows its frame', async () => {
  const page = await open(CONFIG);
  await control(page, 'Entrance').selectOption('south');
  await control(page, 'Clearance').fill('2');
  await control(page, 'Keep within a frame').check();
  for (const [label, value] of Object.entries({ Left: 100, Top: 50, Width: 16, Height: 14 }))
    await type(page, label, String(value));
  const { entrance, rooms } = await dungeonOf(page);
  assert.equal(entrance.side, 'south');
  assert.ok(rooms.every(({ origin: [x, y] }) => x >= 100 && y >= 50));
  assert.equal(await page.locator('.mask-frame').getAttribute('d'), 'M100 50h16v14h-16z');

  await press(page, 'Paint the mask');
  await drag(page, [115, 50], [115, 50]);
  await type(page, 'Width', '15');
  await type(page, 'Height', '15');
  const { mask, clearance } = (await configOf(page)).layout;
  assert.deepEqual(mask, [...Array(2).fill(`${'#'.repeat(14)}.`), ...Array(13).fill('#'.repeat(15))]);
  assert.equal(clearance, 2);
  await control(page, 'Keep within a frame').uncheck();
  await page.locator('#mask-bar').waitFor({ state: 'hidden' });
  assert.deepEqual(Object.keys((await configOf(page)).layout), ['corridors', 'entrance', 'clearance']);
});

test('the mask is painted on a map that holds still, through errors, Undo and a reload', async () => {
  const page = await open(framed([0, 0, 0, 24, 12, 1]));
  await press(page, 'Paint the mask');
  await control(page, 'Brush size').selectOption('15');
  const corner = await pointOf(page, 0, 0);
  await drag(page, [3, 1], [3, 10]);
  assert.ok((await dungeonOf(page)).rooms.every(({ origin: [x] }) => x > 10));

  await drag(page, [14, 1], [14, 10]);
  await page.locator('#mask-bar .danger').waitFor();
  assert.ok(await isHatched(page, 21, 5));
  assert.deepEqual(await pointOf(page, 0, 0), corner);
  await press(page, 'Undo');
  assert.equal(await isHatched(page, 21, 5), false);
  await press(page, 'Redo');
  await settled(page);
  await page.reload();
  await page.locator('#problem').waitFor();
  assert.ok(await isHatched(page, 21, 5));

  await moreSettings(page);
  await press(page, 'Paint the mask');
  await press(page, 'Eraser');
  await control(page, 'Brush size').selectOption('15');
  await drag(page, [3, 1], [3, 10]);
  assert.ok((await dungeonOf(page)).rooms.every(({ origin: [x] }) => x < 10));
  await press(page, 'Done');
  await press(page, 'Player’s view');
  assert.ok(await page.locator('#mask').isHidden());
});

test('each level is painted by keyboard', async () => {
  const page = await open(framed([0, 0, 0, 12, 6, 2]));
  await press(page, 'Paint the mask');
  await control(page, 'Brush size').selectOption('1');
  const keys = async (...all) => {
    for (const key of all) await page.locator('#mask').press(key);
  };
  await keys('Space');
  await control(page, 'All levels').uncheck();
  await keys('PageUp', 'ArrowRight', 'Shift+ArrowRight');
  await settled(page);
  assert.equal(await control(page, 'Level of the mask').inputValue(), '1');
  await keys('Escape');
  const { mask } = (await configOf(page)).layout;
  assert.deepEqual([mask[0][0], mask[1][0]], ['.###########', '...#########']);
  await press(page, 'Paint the mask');
  await control(page, 'All levels').check();
  await press(page, 'Clear');
  assert.equal((await configOf(page)).layout.mask, undefined);
});

test('a finger paints the mask on a phone', async () => {
  const page = await open(framed([0, 0, 0, 24, 12, 1]), PHONE);
  await press(page, 'Paint the mask');
  await page.locator('#mask-bar').waitFor();
  await page.touchscreen.tap(...(await pointOf(page, 5, 5)));
  assert.ok(await isHatched(page, 5, 5));
  await press(page, 'Pan');
  await page.touchscreen.tap(...(await pointOf(page, 15, 5)));
  assert.equal(await isHatched(page, 15, 5), false);
});

for (const generator of ['cyclic', 'growth', 'sections']) {
  test(`the start of a ${generator} dungeon is pinned, wholly or in part`, async () => {
    const preset = undercroft.presets.find((name) => undercroft.preset(name).generator === generator);
    const page = await visit(`#preset=${preset}&seed=1`);
    const startOf = ({ rooms, start }) => rooms[start];
    const before = await dungeonOf(page);
    do await page.locator('#layout').press('n');
    while (!(await page.locator('#inspector .chip', { hasText: /^Start$/ }).count()));
    await press(page, 'Pin');
    await control(page, 'The pin holds').selectOption('place');
    await press(page, 'Undo');
    assert.equal(await control(page, 'The pin holds').inputValue(), 'all');
    await press(page, 'Next seed');
    const after = await dungeonOf(page);
    assert.notEqual(after.hash, before.hash);
    assert.deepEqual(startOf(after).boxes, startOf(before).boxes);
    await page.reload();
    await press(page, 'Unpin 1 room');
  });
}
