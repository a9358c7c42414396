// What all formats share, and the formats that are text.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { decode } from 'fast-png';
import { UndercroftError } from 'undercroft';
import { FORMATS, loadExporter } from 'undercroft/export';
import { cellsOf, generate, HOSTILE, propertiesOf, undercroft, vaultConfig } from '../support/export-samples.js';
import { output } from '../support/scratch.js';

const exporter = await loadExporter();
const vault = generate(vaultConfig(), { steps: true });
const hostile = generate(vaultConfig(HOSTILE), { seed: HOSTILE });
const first = (dungeon, format, options) => exporter.files(dungeon, format, options)[0].data;
const xpath = (svg, query) => output(['xmllint', '--xpath', query, '-'], { input: svg }).trim();

describe('every format', () => {
  for (const preset of undercroft.presets) {
    test(`exports ${preset} at one size, a file for each level`, () => {
      const dungeon = generate(preset);
      const cellSize = 2 * undercroft.tiles(dungeon).scale;
      const levels = undercroft.tiles(dungeon).levels;
      const sizesOf = {
        png: (data) => [decode(data).width, decode(data).height],
        svg: (data) => xpath(data, 'concat(/*/@width, " ", /*/@height)').split(' ').map(Number),
        tiled: (data, map = JSON.parse(data)) => [map.width * map.tilewidth, map.height * map.tileheight],
      };
      const size = sizesOf.png(first(dungeon, 'png', { cellSize }));
      for (const [format, sizeOf] of Object.entries(sizesOf)) {
        const files = exporter.files(dungeon, format, { cellSize }).filter(({ name }) => !name.includes('tileset'));
        assert.equal(new Set(files.map(({ name }) => name)).size, levels, format);
        assert.deepEqual(sizeOf(files.at(-1).data), size, format);
        assert.deepEqual(sizeOf(first(dungeon, format, { cellSize, player: true, wholeFrame: true })), size, format);
      }
      const { map_size: cells } = JSON.parse(first(dungeon, 'uvtt', { cellSize: 20 })).resolution;
      assert.deepEqual([cells.x * cellSize, cells.y * cellSize], size);
      assert.equal(first(dungeon, 'json'), `${JSON.stringify(dungeon)}\n`);
    });
  }

  test('FORMATS lists the formats that the core knows', () => {
    assert.throws(
      () => exporter.files(vault, 'none'),
      ({ message }) => {
        const known = [...message.matchAll(/"(\w+)"/g)].map(([, name]) => name);
        assert.deepEqual(
          known.filter((name) => !['none', 'format'].includes(name)),
          FORMATS,
        );
        return true;
      },
    );
  });

  test('exports each step', () => {
    assert.ok(vault.steps.length > 1);
    for (const format of FORMATS) {
      const files = vault.steps.map((_, step) => String(first(vault, format, { step, cellSize: 21 })));
      assert.ok(new Set(files).size > 1, format);
    }
  });

  test("keeps secret rooms and keys out of the player's version", () => {
    for (const format of ['text', 'dot', 'tiled']) assert.match(first(vault, format), /secret/, format);
    for (const format of ['text', 'svg', 'dot', 'tiled']) {
      assert.doesNotMatch(first(vault, format, { player: true }), /secret|hidden/i, format);
    }
    assert.doesNotMatch(first(vault, 'svg', { player: true, graph: true }), /secret/);
  });

  test("draws a secret room only in the game master's picture, where the Tiled map has it", () => {
    const cellSize = 24;
    const { originX, originY } = propertiesOf(JSON.parse(first(vault, 'tiled', { cellSize })));
    const [x, y] = vault.rooms.find(({ node }) => node === 'secretRoom').origin;
    const brightness = (player) => {
      const { data, width } = decode(first(vault, 'png', { cellSize, player, wholeFrame: true }));
      return data[(((y + 1.3 - originY) * cellSize) | 0) * width * 4 + (((x + 1.3 - originX) * cellSize) | 0) * 4];
    };
    assert.notEqual(brightness(false), brightness(true));
  });

  test('gives the same files for a dungeon and for its text as people save it', () => {
    const saved = `\ufeff${JSON.stringify(vault, null, 2).replaceAll('\n', '\r\n')}`;
    for (const format of FORMATS)
      assert.deepEqual(first(saved, format, { cellSize: 21 }), first(vault, format, { cellSize: 21 }));
  });

  test('refuses what it cannot do, and works again afterwards', () => {
    const refused = [
      [vault, 'gif', {}, 'invalid', /gif/],
      [vault, 'svg', { players: true }, 'invalid', /Did you mean "player"/],
      [vault, 'svg', { player: 'yes' }, 'invalid', /true or false/],
      [vault, 'json', { player: true }, 'invalid', /no player's version/],
      [vault, 'tiled', { graph: true }, 'invalid', /graph/],
      [vault, 'tiled', { cellSize: 32 }, 'invalid', /multiple of 3/],
      [vault, 'svg', { level: 4 }, 'invalid', /no level 4/],
      [vault, 'svg', { step: 999 }, 'invalid', /no step 999/],
      [hostile, 'svg', { step: 0 }, 'invalid', /has no steps/],
      [vault, 'svg', { name: '../up' }, 'invalid', /slash/],
      [vault, 'png', { cellSize: 1024 }, 'limit', /pixels/],
      [{ ...vault, rooms: [] }, 'svg', {}, 'invalid', /./],
      ['{"format": 1', 'svg', {}, 'syntax', /./],
    ];
    for (const [dungeon, format, options, code, message] of refused) {
      assert.throws(
        () => exporter.files(dungeon, format, options),
        (error) => {
          assert.ok(error instanceof UndercroftError, error);
          assert.equal(error.code, code);
          assert.match(error.message, message);
          return true;
        },
      );
    }
    assert.match(first(vault, 'text'), /6 rooms/);
  });
});

describe('text', () => {
  /** The character `dx`, `dy` from the middle of a cell of the first level. */
  function reader(text) {
    const lines = text.split('\n');
    const heading = lines.findIndex((line) => line.startsWith('Level'));
    const [left, top] = lines[heading].split('cell')[1].split(',').map(Number);
    return ([x, y], [dx, dy] = [0, 0]) => lines[heading + 2 + 2 * (y - top) + dy]?.[1 + 2 * (x - left) + dx] ?? ' ';
  }
  const OUTWARD = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
  const ARROWS = { north: '^', east: '>', south: 'v', west: '<' };

  test('has every floor, key and door in its place', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const dungeon = generate(vaultConfig(), { seed });
      const at = reader(first(dungeon, 'text'));
      for (const cell of cellsOf(dungeon.rooms.flatMap((room) => room.boxes))) assert.match(at(cell), /[.@*ab]/);
      assert.deepEqual(
        dungeon.keys.map((key) => at(key.at)),
        ['a', 'b'],
      );
      const doors = dungeon.links.map(({ doors: [door] }) => at(door.at, OUTWARD[door.side]));
      assert.deepEqual(doors, ['+', 'A', '+', ARROWS[dungeon.links[3].doors[0].side], '?', '=']);
    }
  });

  test('lists the keys and what each lock needs', () => {
    const text = first(vault, 'text');
    assert.match(text, /^b key B \(secret brass\) at /m);
    assert.match(text, /^= locked door at .* needs A \(secret iron plain\) and B \(secret brass\)$/m);
  });

  test('gives a key and its lock one colour, on request', () => {
    const colours = first(vault, 'text', { colour: true })
      .split('\u001b[')
      .map((piece) => piece.split('m'));
    const of = (letter) => colours.find(([, shown]) => shown === letter)[0];
    assert.equal(of('a'), of('A'));
    assert.notEqual(of('a'), of('b'));
  });

  test('lets no name start a line or steer the terminal', () => {
    const text = first(hostile, 'text');
    assert.doesNotMatch(text, /[^\P{Cc}\n]/u);
    assert.match(text.split('\n')[0], /地下.*6 rooms$/);
  });
});

