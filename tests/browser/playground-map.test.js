import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode } from 'fast-png';
import { load } from 'undercroft';
import { loadExporter } from 'undercroft/export';
import { downloads, openFile, openTab, PHONE, pixels, press, savedConfig } from '../support/playground.js';
import { selectedName, selectNextRoom, settled, shows, usePlayground } from '../support/playground.js';

const undercroft = await load();
const visit = usePlayground();
const generate = (preset, options) => undercroft.compile(undercroft.preset(preset)).generate(options);

test('a first visit shows a dungeon, and the gallery and the seed controls choose others', async () => {
  const page = await visit('');
  const opening = Number(await page.getByLabel('Seed', { exact: true }).inputValue());
  await shows(page, generate('crypt', { seed: opening }));
  await page
    .locator('.gallery canvas')
    .nth(undercroft.presets.length - 1)
    .waitFor();
  const first = [await pixels(page), await pixels(page, 'graph')];

  await press(page, 'Next seed');
  await shows(page, generate('crypt', { seed: opening + 1 }));
  await page.getByLabel('Seed', { exact: true }).fill('the old well');
  await page.keyboard.press('Enter');
  await shows(page, generate('crypt', { seed: 'the old well' }));
  await page.getByRole('switch', { name: 'HQ' }).check();
  await shows(page, generate('crypt', { seed: 'the old well', hq: true }));
  assert.notEqual(await pixels(page), first[0]);
  assert.notEqual(await pixels(page, 'graph'), first[1]);

  await press(page, 'Random seed');
  const seed = await page.getByLabel('Seed', { exact: true }).inputValue();
  assert.match(seed, /^\d+$/);
  for (const preset of undercroft.presets) {
    await page.locator('.gallery').getByText(preset).click();
    await shows(page, generate(preset, { seed }));
  }
});

test('a first visit is shown its dungeon while the generator is still on its way', async () => {
  const page = await visit('');
  const finished = await pixels(page);
  await page.context().route('**/generator.wasm', () => {});
  const early = await page.context().newPage();
  await early.goto(page.url().split('#')[0], { waitUntil: 'commit' });
  await early.getByText('Loading the tools').waitFor();
  assert.ok((await pixels(early)) === finished, 'the map would jump when the tools arrive');
});

test('a room that is clicked in one canvas is selected in the other, and described', async () => {
  const page = await visit('#preset=crypt&seed=3');
  const graph = await pixels(page, 'graph');
  const box = await page.locator('#layout').boundingBox();
  for (let step = 0; !(await page.locator('#inspector').getByText('Template').isVisible()); step++) {
    assert.ok(step < 60, 'no click found a room');
    await page.mouse.click(box.x + box.width * (0.35 + (step % 6) * 0.05), box.y + box.height * (0.2 + step / 100));
  }
  const name = await selectedName(page);
  const room = generate('crypt', { seed: 3 }).rooms.find(({ node }) => node === name);
  assert.match(
    await page.locator('#inspector').textContent(),
    new RegExp(`${room.slot}.*${room.template}.*${room.uid}`),
  );
  assert.notEqual(await pixels(page, 'graph'), graph);

  await page.locator('#inspector dt:text("Links") + dd button').first().click();
  assert.match(await page.locator('#inspector').textContent(), new RegExp(`door.*${room.title ?? name}`));
});

test('each overlay, the player’s view and each level draw something of their own', async () => {
  const dungeons = Array.from({ length: 40 }, (_, seed) => generate('keep', { seed }));
  const locked = dungeons.find(({ keys }) => keys.length > 0);
  const page = await visit(`#preset=keep&seed=${locked.seed}`);
  const pictures = new Set([await pixels(page)]);
  for (const label of ['Main path', 'Depth', 'Lock zones', 'Walkthrough']) {
    await page.getByLabel('Overlay').selectOption({ label });
    pictures.add(await pixels(page));
  }
  const find = locked.walkthrough.find((event) => 'found' in event);
  await page.getByLabel('Walkthrough step').fill(String(find.step));
  assert.ok((await page.locator('#timeline').textContent()).includes(`Take “${locked.keys[find.found].name}”`));
  await press(page, 'Player’s view');
  assert.equal(pictures.add(await pixels(page)).size, 6);

  const tower = await visit('#preset=tower&seed=1');
  const ground = await pixels(tower);
  await press(tower, 'Level 1');
  assert.notEqual(await pixels(tower), ground);
});

