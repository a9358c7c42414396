// The graph editor's fields for keys, doors and switches, and a losing story on its board.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openFile, openTab, press, savedConfig, settled, usePlayground } from '../support/playground.js';

const visit = usePlayground();

const CONFIG = {
  generator: 'topology',
  templates: { room: { size: [7, 5] } },
  pools: { Room: ['room'] },
  layout: { corridors: { max: 4, bends: 1 } },
  topology: {
    standard: [
      {
        name: 'cellars',
        nodes: [
          { id: 'hall', role: 'start', slot: 'Room', keys: ['small'] },
          { id: 'cellar', slot: 'Room' },
          { id: 'lair', role: 'terminal', slot: 'Room' },
        ],
        edges: ['cellar', 'lair'].map((to) => ({ from: 'hall', to, kind: 'locked', keys: ['small'] })),
      },
    ],
  },
};

async function openEditor() {
  const page = await visit();
  await openFile(page, 'cellars.json', CONFIG);
  await openTab(page, 'Graph');
  const type = async (label, text) => {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  };
  const room = (id) => page.locator(`[data-node="${id}"] .board-room`).click();
  return { page, type, room };
}

test('a losing story is shown step by step, until the graph is mended', async () => {
  const { page, type, room } = await openEditor();
  await page.getByLabel('“small” is used up').check();
  const story = page.getByRole('region', { name: 'How a player loses' });
  await story.waitFor();
  const steps = await story.getByRole('listitem').allTextContents();
  assert.deepEqual(steps.slice(0, 2), ['1Take “small” in “hall”', '2Open the door from “hall” to “cellar”']);
  assert.match(steps[2], /Stuck/);
  const numbers = page.locator('.board .story-number');
  assert.equal(await numbers.count(), 3);
  await press(page, 'Previous step');
  assert.equal(await page.locator('.board-door [data-latest]').textContent(), '2');
  await room('cellar');
  assert.equal(await numbers.count(), 2);

  await room('hall');
  await type('How many “small”', '2');
  await story.waitFor({ state: 'hidden' });
  assert.equal(await numbers.count(), 0);
  await press(page, 'Undo');
  await story.waitFor();
});

test('the forms write every rule', async () => {
  const { page, type, room } = await openEditor();
  await type('New key', 'bombs');
  await type('“bombs” held at the start', '2');
  await room('hall');
  await type('Switch', 'tide');
  await page.getByRole('button', { name: 'door from hall to cellar' }).click();
  await page.getByLabel('Door', { exact: true }).selectOption('One way');
  await type('New key to go back', 'hook');
  await page.getByRole('button', { name: 'door from hall to lair' }).click();
  await page.getByLabel('Door', { exact: true }).selectOption('Shortcut');
  await page.getByRole('checkbox', { name: 'bombs' }).check();
  await page.getByLabel('Open while “tide” is').selectOption('On');
  await room('hall');
  await type('Switch', 'gear');
  await room('cellar');
  await page.getByLabel('Optional').check();
  await settled(page);

  const { keyKinds, holding, topology } = JSON.parse(await savedConfig(page));
  const [{ nodes, edges }] = topology.standard;
  assert.deepEqual([keyKinds, holding], [{ bombs: {} }, ['bombs', 'bombs']]);
  assert.deepEqual([nodes[0].switch, nodes[1].optional, nodes[1].keys], ['gear', true, ['hook']]);
  assert.deepEqual(edges, [
    { from: 'hall', to: 'cellar', kind: 'oneWay', backKeys: ['hook'] },
    { from: 'hall', to: 'lair', kind: 'shortcut', keys: ['bombs'], when: { gear: true } },
  ]);
  assert.equal(await page.locator('#problem').isHidden(), true);
});

test('a room can be given a chance and made into a chain', async () => {
  const { page, type, room } = await openEditor();
  const cellar = async () => JSON.parse(await savedConfig(page)).topology.standard[0].nodes[1];
  await room('cellar');
  await type('Chance', '0.25');
  await type('Fewest in a row', '2');
  await type('Most in a row', '4');
  assert.deepEqual(await cellar(), { id: 'cellar', slot: 'Room', chance: 0.25, count: [2, 4] });
  await type('Chance', '');
  await type('Most in a row', '1');
  assert.deepEqual(await cellar(), { id: 'cellar', slot: 'Room' });
});