describe('DOT, as Graphviz reads it', () => {
  const laidOut = (dungeon) => JSON.parse(output(['dot', '-Tjson'], { input: first(dungeon, 'dot') }));
  const linesOf = ({ _ldraw_ = [] }) => _ldraw_.filter(({ op }) => op === 'T').map(({ text }) => text);

  test('has each room and each link, with its kind', () => {
    const { objects, edges } = laidOut(vault);
    assert.deepEqual(
      objects.map((node) => linesOf(node)[0]),
      vault.rooms.map((room) => room.node),
    );
    const shown = vault.links.map(({ a, b }) => edges.find(({ tail, head }) => tail === a && head === b));
    assert.equal(edges.length, shown.length);
    assert.deepEqual(
      shown.map((edge) => linesOf(edge).join(' ').trim()),
      ['', 'locked A', '', '', 'hidden', 'locked A + B'],
    );
    assert.deepEqual(
      shown.map(({ dir }) => dir === 'forward'),
      vault.links.map(({ kind }) => kind === 'oneWay'),
    );
  });

  test('shows names as they are', () => {
    const { objects } = laidOut(hostile);
    assert.equal(objects.length, hostile.rooms.length);
    assert.equal(linesOf(objects[0])[0], `gate ${HOSTILE.replace(/\p{Cc}/gu, '\ufffd')}`);
  });

  test('takes the longest seed', () => {
    const input = first(generate(vaultConfig(), { seed: '&'.repeat(4096) }), 'dot');
    assert.match(output(['dot', '-Tcanon'], { input }), /r5/);
  });
});

describe('SVG, as xmllint reads it', () => {
  test('keeps names as text', () => {
    for (const graph of [false, true]) {
      assert.equal(xpath(first(hostile, 'svg', { graph }), 'count(//*[local-name()="img"] | //@onerror)'), '0');
    }
  });
});