test('generation replays step by step for all four generators', async () => {
  const page = await visit();
  for (const preset of ['crypt', 'keep', 'gauntlet', 'catacombs']) {
    const dungeon = generate(preset, { seed: 1, steps: true });
    await page.locator('.gallery').getByText(preset).click();
    await shows(page, dungeon);
    await press(page, 'Replay');
    const pictures = new Set();
    for (const step of [0, dungeon.steps.length - 1]) {
      await page.getByLabel('Generation step').fill(String(step));
      assert.equal(await page.locator('#timeline .caption').textContent(), dungeon.steps[step].label);
      pictures.add(await pixels(page));
    }
    assert.equal(pictures.size, 2);
    await press(page, 'Close the slider');
  }
});

/** How much of the canvas's width or height, whichever is more, the drawing spans. */
async function inkedPart(page) {
  await pixels(page);
  return page.locator('#layout').evaluate((canvas) => {
    const { width, height } = canvas;
    const colours = new Uint32Array(canvas.getContext('2d').getImageData(0, 0, width, height).data.buffer);
    const [columns, rows] = [new Set(), new Set()];
    colours.forEach((colour, at) => colour !== colours[0] && columns.add(at % width) && rows.add((at / width) | 0));
    const span = (set) => (set.size ? Math.max(...set) - Math.min(...set) : 0);
    return Math.max(span(columns) / width, span(rows) / height);
  });
}

test('a small level fills the canvas, and a replay goes to the level of each new room', async () => {
  const onStartLevel = ({ rooms, start }) => rooms.filter(({ origin }) => origin[2] === rooms[start].origin[2]).length;
  const dungeons = Array.from({ length: 100 }, (_, seed) => generate('catacombs@1', { seed }));
  const { seed } = dungeons.reduce((best, next) => (onStartLevel(next) < onStartLevel(best) ? next : best));
  const { steps } = generate('catacombs@1', { seed, steps: true });
  const page = await visit(`#preset=catacombs@1&seed=${seed}`);
  assert.ok((await inkedPart(page)) > 0.75);
  await press(page, 'Replay');
  const levels = new Set();
  for (let step = 1; step < steps.length; step++) {
    const { boxes } = steps[step].rooms.at(-1);
    if (steps[step].rooms.length === steps[step - 1].rooms.length) continue;
    await page.getByLabel('Generation step').fill(String(step));
    const level = Number(await page.locator('#levels [aria-pressed="true"]').textContent());
    assert.ok(
      boxes.some(([, , z, , , height]) => level >= z && level < z + height),
      `step ${step}`,
    );
    levels.add(level);
  }
  assert.ok(levels.size > 1);
});

test('a replay opens on the grid or the graph', async () => {
  for (const preset of ['keep', 'crypt']) {
    const page = await visit(`#preset=${preset}&seed=1`);
    await press(page, 'Replay');
    await page.getByLabel('Generation step').waitFor();
    assert.ok((await inkedPart(page)) > 0.5, preset);
  }
});

test('the legend has the marks of this map, and for a player none of its secrets', async () => {
  const dungeons = Array.from({ length: 40 }, (_, seed) => generate('keep', { seed }));
  const { seed } = dungeons.find(({ keys, links }) => keys.length && links.some(({ kind }) => kind === 'hidden'));
  const page = await visit(`#preset=keep&seed=${seed}`);
  await press(page, 'Legend');
  const labels = async () => (await page.locator('#legend li').allTextContents()).join('|');
  assert.match(await labels(), /^Start\|Goal\|.*Hidden door.*Lock for.* key\|/);
  await press(page, 'Player’s view');
  assert.match(await labels(), /Locked door/);
  assert.doesNotMatch(await labels(), /Hidden|key/);
  await press(page, 'Player’s view');

  for (const preset of undercroft.presets) {
    await page.locator('.gallery').getByText(preset).click();
    await shows(page, generate(preset, { seed }));
    const blank = await page.locator('#legend li').evaluateAll((items) =>
      items.flatMap(({ firstChild: mark, textContent }) => {
        const { data } = mark.getContext('2d').getImageData(0, 0, mark.width, mark.height);
        return new Set(new Uint32Array(data.buffer)).size > 1 ? [] : [textContent];
      }),
    );
    assert.deepEqual(blank, [], preset);
  }
  await page.getByRole('complementary', { name: 'Legend' }).press('Escape');
  assert.ok(await page.locator('#legend').isHidden());
});

test('the small graph of a large dungeon keeps its keys and locks', async () => {
  const page = await visit();
  const config = { ...undercroft.preset('catacombs'), locks: { count: 1 } };
  config.growth.rooms = 150;
  await openFile(page, 'large.json', config);
  await pixels(page, 'graph');
  const inKeyColour = await page.locator('#graph').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((colour) => colour === 0xff2a3bc2).length;
  });
  assert.ok(inKeyColour > 25, String(inKeyColour));
});

