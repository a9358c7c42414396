// What the player's version leaves out, in every format.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FORMATS, loadExporter } from 'undercroft/export';
import { generate, undercroft, vaultConfig } from '../support/export-samples.js';

const exporter = await loadExporter();
const forPlayers = (dungeon, format, options) =>
  exporter.files(dungeon, format, { player: true, cellSize: 24, ...options });
const TEXTS = ['text', 'svg', 'dot', 'tiled'];

test('no file tells the seed, the goal, a monster or data', () => {
  for (const preset of undercroft.presets) {
    const dungeon = generate(preset, { seed: 'unguessable' });
    const { slot, template } = dungeon.rooms[dungeon.goal];
    const seeds = dungeon.rooms.flatMap(({ seed, uid }) => [String(seed), uid]);
    const words = [
      'unguessable',
      dungeon.hash,
      ...seeds,
      slot,
      `"${template}"`,
      'terminal',
      'goal',
      'spawner',
      'encounter',
      'loot',
    ];
    for (const format of TEXTS) {
      const text = forPlayers(dungeon, format).map(({ name, data }) => name + (typeof data === 'string' ? data : ''));
      assert.deepEqual(
        words.filter((word) => word && text.join().includes(word)),
        [],
        `${preset} as ${format}`,
      );
    }
  }
});

test('nothing that players must not know changes a byte of any file', () => {
  const config = vaultConfig();
  config.templates.crook.shape[0] = '#mat#';
  config.templates.crook.legend = { m: 'monster', a: 'ambush', t: 'torch' };
  config.passes = [
    { type: 'markers', tables: { monster: { name: 'Ork', kind: 'spawner' } } },
    { type: 'scatter', table: ['spike trap', 'skeleton'], count: 2 },
    { type: 'scatter', table: { name: 'chest', kind: 'container' }, count: 1 },
  ];
  const dungeon = generate(config);
  const marked = (item) => ({ ...item, data: 'private' });
  const other = {
    ...marked(dungeon),
    rooms: dungeon.rooms.map((room) => ({ ...marked(room), seed: 1, tag: 'x', encounter: 'x', templateData: 'x' })),
    links: dungeon.links.map((link) => ({
      ...marked(link),
      doors: link.doors.map((door) => ({ ...marked(door), type: 'x' })),
    })),
    markers: dungeon.markers.filter(({ name }) => name === 'torch'),
    entities: dungeon.entities.filter(({ name }) => name === 'chest').map((chest) => ({ ...marked(chest), loot: 'x' })),
  };
  for (const format of FORMATS.filter((name) => name !== 'json')) {
    assert.deepEqual(forPlayers(other, format), forPlayers(dungeon, format), format);
  }
  for (const list of ['markers', 'entities']) {
    assert.notDeepEqual(forPlayers({ ...other, [list]: [] }, 'svg'), forPlayers(dungeon, 'svg'), `some ${list} show`);
  }
});

test("a step's label and names are left out", () => {
  const dungeon = generate(vaultConfig(), { steps: true });
  for (const step of dungeon.steps.keys()) {
    assert.doesNotMatch(forPlayers(dungeon, 'dot', { step })[0].data, /secret|guard|armoury|stairs/);
  }
});

test('the frame tells nothing of a secret wing', () => {
  const dungeon = generate({
    generator: 'topology',
    templates: { room: { size: [4, 4] }, vault: { size: [30, 30] } },
    pools: { Room: ['room'], Vault: ['vault'] },
    topology: {
      standard: [
        {
          name: 'wing',
          nodes: [
            { id: 'in', slot: 'Room', role: 'start' },
            { id: 'vault', slot: 'Vault' },
            { id: 'out', slot: 'Room', role: 'terminal' },
          ],
          edges: [{ from: 'in', to: 'vault', kind: 'hidden' }, ['in', 'out']],
        },
      ],
    },
  });
  const cells = (options) => JSON.parse(forPlayers(dungeon, 'uvtt', options)[0].data).resolution.map_size;
  const origins = dungeon.rooms.filter(({ node }) => node !== 'vault').map(({ origin }) => origin);
  const [x, y] = [0, 1].map((axis) => Math.abs(origins[0][axis] - origins[1][axis]) + 4 + 4);
  assert.deepEqual(cells(), { x, y });
  assert.ok(cells({ wholeFrame: true }).x >= 34);
});
