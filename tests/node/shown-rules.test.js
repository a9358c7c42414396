// What exports, surveys and players get of dungeons that mix all the rules of keys, doors and switches.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { loadExporter } from 'undercroft/export';
import { randomRules, ROOMY } from '../support/rules.js';

const [undercroft, exporter] = await Promise.all([load(), loadExporter()]);

const sound = Array.from({ length: 150 }, (_, seed) => randomRules(seed)).flatMap((config) => {
  try {
    const recipe = undercroft.compile(config);
    return { recipe, dungeon: recipe.generate({ seed: 1 }) };
  } catch (error) {
    if (error.code === 'impossible') return [];
    throw error;
  }
});

/** Without the list of doors, which a link puts in an order of its own. */
const textMap = (dungeon) => exporter.files(dungeon, 'text', { player: true })[0].data.split('@ start')[0];

test('every format takes them, and tells a player no key, switch or shortcut', () => {
  assert.ok(sound.length > 20);
  for (const { dungeon } of sound) {
    for (const format of ['text', 'svg', 'dot', 'tiled']) {
      assert.ok(exporter.files(dungeon, format)[0].data.length > 0);
      for (const { data } of exporter.files(dungeon, format, { player: true }))
        if (typeof data === 'string') assert.doesNotMatch(data, /small|coin|gem\b|tide|gear|shortcut|optional|switch/);
    }
  }
});

test('a player’s share link has shut doors, and nothing that opens them', () => {
  for (const { dungeon } of sound) {
    const opened = undercroft.openLink(undercroft.toLink(dungeon, null, { player: true })).dungeon;
    assert.doesNotMatch(JSON.stringify(opened), /shortcut|switch|when|backKeys|optional/);
    assert.deepEqual(opened.keys, []);
    const kinds = new Set(opened.links.map(({ kind }) => kind));
    assert.ok([...kinds].every((kind) => ['open', 'locked', 'oneWay'].includes(kind)));
    assert.equal(textMap(opened), textMap(dungeon));
  }
});

test('a survey counts them', () => {
  for (const { recipe, dungeon } of sound) {
    const { rooms, links, keys } = dungeon;
    const { metrics } = undercroft.survey(recipe, { count: 1 });
    assert.deepEqual(
      ['keys', 'spendingDoors', 'shortcuts', 'switches', 'optionalRooms'].map((name) => metrics[name].max),
      [
        keys.filter(({ room }) => room !== null).length,
        links.filter((link) => link.keys.some((key) => keys[key].spent)).length,
        links.filter(({ kind }) => kind === 'shortcut').length,
        new Set(rooms.flatMap((room) => room.switch ?? [])).size,
        rooms.filter(({ optional }) => optional).length,
      ],
    );
  }
});

test('a switch stands on its marker, or else apart from the keys', () => {
  const nodes = [
    { id: 'a', role: 'start', slot: 'Marked', switch: 'tide' },
    { id: 'b', role: 'terminal', slot: 'Room', switch: 'tide', keys: ['gem', 'gem'] },
  ];
  const config = {
    ...ROOMY,
    templates: { ...ROOMY.templates, marked: { shape: ['#####', '#s###', '#####', '#####'], legend: { s: 'switch' } } },
    pools: { Room: ['hall'], Marked: ['marked'] },
    topology: { standard: [{ name: 'pair', nodes, edges: [['a', 'b']] }] },
  };
  const { rooms, markers, keys } = undercroft.compile(config).generate({ seed: 1 });
  assert.deepEqual(rooms[0].switchAt, markers[0].at);
  assert.equal(new Set([rooms[1].switchAt, ...keys.map(({ at }) => at)].map(String)).size, 3);
});
