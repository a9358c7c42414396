// The package's editor, through <undercroft-map editable>.
import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { load } from 'undercroft';
import { startBlankPages } from '../support/blank-page.js';
import { carry, drag, frames, possibleMove, ROOMY, shifted, touch } from '../support/editing.js';

/* global map, changes */

const undercroft = await load();
const recipe = undercroft.compile(ROOMY);
const first = recipe.generate({ seed: 1 });
const [PORCH, NAVE, AISLE, ALTAR, VESTRY] = ROOMY.topology.standard[0].nodes.map(({ id }) =>
  first.rooms.findIndex(({ node }) => node === id),
);
const PHONE = { viewport: { width: 390, height: 700 }, hasTouch: true };

let pages, page, problems;
before(async () => (pages = await startBlankPages()));
after(() => pages.close());
afterEach(async () => {
  await page.close();
  assert.deepEqual(problems, []);
});

/** The map fills the window, under a policy that forbids inline styles and markup from strings. */
async function embed(properties = { dungeon: first, config: ROOMY, editable: true }, settings = {}) {
  ({ page, problems } = await pages.open(settings));
  await page.evaluate(async (given) => {
    const content = "style-src 'none'; img-src data:; require-trusted-types-for 'script'";
    document.head.append(
      Object.assign(document.createElement('meta'), { httpEquiv: 'Content-Security-Policy', content }),
    );
    await import('undercroft/element');
    const element = Object.assign(document.createElement('undercroft-map'), given);
    Object.assign(element.style, { width: '100vw', height: '100vh' });
    Object.assign(globalThis, { map: document.body.appendChild(element), changes: [] });
    element.addEventListener('change', ({ detail }) => changes.push(detail));
  }, properties);
  if (!properties.editable) return;
  await page.getByRole('toolbar').waitFor();
  await page.evaluate(() => map.view.zoomBy(0.7));
}

const dungeon = () => page.evaluate(() => map.dungeon);
const drawn = () => page.evaluate(() => map.view.dungeon);
const camera = () => page.evaluate(() => map.view.camera);
const selection = () => page.evaluate(() => map.editor.rooms);
const locate = (target) => page.evaluate((each) => map.view.locate(each), target);
const press = (name) => page.getByRole('button', { name, exact: true }).click();
const said = () => page.getByRole('status').textContent();
const linkOf = ({ links }, a, b) => links.find((link) => [a, b].includes(link.a) && [a, b].includes(link.b));
const keys = async (...names) => {
  for (const name of names) await page.keyboard.press(name);
};

async function click(target) {
  const { x, y } = await locate(target);
  await page.mouse.click(x, y);
}

/** A room's middle, and where that is after a move. */
async function course(room, by) {
  const [from, { scale }] = [await locate({ room }), await camera()];
  return [from, { x: from.x + by[0] * scale, y: from.y + by[1] * scale }];
}

/** Steps through the rooms by keyboard, from the first. */
const stepTo = (room) => keys(...Array(room + 1).fill('n'));

test('a dragged room takes its corridors along, as one change that can be undone and redone', async () => {
  await embed();
  const by = possibleMove(recipe, first, [VESTRY]);
  const still = await camera();
  await carry(page, ...(await course(VESTRY, by)));
  await page.waitForFunction(() => map.view.dungeon.edited);
  const live = await drawn();
  assert.deepEqual(live.rooms[VESTRY].boxes, shifted(first.rooms[VESTRY].boxes, by));
  assert.notDeepEqual(linkOf(live, NAVE, VESTRY), linkOf(first, NAVE, VESTRY));
  assert.equal((await dungeon()).hash, first.hash);
  await page.mouse.up();

  const [change, ...more] = await page.evaluate(() => changes);
  assert.deepEqual([change.cause, change.edits, more], ['edit', [{ op: 'move', room: VESTRY, by }], []]);
  assert.equal(change.dungeon.hash, live.hash);
  assert.equal(recipe.edit(first, change.edits, { seed: change.seed }).hash, live.hash);
  assert.match(await said(), /^Moved <b>vestry<\/b> /);
  assert.equal(await page.locator('b').count(), 0);

  for (const [act, { hash }] of [
    [() => keys('Control+z'), first],
    [() => press('Redo'), live],
    [() => page.evaluate(() => map.undo()), first],
    [() => keys('Control+Shift+z'), live],
  ]) {
    await act();
    assert.deepEqual([(await dungeon()).hash, (await drawn()).hash], [hash, hash]);
  }
  assert.deepEqual(await camera(), still);
  assert.deepEqual(await selection(), [VESTRY]);
});

