// A config's style decides how names are drawn.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadExporter } from 'undercroft/export';
import { generate, undercroft, vaultConfig } from '../support/export-samples.js';

const exporter = await loadExporter();
const file = (dungeon, format, options) => exporter.files(dungeon, format, { cellSize: 24, ...options })[0].data;

// English names, each with a German one and the symbol that it needs.
const WORDS = {
  torch: ['Fackel', 'fire'],
  pillar: ['Säule', 'pillar'],
  chest: ['Truhe', 'chest'],
  trap: ['Falle', 'trap'],
  oak: ['Eiche', 'tree'],
  water: ['Wasser', 'water'],
  grass: ['Wiese', 'grass'],
  arch: ['Bogen', 'arch'],
};

function furnished(name) {
  const config = { ...vaultConfig(), name, fill: { radius: 2, border: 1, filler: ['grass'] } };
  for (const template of Object.values(config.templates)) template.doors.type = 'arch';
  config.passes = [
    { type: 'replace', from: 'floor', to: 'water', chance: 0.2 },
    { type: 'scatter', table: ['torch', 'pillar', 'chest', 'trap', 'oak'], count: 4 },
  ];
  return generate(config);
}

test('German names with a style are drawn as English ones are without', () => {
  for (const [name, walls] of Object.entries({ cave: 'rough', crypt: 'masonry' })) {
    const english = furnished(name);
    const translated = JSON.parse(
      JSON.stringify(english),
      (key, value) => (key !== 'style' && typeof value === 'string' && WORDS[value]?.[0]) || value,
    );
    const german = { ...translated, name: 'Ort', style: { walls, names: Object.fromEntries(Object.values(WORDS)) } };
    for (const [format, options] of [['svg'], ['svg', { player: true }], ['uvtt']]) {
      assert.ok(file(german, format, options) === file(english, format, options), `${name} as ${format}`);
    }
    assert.ok(file(translated, 'svg') !== file(english, 'svg'));
  }
});

test('an entry overrides what its symbol or its words would give', () => {
  const styled = (entry) =>
    generate({
      ...vaultConfig(),
      passes: [{ type: 'scatter', table: 'torch', count: 1 }],
      style: { names: { torch: entry } },
    });
  const tabletop = (entry) => JSON.parse(file(styled(entry), 'uvtt'));
  const [{ range, color }] = tabletop({ light: 9, colour: '#80FFc0' }).lights;
  assert.deepEqual([range, color], [9, 'ff80ffc0']);
  assert.deepEqual(tabletop({ light: 0 }).lights, []);
  assert.deepEqual(tabletop('crystal').lights, []);
  assert.equal(tabletop({ blocksSight: true }).objects_line_of_sight.length, 6);
  assert.doesNotMatch(file(styled({ secret: true }), 'tiled', { player: true }), /torch/);
});

test('a key and its locks take their colour from the style', () => {
  const dungeon = generate({ ...vaultConfig(), style: { names: { 'secret iron plain': { colour: '#123456' } } } });
  for (const format of ['svg', 'dot']) assert.match(file(dungeon, format), /#123456/);
});

test('the style goes with a dungeon through files and links, and changes nothing else', () => {
  const config = { ...vaultConfig(), style: { walls: 'rough', names: { Fackel: 'fire' } } };
  const dungeon = generate(config);
  const { style, ...rest } = dungeon;
  assert.deepEqual(style, config.style);
  assert.deepEqual(rest, generate(vaultConfig()));
  assert.deepEqual(undercroft.readDungeon(JSON.stringify(dungeon)), dungeon);
  assert.deepEqual(undercroft.openLink(undercroft.toLink(dungeon, config)).dungeon, dungeon);
});

test('a wrong style is refused at its place', () => {
  for (const [entry, message] of [
    ['pilar', /Did you mean "pillar"/],
    [{ colour: 'red' }, /six hex digits/],
    [{ light: -1 }, /0/],
    [3, /object/],
  ]) {
    assert.throws(() => undercroft.compile({ ...vaultConfig(), style: { names: { x: entry } } }), {
      code: 'invalid',
      message,
    });
  }
});
