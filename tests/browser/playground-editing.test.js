import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { openFile, openTab, press, savedConfig, savedFile, selectNextRoom } from '../support/playground.js';
import { moreSettings, settled, shows, usePlayground } from '../support/playground.js';

const undercroft = await load();
const visit = usePlayground();
const generate = (config, seed = 1) => undercroft.compile(config).generate({ seed });
const CRYPT = undercroft.presetText('crypt');
const CATACOMBS = undercroft.presetText('catacombs');
const withRooms = (count) => CATACOMBS.replace(/"rooms": \d+/, `"rooms": ${count}`);

async function setRooms(page, count) {
  await moreSettings(page);
  await page.getByRole('slider', { name: 'Rooms', exact: true }).fill(String(count));
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}

/** A point of the painted template, in cells, as a point on the screen. */
function onEasel(page, x, y) {
  return page.locator('.easel svg').evaluate(
    (svg, point) => {
      return DOMPoint.fromPoint(point).matrixTransform(svg.getScreenCTM()).toJSON();
    },
    { x, y },
  );
}

test('a graph and a template drawn with the mouse become a dungeon whose link opens in a clean profile', async () => {
  const page = await visit();
  await page.locator('.gallery').getByText('blank').click();
  await openTab(page, 'Graph');
  const node = (id) => page.locator(`[data-node="${id}"]`);
  const knob = (id) => centreOf(node(id).locator('.board-knob'));
  const start = await centreOf(node('start'));
  await drag(page, await knob('start'), { x: start.x + 170, y: start.y });
  await drag(page, await knob('room'), await centreOf(node('exit')));
  await page.mouse.dblclick(start.x - 170, start.y);
  assert.match(await page.getByRole('alert').textContent(), /room 2/);
  await drag(page, await knob('room 2'), start);
  await page.getByLabel('Door', { exact: true }).selectOption('Locked');
  await page.getByLabel('Key “iron” lies in').selectOption('room');

  await openTab(page, 'Rooms');
  await press(page, 'New room');
  await drag(page, await onEasel(page, 5.5, 0.5), await onEasel(page, 6.5, 0.5));
  const clickAt = async (tool, x, y) => {
    await press(page, tool);
    const point = await onEasel(page, x, y);
    await page.mouse.click(point.x, point.y);
  };
  await clickAt('Erase', 0.5, 3.5);
  await clickAt('Marker', 2.5, 1.5);
  await clickAt('Door', 6.9, 0.5);
  await clickAt('Door', 2.5, 4.1);
  await page.getByLabel('New slot').fill('Room.Vault');
  await page.keyboard.press('Enter');
  await page.getByRole('checkbox', { name: 'Room.Vault' }).waitFor();
  await openTab(page, 'Graph');
  await node('room 2').locator('button').click();
  await page.getByLabel('Slot', { exact: true }).selectOption('Room.Vault');

  const hash = await settled(page);
  const { dungeon, config } = undercroft.readLink(page.url());
  assert.deepEqual(config.templates.room, {
    shape: ['#######', '##c##..', '#####..', '.####..'],
    legend: { c: 'chest' },
    doors: [
      { at: [6, 0], side: 'east' },
      { at: [2, 3], side: 'south' },
    ],
  });
  assert.deepEqual(
    dungeon.links.map(({ a, b, kind }) => `${dungeon.rooms[a].node} ${kind} ${dungeon.rooms[b].node}`),
    ['start open exit', 'start open room', 'room open exit', 'room 2 locked start'],
  );
  assert.equal(dungeon.rooms[3].template, 'room');
  assert.equal(dungeon.hash, hash);
  assert.equal(await settled(await visit(page.url())), hash);
});

test('the graph and the painter work by keyboard alone', async () => {
  const page = await visit();
  await page.locator('.gallery button').last().press('Enter');
  await page.getByRole('tab', { name: 'Explore' }).press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Add room' }).press('Enter');
  await page.getByLabel('Name', { exact: true }).fill('cellar');
  await page.keyboard.press('Tab');
  await page.locator('[data-node="cellar"]').waitFor();
  assert.equal(await page.locator(':focus').getAttribute('aria-label'), 'Slot');
  await page.getByLabel('Link to').press('ArrowDown');
  await page.getByRole('button', { name: 'Open door from start to exit' }).press('Delete');

  await page.getByRole('tab', { name: 'Rooms' }).press('Enter');
  for (const key of ['ArrowUp', 'Space', 'Shift+ArrowUp']) await page.locator('.easel').press(key);
  const { topology, templates } = JSON.parse(await savedConfig(page));
  assert.deepEqual(topology.standard[0].edges, [
    ['start', 'cellar'],
    ['cellar', 'exit'],
  ]);
  assert.equal(templates.hall.shape[0], '#......');
  assert.deepEqual(templates.hall.doors, [{ at: [0, 0], side: 'north' }]);
});

