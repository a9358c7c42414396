// The playground's editors change a config's text as little as they can.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { rewrite } from '../../web/config/rewrite.js';
import { difference } from '../../web/config/spans.js';
import { removeNode, renameNode, setKind } from '../../web/editors/graph/model.js';
import { markerCharacter, paint, toggleDoor } from '../../web/editors/template/model.js';
import { renameTemplate } from '../../web/editors/template/pools.js';
import { placeOfEnd } from '../../web/editors/text/completion.js';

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

test('random edits to every preset give text that reads back as the edit', () => {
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
  for (const name of undercroft.presets) {
    const text = undercroft.presetText(name);
    assert.equal(
      rewrite(text, () => {}),
      text,
    );
    for (let round = 0; round < 40; round++) {
      let wanted;
      const written = rewrite(text, (config) => {
        for (let edits = 1 + below(4); edits > 0; edits--) mutate(config);
        wanted = JSON.parse(JSON.stringify(config));
      });
      assert.deepEqual(JSON.parse(written), wanted);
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
});
