// The playground's editors change a config's text as little as they can.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { offersHq, redirectInjections } from '../../web/config/graphs.js';
import { isComment, tokensOf } from '../../web/config/members.js';
import { parseConfig } from '../../web/config/parse.js';
import { rewrite } from '../../web/config/rewrite.js';
import { removeNode, renameNode, setKind } from '../../web/editors/graph/model.js';
import { markerCharacter, paint, toggleDoor } from '../../web/editors/template/model.js';
import { renameTemplate } from '../../web/editors/template/pools.js';
import { placeOfEnd } from '../../web/editors/text/completion.js';
import { difference } from '../../web/editors/text/difference.js';

const undercroft = await load();

test('a changed value leaves every other character alone', () => {
  const text = '{"a" :1.50,\n\n\t"big":12345678901234567890, "s":"\\u00e9",   "n":[ 1,2 ]  }\n';
  assert.equal(
    rewrite(text, (config) => (config.n[1] = 3)),
    text.replace('1,2', '1,3'),
  );
});

test('a new member is written like its neighbours', () => {
  const add = (text) => rewrite(text, (config) => (config.z = [1, 2]));
  assert.equal(add('{\n\t"a": 1\n}'), '{\n\t"a": 1,\n\t"z": [1, 2]\n}');
  assert.equal(add('{ "a": 1 }'), '{ "a": 1, "z": [1, 2] }');
  assert.equal(add('{"a":1,"b":2}'), '{"a":1,"b":2,"z":[1, 2]}');
  assert.equal(add('{}'), '{ "z": [1, 2] }');
});

test('a renamed template keeps its place and its text, whatever it is called', () => {
  const text = '{ "templates": { "a": {"size":[1,  2]}, "b": {} }, "pools": { "P": ["b", { "template": "a" }] } }';
  assert.equal(
    rewrite(text, (config) => renameTemplate(config, 'a', '__proto__')),
    text.replaceAll('"a"', '"__proto__"'),
  );
});

const commentsOf = (text) => [...tokensOf(text)].map(({ token }) => token).filter(isComment);

const NOTED = `// The top.
{ // The head.
  "size": [2, 1], // Small.
  // The doors.
  "doors": [
    1, // One.
    // "Two", was here.
    2, // Two.
    3, /* Three. */
  ],
  "url": "http://not/*a comment",
  "last": 1 // The last.
  // The foot.
}
`;

test('comments and trailing commas stay with their members', () => {
  for (const [change, old, written] of [
    [(config) => (config.last = 2), '"last": 1', '"last": 2'],
    [(config) => (config.more = 2), '1 // The last.', '1, // The last.\n  "more": 2'],
    [(config) => config.doors.push(4), 'Three. */', 'Three. */\n    4,'],
    [(config) => config.doors.shift(), '\n    1, // One.', ''],
    [(config) => config.doors.splice(1, 1), '\n    2, // Two.', ''],
    [(config) => config.doors.pop(), '\n    3, /* Three. */', ''],
    [(config) => delete config.last, ',\n  "last": 1 // The last.', ''],
    [(config) => paint(config, [{ x: 0, y: 1 }], 0, '#'), '"size": [2, 1]', '"shape": ["##", "#."]'],
  ]) {
    assert.equal(rewrite(NOTED, change), NOTED.replace(old, written));
  }
  assert.deepEqual(commentsOf(rewrite(NOTED, (config) => (config.doors = { width: 2 }))), commentsOf(NOTED));
  assert.equal(
    rewrite('{ // None yet.\n}', (config) => (config.a = 1)),
    '{ // None yet.\n  "a": 1\n}',
  );
});

test('text that is no JSON object is no config', () => {
  for (const text of ['', '[]', '{,}', '{} x', '{} /*', '{ "a": '.repeat(100_000)])
    assert.equal(parseConfig(text), null);
});

const GRAPH = `{
  "nodes": [{"id":"a", "role":"start"}, {"id":"b"}, {"id":"c"}],
  "edges": [
    ["a","b"],
    {"to":"c", "from":"a", "data":7},
    ["b","c"]
  ]
}`;

test('graph edits touch only their nodes and edges', () => {
  const edited = (change) => rewrite(GRAPH, change);
  assert.equal(
    edited((graph) => renameNode(graph, 'a', 'gate')),
    GRAPH.replaceAll('"a"', '"gate"'),
  );
  assert.equal(
    edited((graph) => removeNode(graph, 'b')),
    GRAPH.replace(' {"id":"b"},', '').replace('\n    ["a","b"],', '').replace(',\n    ["b","c"]', ''),
  );
  assert.equal(
    edited((graph) => setKind(graph, 1, 'locked')),
    GRAPH.replace('"start"', '"start", "keys":["iron"]').replace('7', '7, "kind":"locked", "keys":["iron"]'),
  );
});

test('painting beyond the top left moves the doors with their cells, and walls in the one that it covers', () => {
  const doors = [
    { at: [0, 0], side: 'west' },
    { at: [1, 1], side: 'south' },
  ];
  const template = { size: [2, 2], doors };
  assert.deepEqual(paint(template, [{ x: -1, y: 0 }], 0, markerCharacter(template, 'chest')).x, 1);
  assert.deepEqual(template, { shape: ['c##', '.##'], legend: { c: 'chest' }, doors: [{ at: [2, 1], side: 'south' }] });

  paint(template, [{ x: 0, y: 0 }], 0, '.');
  toggleDoor(template, { at: [1, 1], side: 'south' });
  assert.deepEqual(template, { shape: ['##', '##'] });
});