test('sliders, the painter and the text share one undo history, and keep the text’s layout', async () => {
  const page = await visit('#preset=catacombs&seed=1');
  await setRooms(page, 50);
  await shows(page, generate(withRooms(50)));
  assert.equal(await savedConfig(page), withRooms(50));
  await openTab(page, 'Rooms');
  await press(page, 'New room');
  const painted = await savedConfig(page);
  await openTab(page, 'Config');
  await page.getByLabel('Config text').press('Control+End');
  await page.keyboard.type('oops');

  for (const text of [painted, withRooms(50), CATACOMBS]) {
    await page.getByLabel('Config text').press('Control+z');
    assert.equal(await savedConfig(page), text);
  }
  await press(page, 'Redo');
  await shows(page, generate(withRooms(50)));
});

test('a fault is marked in place while the last good dungeon stays, and survives a reload', async () => {
  const page = await visit();
  await openTab(page, 'Config');
  await page.getByLabel('Config text').press('Control+Home');
  await page.keyboard.press('End');
  await page.keyboard.insertText(' "name😀": 1, "layuot": {},');
  for (const again of [false, true]) {
    if (again) await page.reload();
    await page.locator('.fault', { hasText: 'layuot' }).waitFor();
    assert.match((await page.locator('.cm-lintRange-error').allTextContents()).join(''), /"layuot"$/);
    await shows(page, generate(CRYPT));
  }
});

test('completion offers the schema’s fields and values', async () => {
  const page = await visit();
  await openTab(page, 'Config');
  await page.getByLabel('Config text').fill('{  }');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  for (const [typed, offered] of [
    ['"gen', 'generator'],
    ['cy', 'cyclic'],
  ]) {
    await page.keyboard.type(typed);
    await page.locator('.cm-tooltip-autocomplete').getByText(offered, { exact: true }).click();
  }
  await shows(page, generate('{ "generator": "cyclic" }'));
});

test('edits outlast a preset, a link, a second tab and a closed tab', async () => {
  const page = await visit('#preset=catacombs&seed=1');
  await setRooms(page, 50);
  await shows(page, generate(withRooms(50)));
  const second = await page.context().newPage();
  await second.goto(page.url());
  await setRooms(second, 60);
  await setRooms(page, 70);
  await page.locator('.gallery').getByText('keep').click();
  await page.getByText('Your edits are kept').waitFor();
  await second.goto(`${page.url().split('#')[0]}#preset=crypt&seed=1`);
  await shows(second, generate(CRYPT));
  await page.close();

  await second.reload();
  await second.locator('.draft').first().waitFor();
  const kept = [];
  for (const draft of await second.locator('.draft').all()) {
    await draft.click();
    kept.push(await savedConfig(second));
  }
  assert.deepEqual(kept.sort(), [withRooms(60), withRooms(70)]);
});

test('files open as people save them, and one that can’t be opened changes nothing', async () => {
  const page = await visit();
  const windows = withRooms(12).replaceAll('\n', '\r\n');
  assert.equal(await openFile(page, 'notepad.json', `\ufeff${windows}`), generate(withRooms(12)).hash);
  assert.equal(await savedConfig(page), windows);

  const dungeon = generate(CRYPT, 77);
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'dungeon.json'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, JSON.stringify(dungeon));
  await shows(page, dungeon);
  await page.reload();
  await shows(page, dungeon);

  const refused = [
    [Buffer.from(`\ufeff${CRYPT}`, 'utf16le'), /UTF-8/],
    [{ ...dungeon, start: 9999 }, /start/],
    [JSON.stringify(dungeon).slice(0, 3000), /can’t be opened/],
    [`${JSON.stringify(dungeon)}\n${JSON.stringify(dungeon)}\n`, /several dungeons/],
    ['a shopping list', /no config/],
  ];
  for (const [content, message] of refused) {
    assert.equal(await openFile(page, 'other.json', content), dungeon.hash);
    assert.match(await page.getByRole('alert').textContent(), message);
  }
  await page.goBack();
  assert.equal(await savedConfig(page), windows);
});

