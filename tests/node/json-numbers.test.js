// Numbers that a double can't hold, and texts that are read in pieces.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { loadExporter } from 'undercroft/export';

const undercroft = await load();
const exporter = await loadExporter();
const withData = (text) => `{"generator":"cyclic","data":${text}}`;
const generate = (config) => undercroft.compile(config).generate({ seed: 1 });

test('every reader refuses an infinite number, and names its place', () => {
  const dungeon = generate(withData('"here"'));
  const map = undercroft.worldMap();
  for (const number of ['1e400', '-1e400']) {
    const spoil = (text) => text.replace('"here"', number);
    const file = spoil(JSON.stringify(dungeon));
    const readers = [
      () => undercroft.compile(withData(number)),
      () => undercroft.compile(`{"generator":${number}}`),
      () => undercroft.readDungeon(file),
      () => undercroft.tiles(file),
      () => undercroft.play(file),
      () => undercroft.toLink(file, withData('0')),
      () => undercroft.restore(spoil(undercroft.play(dungeon).save())),
      () => undercroft.campaign(spoil(JSON.stringify({ ...map, data: 'here' }))),
      () => exporter.files(file, 'json'),
    ];
    for (const read of readers) assert.throws(read, { code: 'invalid', message: /too large.*\(at \// });
  }
});

test('a whole number in data keeps its digits, through links, files and saves', () => {
  const config = withData(
    '{"a":[12345678901234567891,-9007199254740993],"b":"7 \\" 8","c":[12345678901234567000,0.1]}',
  );
  const dungeon = generate(config);
  const expected = { a: ['12345678901234567891', '-9007199254740993'], b: '7 " 8', c: [12345678901234567000, 0.1] };
  assert.deepEqual(dungeon.data, expected);
  assert.deepEqual(undercroft.openLink(undercroft.toLink(dungeon, config)).dungeon.data, expected);
  assert.deepEqual(undercroft.readDungeon(JSON.stringify(dungeon)).data, expected);
  assert.deepEqual(undercroft.restore(undercroft.play(dungeon).save()).dungeon.data, expected);
  assert.throws(() => generate('{"generator":"cyclic","layout":{"budget":12345678901234567891}}'), { code: 'limit' });
});

test('a large list or object is read as a small one is', () => {
  const list = Array.from({ length: 9000 }, (_, i) => [i, { 'é"': `,:]${i}` }, [], {}, null, true][i % 6]);
  const data = { fields: Object.fromEntries(list.map((item, i) => [`k${i}`, item])), lists: [list, list], z: -1.5 };
  const text = JSON.stringify({ data, generator: 'cyclic' }, null, 2);
  assert.deepEqual(generate(text).data, data);
  assert.throws(
    () => generate(text.replace('"cyclic"', '7')),
    ({ faults: [{ line, column }] }) => line === text.split('\n').length - 1 && column === 3,
  );
});
