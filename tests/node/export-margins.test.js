// Numbers, a title and a legend on pictures.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decode } from 'fast-png';
import { loadExporter } from 'undercroft/export';
import { generate } from '../support/export-samples.js';

const exporter = await loadExporter();
const crypt = generate('crypt@1');
const picture = (dungeon, format, options) => exporter.files(dungeon, format, options)[0].data;
const names = (svg) => [...svg.matchAll(/italic" fill[^>]*>([^<]*)</g)].map(([, line]) => line).join(' ');
const numbers = (svg) => [...svg.matchAll(/"bold"[^>]*>(\d+)</g)].map(([, n]) => Number(n)).sort((a, b) => a - b);
const upTo = (count) => Array.from({ length: count }, (_, i) => i + 1);

test('numbers run from 1 without gaps, for players too', () => {
  assert.deepEqual(numbers(picture(crypt, 'svg')), []);
  assert.deepEqual(numbers(picture(crypt, 'svg', { numbers: true })), upTo(crypt.rooms.length));
  const players = numbers(picture(crypt, 'svg', { numbers: true, player: true }));
  assert.ok(players.length > 5 && players.length < crypt.rooms.length);
  assert.deepEqual(players, upTo(players.length));
});

test("a room's title takes the place of its node's id, and players get neither", () => {
  const titled = { ...crypt, rooms: crypt.rooms.map((room) => ({ ...room, title: 'Pit' })) };
  assert.equal(names(picture(titled, 'svg')), crypt.rooms.map(() => 'Pit').join(' '));
  assert.equal(names(picture(titled, 'svg', { player: true })), '');
});

test('the title, else the name, and the story are text', () => {
  assert.ok(names(picture(crypt, 'svg', { title: true })).includes(crypt.name));
  const svg = picture({ ...crypt, title: '<b>&', story: 'Nobody came back.' }, 'svg', { title: true });
  assert.ok(names(svg).includes('&#60;b&#62;&#38; Nobody came back.') && !svg.includes('<b>'));
});

test("the legend tells the scale and the marks, in the style's phrases, and no secrets to players", () => {
  const dungeon = { ...crypt, style: { phrases: { Door: 'Tür', '1 square = {length}': '{length} je Feld' } } };
  const words = names(picture(dungeon, 'svg', { legend: true, square: '2 m' }));
  for (const wanted of ['2 m je Feld', 'Start', 'Tür', 'Hidden door']) assert.ok(words.includes(wanted), wanted);
  assert.ok(!names(picture(dungeon, 'svg', { legend: true, player: true })).includes('Hidden'));
  assert.throws(() => picture(crypt, 'svg', { legend: true, graph: true }), /graph can't have them/);
});

test('the title and the legend lie beside the map, whose pixels stay as they were', () => {
  const dungeon = { ...crypt, story: 'A long story. '.repeat(15) };
  const [map, titled, whole] = [{}, { title: true }, { title: true, legend: true }].map((options) =>
    decode(picture(dungeon, 'png', { cellSize: 20, ...options })),
  );
  assert.ok(map.height < titled.height && titled.height < whole.height && whole.width === map.width);
  const start = 4 * map.width * (titled.height - map.height);
  assert.ok(map.data.every((value, i) => Math.abs(value - whole.data[start + i]) <= 64));
});

test('the print theme is white paper, with no colour but that of keys', () => {
  const { data } = decode(picture(crypt, 'png', { theme: 'print', player: true, cellSize: 20 }));
  assert.equal(data[0], 255);
  assert.ok(data.every((value, i) => i % 4 === 3 || value === data[i - (i % 4)]));
});
