// The sheet as Chromium shows and prints it.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { loadExporter } from 'undercroft/export';
import { launchChromium } from '../support/browser.js';
import { generate, HOSTILE, twoRooms, undercroft, vaultConfig } from '../support/export-samples.js';
import { greyRows, pagesOf, printed } from '../support/pdf.js';

const [exporter, browser] = await Promise.all([loadExporter(), launchChromium()]);
const page = await browser.newPage();
after(() => browser.close());

const SIZES = { A4: [8.27, 11.69], Letter: [8.5, 11] };
const open = (dungeon, options) => page.setContent(exporter.files(dungeon, 'sheet', options)[0].data);
const near = (value, wanted, slack) => Math.abs(value - wanted) <= slack;
const textsAt = (selector) => page.locator(selector).allTextContents();

/** Each note is told by its first and last word. */
function withNotes(dungeon, length) {
  const middle = 'Wax has run down the walls, and three skeletons in rusted mail stand guard. '.repeat(9);
  const noteOf = (index) => `from${index}. ${middle.slice(0, length - 14)} to${index}.`;
  return {
    ...dungeon,
    rooms: dungeon.rooms.map((room, index) => ({ ...room, title: 'Hall of Candles', note: noteOf(index) })),
  };
}

function assertOnPaper(pages, paper) {
  for (const { width, height, words } of pages) {
    assert.ok(near(width, SIZES[paper][0], 0.02) && near(height, SIZES[paper][1], 0.02), `${width} by ${height}`);
    const outside = words.filter(({ box }) => Math.min(box[0], box[1], width - box[2], height - box[3]) < 0.2);
    assert.deepEqual(outside, []);
  }
}

test('a preset of up to 25 rooms on one level takes one page and its handout another, on both papers', async () => {
  const isFlat = ({ rooms }) => new Set(rooms.flatMap(({ boxes }) => boxes.map((box) => box[2]))).size === 1;
  const typical = undercroft.presets
    .map((name) => generate(name))
    .filter((one) => one.rooms.length <= 25 && isFlat(one));
  assert.ok(typical.length >= 4);
  for (const dungeon of [...typical, withNotes(generate('keep@1'), 150)]) {
    await open(dungeon, { parts: ['master', 'handout'] });
    for (const paper of Object.keys(SIZES)) {
      const pages = pagesOf(await printed(page, paper));
      assert.equal(pages.length, 2, `${dungeon.name} on ${paper}`);
      assertOnPaper(pages, paper);
    }
  }
});

test('each number on a map lies in the room that has it in the key', async () => {
  for (const name of ['crypt', 'keep', 'temple', 'cave']) {
    const dungeon = withNotes(generate(name), 20);
    await open(dungeon, { parts: ['master'], level: dungeon.rooms[dungeon.start].origin[2] });
    const entries = (await textsAt('.key li')).map((text) => /^(\d+) .*from(\d+)\./.exec(text).slice(1));
    const labels = await page
      .locator('.map text')
      .evaluateAll((texts) =>
        texts.map((text) => [text.textContent, ...['x', 'y'].map((axis) => text.getAttribute(axis) / 32)]),
      );
    const inRoom = (index, x, y) =>
      dungeon.rooms[index].boxes.some(
        ([left, top, , w, h]) => near(x, left + w / 2, w / 2 + 1) && near(y, top + h / 2, h / 2 + 1),
      );
    const fits = (dx, dy) =>
      entries.every(([number, index]) =>
        labels.some(([text, x, y]) => text === number && inRoom(index, x + dx, y + dy)),
      );
    const corner = [0, 1].map((axis) =>
      Math.min(...dungeon.rooms.flatMap(({ boxes }) => boxes.map((box) => box[axis]))),
    );
    const margins = [2, 3, 4, 5, 6, 7, 8];
    assert.ok(entries.length > 3 && margins.some((x) => margins.some((y) => fits(corner[0] - x, corner[1] - y))), name);
  }
});

test('a large dungeon flows on, with every entry whole on one page and every number on a map', async () => {
  const vast = generate({
    generator: 'growth',
    templates: { r: { size: [6, 5] } },
    pools: { 'Room.Start': ['r'], 'Room.Any': ['r'] },
    growth: { rooms: 400 },
  });
  for (const dungeon of [withNotes(generate('catacombs@1'), 400), withNotes(vast, 30)]) {
    await open(dungeon, { parts: ['master'] });
    const entries = (await textsAt('.key li')).map((text) => /^(\d+) .*from(\d+)\./.exec(text).slice(1));
    const onMaps = new Set(await textsAt('.map text'));
    const pages = pagesOf(await printed(page, 'A4'));
    assert.ok(pages.length > 1 && entries.length > 0.8 * dungeon.rooms.length);
    assertOnPaper(pages, 'A4');
    for (const [number, index] of entries) {
      assert.ok(onMaps.has(number), number);
      assert.ok(
        pages.some(({ text }) => text.includes(`from${index}.`) && text.includes(`to${index}.`)),
        number,
      );
    }
  }
  assert.ok((await page.locator('.map').count()) > 1, 'one level is in parts');
});