test('while the map is slow to draw, corridors follow as outlines until the pointer rests', async () => {
  await embed();
  const by = possibleMove(recipe, first, [VESTRY]);
  const [from, to] = await course(VESTRY, by);
  // The clock moves only while the map is drawn, and when it is told to.
  await page.evaluate(() => {
    const draw = map.view.draw.bind(map.view);
    globalThis.now = 0;
    performance.now = () => globalThis.now;
    map.view.draw = () => ((globalThis.now += 50), draw());
  });
  for (let i = 0; i < 2; i++) {
    await carry(page, from, to);
    await keys('Escape');
    await page.mouse.up();
  }
  const sketched = () => page.locator('.corridors .floor').getAttribute('d');
  await carry(page, from, to);
  const [outline, { hash }] = [await sketched(), await drawn()];
  assert.equal(hash, first.hash);
  await page.evaluate(() => (globalThis.now += 1000));
  await frames(page);
  const { corridor } = linkOf(await drawn(), NAVE, VESTRY);
  assert.notDeepEqual(corridor, linkOf(first, NAVE, VESTRY).corridor);
  assert.equal(outline, corridor.map(([x, y, , w, h]) => `M${x} ${y}h${w}v${h}h${-w}z`).join(''));
  assert.equal(await sketched(), '');
});

test('a fitted map holds still through an edit, and fits again when its size changes', async () => {
  await embed();
  await page.evaluate(() => map.view.fit());
  const fitted = await camera();
  assert.ok(await page.evaluate((from) => map.editor.apply([{ op: 'grow', from, count: 4 }]), VESTRY));
  await page.evaluate(() => map.view.set({ overlay: 'depth' }));
  assert.deepEqual(await camera(), fitted);
  await page.setViewportSize({ width: 400, height: 300 });
  await page.waitForFunction((scale) => map.view.camera.scale < scale, fitted.scale);
});

test('a room that is added out of sight is brought into it', async () => {
  await embed();
  await click({ room: VESTRY });
  await page.evaluate((room) => map.view.centre(map.dungeon.rooms[room].boxes[0], 160), VESTRY);
  await keys('a');
  await press('Add a room');
  const { x, y } = await locate({ room: first.rooms.length });
  assert.ok(x > 0 && x < 1000 && y > 0 && y < 700);
});

test('a menu keeps off the room that it changes', async () => {
  await embed();
  await click({ room: NAVE });
  const menu = page.getByRole('group', { name: 'Swap the template' });
  await keys('s');
  const usual = await menu.boundingBox();
  await keys('Escape');
  const [at, { x, y, scale }] = [await locate({ room: NAVE }), await camera()];
  const under = { x: x + (at.x - usual.x - 20) / scale, y: y + (at.y - usual.y - 20) / scale, scale };
  await page.evaluate((to) => (map.view.camera = to), under);
  await keys('s');
  assert.ok((await menu.boundingBox()).x > (await locate({ room: NAVE })).x);
});

test('setting an equal config keeps the edits, and a changed one generates afresh', async () => {
  await embed();
  await page.evaluate((room) => map.editor.apply([{ op: 'remove', room }]), VESTRY);
  await page.evaluate((config) => (map.config = config), ROOMY);
  await frames(page);
  assert.deepEqual(await page.evaluate(() => [map.dungeon.rooms.length, map.canUndo]), [4, true]);
  await page.evaluate(() => (map.config = Object.assign(map.config, { name: 'Other' })));
  await page.waitForFunction(() => map.dungeon.name === 'Other' && !map.dungeon.edited);
});