test('names that look like markup stay text everywhere', async () => {
  const name = '<img src=x onerror=alert(1)>';
  const nodes = [
    { id: name, role: 'start', slot: name, keys: [name], data: name },
    { id: '__proto__', role: 'terminal', slot: name },
  ];
  const config = {
    name,
    generator: 'topology',
    templates: { [name]: { shape: ['###', '#m#'], legend: { m: name } } },
    pools: { [name]: [name] },
    topology: { standard: [{ name, nodes, edges: [{ from: name, to: '__proto__', kind: 'locked', keys: [name] }] }] },
  };
  const page = await visit(`#${undercroft.toLink(generate(config, name), config)}`);
  const showsName = async (part) => {
    await page.locator(part).getByText(name).filter({ visible: true }).first().waitFor();
    assert.equal(await page.locator('img[src="x"]').count(), 0, part);
  };
  await showsName('#title');
  assert.equal(await selectNextRoom(page), name);
  await page.getByLabel('Overlay').selectOption('walkthrough');
  await showsName('#timeline');
  for (const tab of ['Graph', 'Rooms', 'Config', 'Seeds', 'Play']) {
    await openTab(page, tab);
    await showsName(`#panel-${tab.toLowerCase()}`);
  }
  await press(page, 'Share');
  assert.match(await page.getByLabel('Embed code', { exact: true }).inputValue(), /title="(<|&lt;)img/);
  await press(page, 'Close');
  await openTab(page, 'Explore');
  await moreSettings(page);
  await page.getByRole('switch', { name: 'No identical neighbours' }).check();
  await showsName('.drafts');
  await openFile(page, name, { ...config, [name]: 1 });
  await showsName('#problem');
});

test('the painter stays on its template while dungeons come and go under a selected room', async () => {
  const page = await visit();
  await page.locator('.gallery').getByText('blank').click();
  await settled(page);
  await openTab(page, 'Graph');
  await page.locator('[data-node="exit"] button').click();
  await openTab(page, 'Rooms');
  await press(page, 'New room');
  await press(page, 'Erase');
  for (const x of [0.5, 1.5]) {
    await settled(page);
    const point = await onEasel(page, x, 0.5);
    await page.mouse.click(point.x, point.y);
  }
  assert.equal(JSON.parse(await savedConfig(page)).templates.room.shape[0], '..###');
  await press(page, 'Delete template');
  assert.deepEqual(Object.keys(JSON.parse(await savedConfig(page)).templates), ['hall', 'chamber']);
});

test('a typed value goes to its own template, room or graph when another is clicked', async () => {
  const page = await visit();
  await page.locator('.gallery').getByText('blank').click();
  const field = (label) => page.getByRole('tabpanel').getByLabel(label, { exact: true });
  const card = (name) => page.locator(`.shelf [title="${name}"]`);
  await openTab(page, 'Rooms');
  await field('Name').fill('nave');
  await card('chamber').click();
  await card('nave').waitFor();
  await field('Door width').fill('2');
  await card('nave').click();

  await openTab(page, 'Graph');
  await field('Graph’s name').fill('upper');
  await press(page, 'New graph');
  await page.getByRole('option', { name: 'upper' }).waitFor({ state: 'attached' });
  await page.locator('[data-node="exit"] button').click();
  await field('Name').fill('stairs');
  await press(page, 'New graph');
  const { templates, topology } = JSON.parse(await savedConfig(page));
  assert.deepEqual(templates, {
    nave: { size: [7, 5], doors: { margin: 1 } },
    chamber: { size: [4, 4], doors: { margin: 1, width: 2 } },
  });
  assert.deepEqual(
    topology.standard.map(({ name, nodes }) => `${name}: ${nodes[1].id}`),
    ['upper: exit', 'new graph: stairs', 'new graph 2: exit'],
  );
});

test('the board marks the rooms of a lock fault, and the config opens at its line', async () => {
  const page = await visit();
  const config = undercroft.preset('crypt@1');
  const nodes = [
    { id: 'gate', role: 'start', slot: 'Room.Start' },
    { id: 'hall', slot: 'Room.Combat' },
    { id: 'exit', role: 'terminal', slot: 'Room.Combat' },
  ];
  config.topology = { standard: [{ name: 'line', nodes, edges: [['gate', 'hall']] }] };
  config.topology.standard[0].edges.push(['hall', 'exit']);
  await openFile(page, 'line.json', JSON.stringify(config, null, 2));
  await openTab(page, 'Graph');
  await page.getByRole('button', { name: 'Open door from hall to exit' }).click();
  await page.getByLabel('Door', { exact: true }).selectOption('Locked');
  for (const [home, fault] of [
    ['exit', /behind its own lock/],
    ['No room', /No node holds/],
  ]) {
    await page.getByLabel('Key “iron” lies in').selectOption(home);
    await page.getByRole('alert').getByText(fault).waitFor();
    assert.deepEqual(await page.locator('[data-faulty] b').allTextContents(), ['hall', 'exit']);
  }
  await press(page, 'Show in the config');
  const line = page.locator('.cm-activeLine', { hasText: '"iron"' });
  const [box, frame] = [await line.boundingBox(), await page.locator('.code').boundingBox()];
  assert.ok(box.y >= frame.y && box.y < frame.y + frame.height);
});

test('comments and trailing commas outlast the sliders, both editors, a draft and a file', async () => {
  const text = `// A small design.
{
  "generator": "topology",
  "templates": { "hall": { "size": [4, 4], }, /* More to come. */ },
  "pools": { "Room.Combat": ["hall",], },
  "topology": { "standard": [{ "name": "line", "nodes": [
    { "id": "gate", "role": "start", "slot": "Room.Combat" }, // The way in.
    { "id": "exit", "role": "terminal", "slot": "Room.Combat" }, // The way out.
  ], "edges": [["gate", "exit"]] }] },
  "layout": { "spacing": 1, }, // Roomy.
}
`;
  const page = await visit();
  await openFile(page, 'noted.jsonc', text);
  await moreSettings(page);
  await page.getByRole('slider', { name: 'Space between rooms' }).fill('0');
  await openTab(page, 'Rooms');
  await page.getByRole('switch', { name: 'May mirror' }).check();
  await openTab(page, 'Graph');
  await page.locator('[data-node="exit"] button').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('stairs');
  await press(page, 'Next seed');
  const wanted = text
    .replace('"spacing": 1', '"spacing": 0')
    .replace('[4, 4],', '[4, 4], "mirror": true,')
    .replaceAll('"exit"', '"stairs"');
  const file = await savedFile(page);

  const later = await page.context().newPage();
  await later.goto(page.url().split('#')[0]);
  await later.locator('.draft').click();
  assert.equal(await savedConfig(later), wanted);
  await openFile(later, 'noted.config.json', file);
  assert.equal(await savedConfig(later), wanted);
  await openTab(later, 'Config');
  const comment = later.locator('.cm-line span', { hasText: '// Roomy.' });
  assert.equal(await comment.evaluate((span) => getComputedStyle(span).fontStyle), 'italic');
  await later.getByText('No faults').waitFor();
  await shows(later, generate(file, 2));
});

test("a template's form and range of sizes are set in its form", async () => {
  const page = await visit();
  await page.locator('.gallery').getByText('blank').click();
  const field = (label) => page.getByRole('tabpanel').getByLabel(label, { exact: true });
  const hall = async () => JSON.parse(await savedConfig(page)).templates.hall;
  await openTab(page, 'Rooms');
  for (const [label, value] of [
    ['Least width', '9'],
    ['Most width', '14'],
    ['Most height', '10'],
    ['Least height', '8'],
  ]) {
    await field(label).fill(value);
    await field(label).press('Enter');
    await settled(page);
  }
  await field('Form').selectOption('Cave');
  await settled(page);
  assert.deepEqual(
    [(await hall()).size, (await hall()).form],
    [
      [
        [9, 14],
        [8, 10],
      ],
      'cave',
    ],
  );
  assert.equal(await page.locator('.easel').isVisible(), false);

  await field('Form').selectOption('Box');
  for (const label of ['Most width', 'Most height']) {
    await field(label).fill('');
    await field(label).press('Enter');
    await settled(page);
  }
  assert.deepEqual([(await hall()).size, (await hall()).form], [[9, 8], undefined]);
  assert.equal(await page.locator('.easel').isVisible(), true);
});
