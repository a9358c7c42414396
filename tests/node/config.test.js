import assert from 'node:assert/strict';
import { test } from 'node:test';
import { failure, graphConfig, soundDungeons, undercroft } from '../support/placing.js';

const small = graphConfig('start-a-goal');
const text = JSON.stringify(small, null, 2);
const hashOf = (config) => undercroft.compile(config).generate({ seed: 7 }).hash;
const withTemplate = (template) => graphConfig('start-goal', { templates: { room: template } });

test('all faults come at once, in the order of the text, each with its pointer, line and column', () => {
  const { code, faults } = failure(`{
  "generator": "topology",
  "templates": { "hall": { "size": [5, 0], "rotaet": true } },
  "pools": { "a/b": ["hal"] },
  "topology": { "standard": [{ "name": "é", "nodes": 3, "edges": [] }] }
}`);
  assert.equal(code, 'invalid');
  assert.deepEqual(
    faults.map(({ path, line, column }) => [path, line, column]),
    [
      ['/templates/hall/size/1', 3, 40],
      ['/templates/hall/rotaet', 3, 44],
      ['/pools/a~1b/0', 4, 22],
      ['/topology/standard/0/nodes', 5, 45],
    ],
  );
  assert.match(faults[1].message, /Did you mean "rotate"\?/);
  assert.match(faults[2].message, /Did you mean "hall"\?/);
});

test('faults in an object have a pointer and no line', () => {
  const [fault] = failure({ ...small, generator: 'Topology' }).faults;
  assert.deepEqual(fault, { message: 'Unknown generator "Topology". Did you mean "topology"?', path: '/generator' });
});