test('a drop that can’t work says why, marks what is in the way and snaps back', async () => {
  await embed();
  await carry(page, await locate({ room: VESTRY }), await locate({ room: ALTAR }));
  await page.locator('.ghost.refused').waitFor();
  await page.mouse.up();
  assert.match(await said(), /altar/);
  assert.ok(await page.locator('.obstacles .floor').getAttribute('d'));
  assert.equal(await page.locator('.ghost .floor').first().getAttribute('d'), '');
  assert.equal((await drawn()).hash, first.hash);

  await carry(page, ...(await course(VESTRY, possibleMove(recipe, first, [VESTRY]))));
  await keys('Escape');
  await page.mouse.up();
  assert.equal((await drawn()).hash, first.hash);
  assert.deepEqual(await page.evaluate(() => [changes.length, map.canUndo]), [0, false]);
});

test('the tools and a refusal call rooms by the titles that the map shows', async () => {
  const titled = { ...first, rooms: first.rooms.map((room, index) => ({ ...room, title: `Title ${index}` })) };
  await embed({ dungeon: titled, config: ROOMY, editable: true });
  await drag(page, await locate({ room: VESTRY }), await locate({ room: ALTAR }));
  assert.match(await said(), new RegExp(`"Title ${VESTRY}".*"Title ${ALTAR}"\\.$`));
  assert.equal(await page.getByRole('toolbar').textContent(), `Title ${VESTRY}`);
});

test('Shift selects several rooms, which move and are re-rolled together, and bare rock still pans', async () => {
  await embed();
  await click({ room: AISLE });
  await page.keyboard.down('Shift');
  await click({ room: ALTAR });
  await page.keyboard.up('Shift');
  const by = possibleMove(recipe, first, [AISLE, ALTAR]);
  await drag(page, ...(await course(AISLE, by)));
  const moved = await dungeon();
  for (const room of [AISLE, ALTAR]) assert.deepEqual(moved.rooms[room].boxes, shifted(first.rooms[room].boxes, by));
  await press('Re-roll');
  assert.deepEqual(await page.evaluate(() => changes[1].edits), [{ op: 'reroll', rooms: [AISLE, ALTAR] }]);
  const still = await camera();
  await drag(page, { x: 20, y: 680 }, { x: 80, y: 680 });
  assert.ok((await camera()).x < still.x);
  assert.deepEqual(await selection(), [AISLE, ALTAR]);
});

test('rooms are added from a wall, grown, swapped, turned and deleted', async () => {
  await embed();
  await click({ room: ALTAR });
  await page
    .getByRole('button', { name: /^Add a room to the/ })
    .first()
    .click();
  assert.ok(linkOf(await dungeon(), ALTAR, 5));
  assert.deepEqual(await selection(), [5]);

  await press('Swap the template');
  const other = (await dungeon()).rooms[5].template === 'hall' ? 'chamber' : 'hall';
  await page.getByRole('button', { name: other }).hover();
  assert.equal((await drawn()).rooms[5].template, other);
  await keys('Escape');
  assert.equal((await drawn()).hash, (await dungeon()).hash);
  await press('Swap the template');
  await press(other);
  assert.equal((await dungeon()).rooms[5].template, other);
  await press('Turn');
  assert.equal(await page.evaluate(() => changes.at(-1).edits[0].op), 'turn');

  await press('Add rooms');
  await page.getByLabel('Rooms in the wing').fill('3');
  await press('Grow a wing');
  assert.deepEqual(await selection(), [6, 7, 8]);
  await page.evaluate(() => map.editor.select({ room: 5 }));
  await press('Delete');
  assert.equal((await dungeon()).rooms.length, 9);
  await press('Delete all 4');
  assert.equal((await dungeon()).rooms.length, 5);
  assert.deepEqual(await selection(), []);
});