test('the manual is part of the site, and all its links and pictures lead somewhere', async () => {
  const page = await visit();
  const [manual] = await Promise.all([page.context().waitForEvent('page'), page.getByTitle('Manual').click()]);
  await manual.getByRole('link', { name: 'The config', exact: true }).click();
  await manual.getByRole('heading', { level: 1, name: 'config' }).waitFor();
  const { pages, broken } = await manual.evaluate(async () => {
    const [documents, broken] = [new Map(), []];
    const addresses = new Set([location.href]);
    for (const address of addresses) {
      const [file, fragment] = address.split('#');
      if (!documents.has(file)) {
        const response = await fetch(file);
        if (!response.ok) broken.push(file);
        const text = /manual\/.*html$/.test(file) ? await response.text() : '';
        documents.set(file, new DOMParser().parseFromString(text, 'text/html'));
        for (const link of documents.get(file).querySelectorAll('[href], [src]')) {
          const target = new URL(link.getAttribute('href') ?? link.getAttribute('src'), file);
          if (target.origin === location.origin) addresses.add(target.href);
        }
      }
      if (fragment && !documents.get(file).getElementById(decodeURIComponent(fragment))) broken.push(address);
    }
    return { pages: documents.size, broken };
  });
  assert.deepEqual(broken, []);
  assert.ok(pages > 30);
});

test('pinned rooms stay while the rest are re-rolled, and a later seed’s link keeps the pins', async () => {
  const page = await visit('#preset=crypt&seed=5');
  const before = generate('crypt', { seed: 5 });
  const name = await selectNextRoom(page);
  await press(page, 'Pin');
  assert.equal(await settled(page), before.hash);
  await press(page, 'Re-roll the rest');
  assert.notEqual(await settled(page), before.hash);
  const { dungeon } = undercroft.readLink(page.url());
  const place = ({ rooms }) => rooms.find(({ node }) => node === name).boxes;
  assert.deepEqual(place(dungeon), place(before));
  await press(page, 'Next seed');
  await settled(page);
  assert.deepEqual(
    undercroft.readLink(page.url()).options.pins.map(({ node }) => node),
    [name],
  );
});

test('a search that gives up draws its partial layout and says why', async () => {
  const config = undercroft.preset('crypt');
  const ids = Array.from({ length: 36 }, (_, index) => `n${index}`);
  const nodes = ids.map((id) => ({ id, slot: 'Room.Combat' }));
  [nodes[0].role, nodes[35].role] = ['start', 'terminal'];
  const edges = ids.flatMap((id, at) =>
    [at % 6 < 5 && [id, ids[at + 1]], at < 30 && [id, ids[at + 6]]].filter(Boolean),
  );
  config.topology = { standard: [{ name: 'mesh', nodes, edges }] };
  config.layout = { budget: 1 };
  const page = await visit();
  const good = await pixels(page);
  await openFile(page, 'mesh.json', config);
  assert.match(await page.getByRole('alert').textContent(), /The search gave up/);
  assert.match(await page.locator('#title').textContent(), /partial layout/);
  assert.notEqual(await pixels(page), good);
  await press(page, 'Export');
  await page.getByText('Your latest changes have no dungeon').waitFor();
  assert.equal(await page.getByRole('button', { name: 'Download' }).count(), 0);
  await press(page, 'Use the last good dungeon, seed 1');
  assert.doesNotMatch(await page.locator('#title').textContent(), /partial layout/);
  await press(page, 'Close');
  await press(page, 'Show the partial layout');
  await press(page, 'Show the last good dungeon');
  await shows(page, generate('crypt', { seed: 1 }));
});

test('a long generation can be cancelled, and never replaces a newer one', async () => {
  const page = await visit();
  // A thread that never gets its module stands for a search that takes very long.
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.context().route('**/generator.wasm', async (route) => (await held, route.continue()));
  await press(page, 'Next seed');
  await press(page, 'Cancel');
  assert.match(await page.getByRole('alert').textContent(), /Cancelled/);
  await shows(page, generate('crypt', { seed: 1 }));

  await press(page, 'Next seed');
  await press(page, 'Next seed');
  const entries = await page.evaluate(() => history.length);
  release();
  await shows(page, generate('crypt', { seed: 4 }));
  assert.equal(await page.evaluate(() => history.length), entries + 1);
});