test('a byte-order mark, line endings, bytes and the order of keys change nothing', () => {
  const reversed = (value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const crypt = undercroft.preset('crypt');
  const shuffled = JSON.stringify(crypt, (_, value) => reversed(value));
  assert.deepEqual(undercroft.compile(shuffled).generate({ seed: 7 }), undercroft.compile(crypt).generate({ seed: 7 }));
  for (const saved of [
    `\ufeff${text}`,
    text.replaceAll('\n', '\r\n'),
    text.replaceAll('\n', '\r'),
    Buffer.from(text),
  ]) {
    assert.equal(hashOf(saved), hashOf(small));
  }
  const broken = text.replace('"format": 1', '"format": true');
  assert.deepEqual(failure(`\ufeff${broken.replaceAll('\n', '\r\n')}`).faults, failure(broken).faults);
});

test('a config may have comments and trailing commas, and a dungeon file may not', () => {
  const generate = (config) => undercroft.compile(config).generate({ seed: 1 });
  const plain = { generator: 'cyclic', data: ['// a', '/* b */', 1] };
  const typed = '// "a\r/** 1 **/{"generator"/**/:// 2\n"cyclic","data":["// a","/* b */",1, /* ] */ ],}// end';
  assert.deepEqual(generate(typed), generate(plain));
  assert.equal(undercroft.toLink(generate(typed), typed), undercroft.toLink(generate(plain), plain));
  const [{ line, column }] = failure('/* é\n */ { /* é */ "generator": 7, }').faults;
  assert.deepEqual([line, column], [2, 15]);
  assert.throws(() => undercroft.readDungeon('{ /* a */ }'), { code: 'syntax', message: /no comments/ });
  assert.throws(() => undercroft.readDungeon('[1,]'), { code: 'syntax', message: /trailing comma/ });
});

for (const [input, message, line, column] of [
  ['{\n  "a": [1, 2,,],\n}', /Expected a value/, 2, 14],
  ['```json\n{}\n```', /Markdown code fence/, 1, 1],
  ['{ "a": -Infinity }', /neither NaN nor Infinity/, 1, 9],
  ['{,}', /name in double quotes/, 1, 2],
  ['{\n  # note\n}', /begins with \/\//, 2, 3],
  ['{ "a": 1 /*/ note }', /no closing \*\//, 1, 10],
  ['{ /* é\r\n Склеп */ a }', /name in double quotes/, 2, 11],
  ['// only a note', /is empty/, 1, 15],
  ["{ 'a': 1 }", /double quotes/, 1, 3],
  ['{ “a”: 1 }', /curly quotes/, 1, 3],
  ['{ a: 1 }', /name in double quotes/, 1, 3],
  ['{ "a": 1\n  "b": 2 }', /comma/, 2, 3],
  ['{ "a": "C:\\maps" }', /backslash/, 1, 11],
  ['{ "a": "open\n}', /no closing quote/, 1, 8],
  ['{ "a": 010 }', /leading zero/, 1, 8],
  ['{ "a": "\\u0000" }', /NUL/, 1, 9],
  ['{ "a": [1', /ends too early/, 1, 10],
  ['{} {}', /end of the text/, 1, 4],
  [' ', /empty/, 1, 2],
  [Buffer.from('\ufeff{}', 'utf16le'), /UTF-8/, 1, 1],
  [Buffer.from('{ "name": "Caf\xe9" }', 'latin1'), /UTF-8/, 1, 15],
]) {
  test(`syntax: ${JSON.stringify(String(input))}`, () => {
    const { code, faults } = failure(input);
    assert.deepEqual([code, faults[0].line, faults[0].column], ['syntax', line, column]);
    assert.match(faults[0].message, message);
  });
}

const door = (at, side, more) => ({ at, side, ...more });
for (const [config, message] of [
  [text.replace('"format": 1', '"format": 1, "format": 1'), /"format" is given twice/],
  [{ ...small, format: 2, shiny: true }, /format is newer/],
  [[], /must be a JSON object/],
  [{ ...small, layout: { corridors: { min: 2 } } }, /"min" is 2, more than their "max", which is 0 by default/],
  [{ ...small, pools: { Any: ['hall', 'hall'] } }, /in this pool twice/],
  [{ ...small, pools: { Any: [{ template: 'hall', min: 3, max: 2 }] } }, /"min" is 3/],
  [{ ...small, pools: { Any: [{ template: 'hall', weight: '2' }] } }, /not the text "2"/],
  [{ ...withTemplate({ size: [2, 2] }), pools: { Any: ['room\u00a0'] } }, /how an accent or a space is encoded/],
  [withTemplate({}), /either a "size" or a "shape"/],
  [withTemplate({ size: [2, 2], shape: ['#'] }), /not both/],
  [withTemplate({ shape: ['..'] }), /no cells/],
  [withTemplate({ shape: ['#.', '.#'] }), /\[1, 1, 0\] is cut off/],
  [withTemplate({ shape: ['#'], legend: { ab: 'chest' } }), /one character/],
  [withTemplate({ size: [3, 3], doors: [door([1, 1], 'north')] }), /more of the room on that side/],
  [withTemplate({ size: [3, 3], doors: [door([2, 0], 'north', { width: 2 })] }), /\[3, 0, 0\] is not in the room/],
  [withTemplate({ size: [3, 3], doors: [door([0, 0], 'up', { width: 2 })] }), /must be 1 wide/],
  [withTemplate({ size: [3, 3], doors: [door([0, 0], 'north', { width: 2 }), door([1, 0], 'north')] }), /overlaps/],
]) {
  test(`invalid: ${message.source}`, () => {
    const error = failure(config);
    assert.equal(error.code, 'invalid');
    assert.equal(error.faults.length, 1, error.message);
    assert.match(error.message, message);
  });
}

test('a shape may have margins, ragged rows and any script, and its doors and markers turn with it', () => {
  const template = {
    shape: ['', '  宝##', '  #'],
    legend: { 宝: 'chest' },
    doors: [door([4, 1], 'east')],
    mirror: true,
  };
  const turns = new Set();
  for (const { rooms, links, markers } of soundDungeons(withTemplate(template), 60)) {
    turns.add(`${rooms[0].rotation} ${rooms[0].mirrored}`);
    const [x, y] = links[0].doors[0].at;
    assert.equal(Math.abs(markers[0].at[0] - x) + Math.abs(markers[0].at[1] - y), 2);
    assert.equal(markers[0].name, 'chest');
  }
  assert.equal(turns.size, 8);
});

test('free doors keep off the walls around a pillar', () => {
  const templates = { ring: { shape: ['###', '#.#', '###'] }, cell: { size: [1, 1] } };
  const config = graphConfig('start-goal', {
    templates,
    pools: { Any: ['ring'], Cell: ['cell'] },
    nodes: { goal: { slot: 'Cell' } },
  });
  for (const { rooms } of soundDungeons(config, 40)) {
    assert.notDeepEqual(rooms[1].origin, [rooms[0].origin[0] + 1, rooms[0].origin[1] + 1, 0]);
  }
});

test('wrong options and unknown presets are typed errors', () => {
  assert.match(failure(small, { sead: 1 }).message, /Did you mean "seed"/);
  assert.match(failure(small, { seed: NaN }).message, /finite number/);
  assert.match(failure(small, { remnantChance: 2 }).message, /from 0 to 1/);
  assert.throws(() => undercroft.preset('crpyt'), { code: 'invalid', message: /Did you mean "crypt"/ });
  const loop = {};
  loop.data = loop;
  assert.equal(failure(loop).code, 'invalid');
});

test('a recipe still works after many others have been compiled', () => {
  const recipe = undercroft.compile(small);
  const before = recipe.generate({ seed: 1 });
  for (let i = 0; i < 100; i++) undercroft.compile({ ...small, name: `${i}` });
  assert.deepEqual(recipe.generate({ seed: 1 }), before);
});