test('a lock comes with its key, which is dragged to any room but one behind it', async () => {
  await embed();
  const door = (a, b) => ({ link: first.links.indexOf(linkOf(first, a, b)) });
  await click(door(PORCH, NAVE));
  await press('Locked door');
  assert.equal((await dungeon()).keys.length, 1);
  await click(door(AISLE, ALTAR));
  await press('Locked door');
  const locked = await dungeon();
  const [key] = linkOf(locked, AISLE, ALTAR).keys;
  assert.deepEqual([locked.keys.length, locked.keys[key].room], [2, AISLE]);
  await drag(page, await locate({ key }), await locate({ room: ALTAR }));
  assert.equal((await dungeon()).hash, locked.hash);
  await page.locator('.refusal').waitFor();
  await drag(page, await locate({ key }), await locate({ room: VESTRY }));
  assert.equal((await dungeon()).keys.find(({ name }) => name === locked.keys[key].name).room, VESTRY);
});

test('a handle joins two rooms, whose door is given a direction and walled up', async () => {
  await embed();
  const pairs = [PORCH, AISLE].filter((room) => {
    try {
      return recipe.edit(first, [{ op: 'link', a: VESTRY, b: room }], { seed: 1 });
    } catch {
      return false;
    }
  });
  await click({ room: VESTRY });
  const { x, y, width } = await page
    .getByRole('button', { name: /^Add a room to the/ })
    .first()
    .boundingBox();
  await drag(page, { x: x + width / 2, y: y + width / 2 }, await locate({ cell: first.rooms[pairs[0]].origin }));
  await press('One way door');
  const link = linkOf(await dungeon(), VESTRY, pairs[0]);
  assert.equal(link.kind, 'oneWay');
  await press('Turn round');
  assert.equal(linkOf(await dungeon(), VESTRY, pairs[0]).a, link.b);
  await press('Wall up');
  assert.equal((await dungeon()).links.length, first.links.length);
});

test('the keyboard alone selects, moves, locks, carries a key and reaches the tools', async () => {
  await embed();
  await keys('Tab');
  await stepTo(VESTRY);
  assert.equal(await said(), 'Selected <b>vestry</b>.');
  const by = possibleMove(recipe, first, [VESTRY]);
  const arrow = by[0] ? (by[0] > 0 ? 'ArrowRight' : 'ArrowLeft') : by[1] > 0 ? 'ArrowDown' : 'ArrowUp';
  await keys(...Array(Math.abs(by[0] + by[1])).fill(arrow));
  assert.deepEqual((await dungeon()).rooms[VESTRY].boxes, shifted(first.rooms[VESTRY].boxes, by));

  await keys('d', 'Tab', 'ArrowRight', 'Enter');
  assert.equal(linkOf(await dungeon(), NAVE, VESTRY).kind, 'locked');
  await keys('Escape', 'Escape');
  await stepTo(PORCH);
  await keys('k', 'Enter', ...Array(NAVE - PORCH).fill('n'), 'Enter');
  assert.equal((await dungeon()).keys[0].room, NAVE);

  await keys('m', 'n', 'n', 'Enter', 'Escape');
  assert.deepEqual(await selection(), [PORCH, PORCH + 2]);
  await keys('Escape');
  await stepTo(VESTRY);
  await keys('Delete');
  assert.equal((await dungeon()).rooms.length, 4);
});

test('a finger drags what is selected and pans from elsewhere, and two fingers pinch', async () => {
  await embed(undefined, PHONE);
  const by = possibleMove(recipe, first, [VESTRY]);
  const slide = async (cells) => {
    const [from, to] = await course(VESTRY, cells);
    await touch(page, [from], [{ x: from.x + 30, y: from.y + 30 }], [to]);
  };
  const fitted = await camera();
  await slide([2, 0]);
  assert.notDeepEqual(await camera(), fitted);
  await touch(page, [await locate({ room: VESTRY })]);
  assert.deepEqual([await selection(), (await dungeon()).hash], [[VESTRY], first.hash]);
  const still = await camera();
  await slide(by);
  const moved = await dungeon();
  assert.deepEqual(moved.rooms[VESTRY].boxes, shifted(first.rooms[VESTRY].boxes, by));
  assert.deepEqual(await camera(), still);
  for (const button of await page.getByRole('toolbar').getByRole('button').all()) {
    const { x, width, height } = await button.boundingBox();
    assert.ok(width >= 36 && height >= 40 && x + width <= 390);
  }

  await page.getByRole('button', { name: 'More' }).tap();
  await page.getByRole('button', { name: 'Select several' }).tap();
  await touch(page, [await locate({ room: AISLE })]);
  await page.getByRole('button', { name: 'Done' }).tap();
  assert.deepEqual(await selection(), [VESTRY, AISLE]);

  const at = await locate({ room: VESTRY });
  const below = (pixels) => ({ x: at.x, y: at.y + pixels });
  await touch(page, [at], [at, below(50)], [at, below(75)], [at, below(100)]);
  assert.ok((await camera()).scale > 1.5 * still.scale);
  assert.equal((await dungeon()).hash, moved.hash);
});

