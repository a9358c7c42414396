// Users' names in pictures: in any script, and whole.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode } from 'fast-png';
import { loadExporter } from 'undercroft/export';
import { twoRooms } from '../support/export-samples.js';

const exporter = await loadExporter();

const picture = (dungeon, format, options) => exporter.files(dungeon, format, options)[0].data;
const sameBytes = (a, b) => Buffer.from(a).equals(b);

test('PNG tells letters apart in Latin, Cyrillic, Greek, Arabic, Hebrew and CJK', () => {
  for (const pair of [
    ['Küche', 'Kuche'],
    ['Склеп', 'Склап'],
    ['τάφος', 'τύφος'],
    ['الكنز', 'الكنس'],
    ['קבר', 'קשר'],
    ['墓地', '入口'],
  ]) {
    assert.ok(!sameBytes(...pair.map((name) => picture(twoRooms(name), 'png'))), pair.join());
  }
});

test('PNG joins Arabic letters, and sets them from right to left', () => {
  const [plain, shapedByHand] = ['\u0643\u0646\u0632', '\ufedb\ufee8\ufeb0'].map(
    (name) => decode(picture(twoRooms(name), 'png')).data,
  );
  const unjoined = decode(picture(twoRooms('\ufed9\ufee5\ufeaf'), 'png')).data;
  const distance = (other) => plain.reduce((sum, value, i) => sum + Math.abs(value - other[i]), 0);
  assert.ok(distance(shapedByHand) < distance(unjoined) / 4);
});

test('a character that no font has leaves a mark', () => {
  assert.ok(!sameBytes(picture(twoRooms('\u{10fff0}'), 'png'), picture(twoRooms(' '), 'png')));
});

const LONG = ['The hall of the mountain king and of all his many heirs', 'W'.repeat(256), '地下墓地の入口'.repeat(12)];

test('SVG has the whole of a long name, however small its room', () => {
  for (const name of LONG) {
    for (const graph of [false, true]) {
      const lines = picture(twoRooms(name, [2, 2]), 'svg', { graph }).matchAll(/italic" fill[^>]*>([^<]*)</g);
      assert.equal(
        [...lines]
          .map(([, line]) => line)
          .join('')
          .replaceAll(' ', ''),
        `in${name}`.replaceAll(' ', ''),
      );
    }
  }
});

test("no name reaches a picture's edge", () => {
  for (const name of LONG) {
    for (const options of [{}, { graph: true }, { graph: true, cellSize: 8 }]) {
      const { data, width, height } = decode(picture(twoRooms(name, [2, 2]), 'png', options));
      for (let i = 0; i < width * height; i++) {
        const onEdge = i < width || i >= width * (height - 1) || i % width === 0 || i % width === width - 1;
        if (onEdge) assert.equal(data[4 * i], data[0], `${name} with ${JSON.stringify(options)}`);
      }
    }
  }
});