test('painting keeps short rows short, and never erases the last cell', () => {
  const template = { shape: ['###', '#', '# #'] };
  paint(template, [{ x: 1, y: 1 }], 0, '#');
  assert.deepEqual(template.shape, ['###', '##', '# #']);
  const single = { size: [1, 1] };
  paint(single, [{ x: 0, y: 0 }], 0, '.');
  assert.deepEqual(single, { size: [1, 1] });
});

test('random edits to every preset, strewn with comments, give text that reads back as the edit', () => {
  let seed = 1;
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const VALUES = [3, 'a "quoted" \\ name', null, [], {}, [[1, 2], { deep: ['x'.repeat(120)] }]];
  const mutate = (config) => {
    let parent = config;
    const pick = () => Object.keys(parent)[below(Object.keys(parent).length || 1)];
    for (let child = parent[pick()]; child && typeof child === 'object' && below(5); child = parent[pick()])
      parent = child;
    const value = structuredClone(VALUES[below(VALUES.length)]);
    if (Array.isArray(parent)) parent.splice(below(parent.length + 1), below(3), ...(below(2) ? [value] : []));
    else if (below(3)) parent[(below(2) && pick()) || `new${below(9)}`] = value;
    else delete parent[pick()];
  };
  const SPACES = [' // a "note", {\n', '/* , */', '\n  // above\n  ', ' /* two\nlines */\n'];
  const commented = (text) =>
    [...tokensOf(text)].reduceRight((rest, { token, to }, index, all) => {
      const comma = /^[}\]]$/.test(all[index + 1]?.token) && !/^[{[]$/.test(token) && !below(3) ? ',' : '';
      const comment = below(8) ? '' : SPACES[below(SPACES.length)];
      return token + comma + comment + text.slice(to, all[index + 1]?.from) + rest;
    }, '');
  for (const name of undercroft.presets) {
    const text = commented(undercroft.presetText(name));
    assert.equal(
      rewrite(text, () => {}),
      text,
    );
    const added = rewrite(text, (config) => (config.playground = { seed: '7' }));
    assert.deepEqual(commentsOf(added), commentsOf(text));
    assert.equal(
      rewrite(added, (config) => delete config.playground),
      text,
    );
    for (let round = 0; round < 40; round++) {
      let wanted;
      const written = rewrite(text, (config) => {
        for (let edits = 1 + below(4); edits > 0; edits--) mutate(config);
        wanted = JSON.parse(JSON.stringify(config));
      });
      assert.deepEqual(JSON.parse(JSON.stringify(parseConfig(written))), wanted);
      const { from, to, insert } = difference(text, written);
      assert.equal(text.slice(0, from) + insert + text.slice(to), written);
    }
  }
});

test('completion finds its place in unfinished text', () => {
  const key = placeOfEnd('{ "name": "a {[", "layout": { "spacing": 1, "co');
  assert.deepEqual([key.path, key.wantsKey, key.keys], [['layout'], true, ['spacing']]);
  const value = placeOfEnd('{ "pools": { "Room.Start": ["hall", { "template": ');
  assert.deepEqual([value.path, value.wantsKey], [['pools', 'Room.Start', 1, 'template'], false]);
  assert.deepEqual(placeOfEnd('{ // "a": [\n "layout": /* } */ { "co').path, ['layout']);
  assert.deepEqual(
    ['{ // a', '{ /* a', '{ /* a */', '{ // a\n'].map((text) => placeOfEnd(text).inComment),
    [true, true, false, false],
  );
});

test('the HQ switch is offered exactly where the core can end in a boss', () => {
  const presets = undercroft.presets.map((name) => undercroft.preset(name));
  const withoutBoss = presets.map((preset) => {
    const config = structuredClone(preset);
    delete config.pools?.['Room.Boss'];
    delete config.topology?.hq;
    delete config.encounters;
    return config;
  });
  for (const config of [...presets, ...withoutBoss]) {
    const recipe = undercroft.compile(config);
    const generateHq = () => recipe.generate({ seed: 1, hq: true });
    if (offersHq(config)) assert.doesNotThrow(generateHq, config.name);
    else assert.throws(generateHq, { code: 'invalid' }, config.name);
  }
});

test('injections follow a graph that is renamed or deleted', () => {
  const config = undercroft.preset('crypt@1');
  const { standard } = config.topology;
  const [first, second] = standard.map(({ name }) => name);
  const shop = (name, graphs) => ({ name, graphs, nodes: [{ id: name, slot: standard[0].nodes[1].slot }] });
  config.topology.inject = [shop('shop', [first, second]), shop('stall', [second])];
  for (const edit of [() => (standard[0].name = 'renamed'), () => standard.splice(1, 1)]) {
    const before = structuredClone(config);
    edit();
    redirectInjections(before, config);
  }
  assert.deepEqual(
    config.topology.inject.map(({ graphs }) => graphs),
    [['renamed'], []],
  );
  undercroft.compile(config);
});
