// Each limit in docs/errors-and-limits.md gives `limit`, and the instance works as before afterwards.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';

const undercroft = await load();
const keep = undercroft.compile(undercroft.preset('keep'));
const before = keep.generate({ seed: 1 });

const list = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const named = (count, value) => Object.fromEntries(list(count, (index) => [`n${index}`, value]));
const nested = (depth, wrap, core) => list(depth, () => 0).reduce(wrap, core);
const cyclic = (more) => ({ generator: 'cyclic', ...more });
const withTemplate = (template) => cyclic({ templates: { t: template } });
const growth = (rooms, template, more) => ({
  generator: 'growth',
  growth: { rooms },
  templates: { t: template },
  pools: { 'Room.Start': ['t'], 'Room.Any': ['t'] },
  ...more,
});
const graph = (nodes, edges) => ({ generator: 'topology', topology: { standard: [{ name: 'g', nodes, edges }] } });
const solid = (side, character = '#') => list(side, () => character.repeat(side));
const landmark = { templates: { t: { size: [1, 1], landmark: { config: 'below' } } } };

/** What is too large, the figure in the message, and a function that gives the config and the options. */
const CASES = [
  ['config bytes', 16777216, () => [`{"generator":"cyclic"}${' '.repeat(2 ** 24)}`]],
  ['config values', 1048576, () => [cyclic({ data: Array(2 ** 20).fill(0) })]],
  ['nesting', 64, () => [`{"data":${'['.repeat(1e6)}`]],
  ['a number', 63, () => [`{"data":0.${'1'.repeat(70)}}`]],
  ['a name', 256, () => [cyclic({ tag: 'é'.repeat(129) })]],
  ['a seed', 4096, () => [cyclic(), { seed: 'x'.repeat(4097) }]],
  ['the budget', 10000000, () => [cyclic(), { budget: 1e7 + 1 }]],
  ['configs', 256, () => [cyclic({ configs: named(257, cyclic()) })]],
  ['nested configs', 4, () => [nested(5, (inner) => cyclic({ configs: { inner } }), cyclic())]],
  ['landmarks in a circle', 4, () => [cyclic({ ...landmark, configs: { below: cyclic(landmark) } })]],
  ['templates', 4096, () => [cyclic({ templates: named(4097, { size: [1, 1] }) })]],
  ['pools', 4096, () => [cyclic({ pools: named(4097, []) })]],
  ["a template's side", 512, () => [withTemplate({ size: [513, 1] })]],
  ["a template's levels", 64, () => [withTemplate({ size: [1, 1, 65] })]],
  ["a shape's side", 512, () => [withTemplate({ shape: ['#'.repeat(513)] })]],
  ["a template's markers", 2048, () => [withTemplate({ shape: solid(46, 'm'), legend: { m: 'mark' } })]],
  ["a template's doors", 2048, () => [withTemplate({ size: [1, 1], doors: list(2049, () => ({})) })]],
  ['drawn cells', 4194304, () => [withTemplate({ shape: list(17, () => solid(512)) })]],
  ["a door's width", 64, () => [withTemplate({ size: [99, 99], doors: { width: 65 } })]],
  ["a corridor's length", 256, () => [cyclic({ layout: { corridors: { max: 257 } } })]],
  ["a corridor's bends", 8, () => [cyclic({ layout: { corridors: { bends: 9 } } })]],
  ["a graph's nodes", 50000, () => [graph(Array(50001).fill(0), [])]],
  ["a graph's edges", 150000, () => [graph([], Array(150001).fill(0))]],
  ["a graph's keys", 2048, () => [graph([{ id: 'a', keys: list(2049, String) }], [])]],
  ['rooms with steps', 20000, () => [growth(20001, { size: [1, 1] }), { steps: true }]],
  ['cells in nested configs', 4194304, () => [cyclic({ configs: named(17, withTemplate({ shape: solid(512) })) })]],
  ['the cyclic grid', 128, () => [cyclic({ cyclic: { grid: [129, 2] } })]],
  ['grown rooms', 200000, () => [growth(200001, { size: [1, 1] })]],
  ["the sections' depth", 10000, () => [cyclic({ sections: { maxDepth: 10001 } })]],
  ['added locks', 1000, () => [cyclic({ locks: { count: [0, 1001] } })]],
  ['copied data', 64, () => [growth(100, { size: [1, 1], data: 'x'.repeat(1e6) })]],
  ["a dungeon's JSON", 20971520, () => [growth(21, { size: [1, 1], data: Array(1e6).fill(0) })]],
  ['markers in a dungeon', 4000000, () => [growth(2000, { shape: solid(45, 'm'), legend: { m: 'mark' } })]],
  ["the fill's radius", 1024, () => [cyclic({ fill: { radius: 1025 } })]],
  ['filled cells', 8388608, () => [cyclic({ fill: { radius: 1024, border: 1024 } })]],
  ['fill tiles', 255, () => [cyclic({ fill: { filler: list(255, (index) => `t${index}`) } })]],
  ['passes', 64, () => [cyclic({ passes: Array(65).fill({}) })]],
  [
    'entities',
    1048576,
    () => [growth(5, { size: [512, 512] }, { passes: [{ type: 'scatter', table: 'e', chance: 1 }] })],
  ],
  ['the tile scale', 64, () => [cyclic({ tiles: { scale: 65 } })]],
];

for (const [what, figure, make] of CASES) {
  test(`the limit on ${what}`, () => {
    const [config, options] = make();
    const message = new RegExp(`limit.* ${figure}\\b| ${figure}\\b.*limit`);
    assert.throws(() => undercroft.compile(config).generate(options), { code: 'limit', message });
    assert.deepEqual(keep.generate({ seed: 1 }), before);
  });
}

test('the limit on tiles', () => {
  const dungeon = undercroft.compile(growth(4, { size: [512, 512] })).generate({ seed: 1 });
  assert.throws(() => undercroft.tiles(dungeon, { scale: 64 }), { code: 'limit' });
});