test('the survey charts many seeds and finds those that match', async () => {
  const page = await visit('#preset=keep&seed=1');
  const config = undercroft.preset('keep');
  const { mean, max } = undercroft.survey(config, { count: 200 }).metrics.pathLength;
  await openTab(page, 'Seeds');
  assert.match(await page.locator('.histogram', { hasText: 'Path length' }).textContent(), new RegExp(mean.toFixed(1)));

  const where = `pathLength >= ${max - 2}`;
  const { matches } = undercroft.survey(config, { count: 200, where });
  await page.getByLabel('Find seeds where').fill(where);
  await press(page, 'Survey');
  await page.getByText(`${matches.length} matched`).waitFor();
  assert.deepEqual(await page.locator('.sheet b').allTextContents(), matches.slice(0, 12));
  await page.locator('.sheet button').last().click();
  await shows(page, generate('keep', { seed: matches.slice(0, 12).at(-1) }));

  await page.getByLabel('Find seeds where').fill('roms > 3');
  await press(page, 'Survey');
  assert.match(await page.locator('.survey-status .danger').textContent(), /roms/);
});

/** Text is in the browser's fonts there and in the package's here. The SVG of the same picture tells where it stands. */
function differencesBesideText(pngs, svg) {
  const [one, other] = pngs.map((png) => decode(png));
  assert.deepEqual([one.width, one.height, one.channels], [other.width, other.height, other.channels]);
  const scale = one.width / /viewBox="0 0 (\S+)/.exec(svg)[1];
  const texts = [...svg.matchAll(/<text x="(.*?)" y="(.*?)" font-size="(.*?)".*?>(.*?)</g)].map((found) => {
    const [x, y, size] = found.slice(1, 4).map((length) => length * scale);
    // Another font may break a name into other lines.
    return { x, y: y - size / 3, across: size * (0.35 * found[4].length + 3), down: 1.5 * size };
  });
  let count = 0;
  for (let i = 0; i < one.data.length; i++) {
    if (one.data[i] === other.data[i]) continue;
    const [x, y] = [(i / one.channels) % one.width, i / one.channels / one.width];
    if (!texts.some((text) => Math.abs(x - text.x) <= text.across && Math.abs(y - text.y) <= text.down)) count++;
  }
  return count;
}

test('every export is the file that the package makes', async () => {
  const page = await visit('#preset=keep&seed=7');
  const exporter = await loadExporter();
  const formats = { PNG: 'png', SVG: 'svg', Universal: 'uvtt', Tiled: 'tiled', JSON: 'json', Text: 'text', DOT: 'dot' };
  await press(page, 'Export');
  for (const [index, [label, format]] of Object.entries(formats).entries()) {
    const player = index % 2 === 1;
    await page.getByRole('radio', { name: new RegExp(`^${label}`) }).check();
    if (format !== 'json') await page.getByRole('switch', { name: 'Player’s version' }).setChecked(player);
    const files = await downloads(page, () => press(page, 'Download'), format === 'tiled' ? 2 : 1);
    const [name] = (player ? /^\D*-player/ : /^\D*-7/).exec(files[0].name);
    const exported = (as) => exporter.files(generate('keep', { seed: 7 }), as, { name, player });
    for (const file of exported(format)) {
      const { data } = files.find((got) => got.name === file.name);
      if (format === 'png') assert.equal(differencesBesideText([data, file.data], exported('svg')[0].data), 0);
      else assert.ok(data.equals(Buffer.from(file.data)), file.name);
    }
  }
});

test('on a phone every tab fits the screen and leaves the map in view', async () => {
  const page = await visit('', PHONE);
  for (const name of ['Graph', 'Rooms', 'Config', 'Seeds', 'Play', 'Explore']) {
    await page.getByRole('tab', { name }).tap();
    await page.getByRole('tabpanel').locator('button:visible').first().waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width, name);
    assert.ok((await page.locator('#layout').boundingBox()).height > 150, name);
  }
  assert.equal(await savedConfig(page), undercroft.presetText('crypt'));
});

test('on a phone no caption or level is cut', async () => {
  const page = await visit('#preset=tower&seed=1', { ...PHONE, viewport: { width: 390, height: 664 } });
  const { walkthrough } = generate('tower', { seed: 1 });
  await page.getByLabel('Overlay').selectOption('walkthrough');
  await page.getByLabel('Walkthrough step').fill(String(walkthrough.at(-1).step));
  const cut = await page
    .locator('#title > *, #timeline .caption, #levels')
    .evaluateAll((parts) =>
      parts
        .filter((part) => part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 2)
        .map((part) => part.textContent),
    );
  assert.deepEqual(cut, []);
});

test('the theme follows the system until it is switched, and the map follows the theme', async () => {
  const page = await visit('', { colorScheme: 'dark' });
  const corner = () =>
    page.locator('#layout').evaluate((canvas) => canvas.getContext('2d').getImageData(1, 1, 1, 1).data[0]);
  assert.ok((await corner()) < 60);
  await press(page, 'Light theme');
  await page.reload();
  await settled(page);
  await pixels(page);
  assert.ok((await corner()) > 180);
});