test('editing is switched on and off, is fetched only then, and keeps its history', async () => {
  await embed({ preset: 'tower', seed: 1 });
  await page.waitForFunction(() => map.dungeon);
  const fetched = () =>
    page.evaluate(() => performance.getEntriesByType('resource').some(({ name }) => /editor/.test(name)));
  assert.equal(await fetched(), false);
  await page.evaluate(() => (map.editable = true));
  await page.getByRole('toolbar').waitFor();
  const { rooms } = await dungeon();
  const away = await page.evaluate(() => map.view.levels.find((level) => level !== map.view.level));
  await page.getByLabel('Level').selectOption(String(away));
  const room = rooms.findIndex(({ boxes, deadEnd }) => deadEnd && boxes.every((box) => box[2] === away));
  await page.evaluate((index) => map.editor.apply([{ op: 'add', beside: index }]), Math.max(room, 0));
  assert.equal(await page.evaluate(() => map.view.level), away);
  await page.evaluate(() => Object.assign(map, { dungeon: changes[0].dungeon, editable: false }));
  await page.getByRole('toolbar').waitFor({ state: 'detached' });
  await page.locator('canvas').press('n');
  await keys('Delete');
  assert.deepEqual(await page.evaluate(() => [changes.length, map.view.selected]), [1, { room: 0 }]);
  await page.evaluate(() => (map.editable = true));
  await press('Undo');
  assert.deepEqual((await dungeon()).rooms, rooms);

  await page.evaluate(() => (map.seed = 2));
  await page.waitForFunction(() => map.editor.dungeon.seed === '2');
  assert.equal(await page.evaluate(() => map.canRedo), false);
  await page.evaluate(() => (map.player = true));
  await page.getByRole('toolbar').waitFor({ state: 'detached' });
});

test('a dungeon without its config says what editing needs, unless a preset made it', async () => {
  await embed({ dungeon: first });
  await page.evaluate(() => (map.editable = true));
  assert.match(await page.getByRole('alert').textContent(), /set its config/);
  await page.evaluate(([config, given]) => Object.assign(map, { config, dungeon: given }), [ROOMY, first]);
  await page.getByRole('toolbar').waitFor();
  assert.equal((await dungeon()).hash, first.hash);
  const crypt = undercroft.compile(undercroft.preset('crypt')).generate({ seed: 1 });
  await page.evaluate((given) => Object.assign(map, { config: null, dungeon: given }), crypt);
  await page.waitForFunction((hash) => map.editor.dungeon.hash === hash, crypt.hash);
  assert.ok(await page.evaluate(() => map.editor.apply([{ op: 'reroll', rooms: [0] }])));
});

test('the example level tool edits, follows on its graph, and saves', async () => {
  ({ page, problems } = await pages.open({}, 'web/examples/level-tool.html'));
  await page.getByRole('toolbar').waitFor();
  const count = await page.locator('#map').evaluate(({ dungeon }) => dungeon.rooms.length);
  await page.locator('#map canvas').press('n');
  await press('Add rooms');
  await press('Add a room');
  await page.getByText(`${count + 1} rooms, edited`).waitFor();
  await frames(page);
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save')]);
  const saved = undercroft.readDungeon(Buffer.concat(await (await download.createReadStream()).toArray()).toString());
  assert.equal(saved.hash, await page.locator('#graph').evaluate(({ view }) => view.dungeon.hash));
  assert.equal(saved.rooms.length, count + 1);
});