/** The middles of the lines that run through most of the first page's lines of pixels. */
function gridLines(lines) {
  const inked = (at) => lines.filter((line) => line[at] < 235).length > 0.6 * lines.length;
  const places = [...lines[0].keys()].filter(inked);
  const starts = places.filter((at) => !places.includes(at - 1));
  const ends = places.filter((at) => !places.includes(at + 1));
  return starts.map((start, index) => (start + ends[index]) / 2);
}

test('the battle map has squares of one inch on every paper, and no page is blank or cut off', async () => {
  const DPI = 100;
  const cases = [
    ['any', 'A4', 7, 10],
    ['any', 'Letter', 7, 10],
    ['a4', 'A4', 7, 11],
    ['letter', 'Letter', 8, 10],
  ];
  for (const [paper, size, columns, rows] of cases) {
    await open(twoRooms('hall', [22, 22]), { paper, parts: ['master', 'battle'] });
    const names = await textsAt('.diagram text');
    const pdf = await printed(page, size);
    const pages = pagesOf(pdf);
    assert.equal(pages.length, 2 + names.length, paper);
    assertOnPaper(pages, size);
    assert.deepEqual(await textsAt('.tile p b'), names);
    let whole = 0;
    for (let index = 2; index < pages.length && !whole; index++) {
      const pixels = greyRows(pdf, index, DPI);
      const turned = [...pixels[0].keys()].map((x) => pixels.map((row) => row[x]));
      const [across, down] = [pixels, turned].map(gridLines);
      if (across.length !== columns + 1 || down.length !== rows + 1) continue;
      whole++;
      for (const lines of [across, down])
        assert.ok(
          lines.every((at, n) => near(at - lines[1], (n - 1) * DPI, 2)),
          `${paper}: ${lines}`,
        );
    }
    assert.ok(whole, `${paper} on ${size} has a page with all its squares`);
  }
});

test('the battle map is in black on white, and light on ink', async () => {
  for (const name of undercroft.presets) {
    const [{ data }] = exporter.files(generate(name), 'sheet', { parts: ['battle'] });
    const colours = new Set(data.slice(data.indexOf('<main>')).match(/#[0-9a-f]{6}\b/g));
    assert.deepEqual(
      [...colours].filter((colour) => !/^#(..)\1\1$/.test(colour)),
      [],
      name,
    );
  }
  await open(generate(vaultConfig()), { parts: ['battle'] });
  const pdf = await printed(page);
  for (const index of pagesOf(pdf).keys()) {
    const pixels = Buffer.concat(greyRows(pdf, index, 20));
    const ink = 1 - pixels.reduce((sum, value) => sum + value) / 255 / pixels.length;
    assert.ok(ink > 0.002 && ink < 0.12, `page ${index} is ${ink} ink`);
  }
});

test('a long battle map prints only once it is ticked', async () => {
  await open(twoRooms('hall', [42, 42]));
  assert.equal(pagesOf(await printed(page)).length, 2);
  const box = page.getByLabel(/battle map/);
  const [, count] = /\((\d+) pages/.exec((await textsAt('label')).at(-1));
  await box.check();
  await page.getByLabel(/game master/).uncheck();
  assert.equal(pagesOf(await printed(page)).length, 1 + Number(count));
});

test('users’ text stays text, and nothing is fetched', async () => {
  const text = `</style></title></svg><script>x()</script>{list}%s${HOSTILE}`;
  const plain = generate(
    { ...vaultConfig(text), style: { phrases: { N: text, Door: text, 'Here: {list}.': `${text}{list}` } } },
    { seed: text },
  );
  const worded = {
    ...plain,
    title: text,
    story: text,
    rooms: plain.rooms.map((room) => ({ ...room, title: text, note: text })),
  };
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  for (const dungeon of [plain, worded]) {
    await open(dungeon, { square: text });
    assert.equal(await page.locator('script, img, [onerror]').count(), 0);
    assert.equal(await page.locator('main > section').count(), 3);
    const shown = [await page.title(), ...(await textsAt('h1, footer, .legend li:first-child, .tile p, #room-1'))];
    for (const one of shown) assert.ok(one.includes(text.slice(0, text.indexOf('\n'))), one);
  }
  assert.deepEqual(requests, []);
});

test('right-to-left words lie from the right, and the map does not turn', async () => {
  const vault = generate(vaultConfig());
  const rooms = vault.rooms.map((room, index) => ({ ...room, title: index ? 'אולם' : 'Gate', note: 'שלושה שלדים.' }));
  await open({ ...vault, title: 'הכוך', language: 'he', rooms });
  const direction = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => getComputedStyle(element).direction);
  const selectors = ['.key', '#room-2', '#room-1', '#room-1 .note', '#room-2 .exits', '.map svg'];
  assert.deepEqual(await Promise.all(selectors.map(direction)), ['rtl', 'rtl', 'ltr', 'rtl', 'ltr', 'ltr']);
  assert.equal(await page.locator('html').getAttribute('lang'), 'he');
});

test('on a phone only the map scrolls sideways', async () => {
  await page.setViewportSize({ width: 360, height: 700 });
  for (const name of ['metroidvania', 'tower']) {
    await open(generate(name));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, name);
  }
});
