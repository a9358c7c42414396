// From an editor's files to a level, by the two commands, as Tiled's rasterizer and LDtk's rules draw both.
import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { decode } from 'fast-png';
import { root } from '../../scripts/lib/shell.js';
import * as made from '../support/editor-files.js';
import { output, scratchFolder, writeFiles } from '../support/scratch.js';

const { door, FLIP_D, FLIP_X, objectLayer, sheet, sheetPng, STONE, tileLayer, tmj } = made;
const command = (cwd, ...args) => output([process.execPath, join(root, 'wasm/cli/main.js'), ...args], { cwd });
const json = (cwd, path) => JSON.parse(readFileSync(join(cwd, path), 'utf8'));
const picture = (cwd, path) => decode(readFileSync(join(cwd, path)));
const propertiesOf = ({ properties = [] }) => Object.fromEntries(properties.map(({ name, value }) => [name, value]));

function pixel({ data, width, channels }, x, y) {
  const at = (y * width + x) * channels;
  return [data[at], data[at + 1], data[at + 2], channels === 4 ? data[at + 3] : 255];
}

function rasterize(cwd, map, hidden = ['rooms', 'doors', 'keys', 'entities', 'markers', 'ends']) {
  const flags = ['--no-smoothing', ...hidden.map((name) => `--hide-layer=${name}`)];
  output(['tmxrasterizer', ...flags, map, 'drawn.png'], { cwd, env: { QT_QPA_PLATFORM: 'offscreen' } });
  return picture(cwd, 'drawn.png');
}

/** Draws a level's tiles as LDtk's documentation says to. */
function drawLdtk(cwd, { defs }, { layerInstances }, width, height) {
  const data = new Uint8ClampedArray(width * height * 4);
  for (const layer of layerInstances.filter(({ visible }) => visible).reverse()) {
    const tiles = [...layer.gridTiles, ...layer.autoLayerTiles];
    const image = tiles.length && picture(cwd, defs.tilesets.find(({ uid }) => uid === layer.__tilesetDefUid).relPath);
    for (const { px, src, f, a } of tiles) {
      for (let i = 0; i < 64; i++) {
        const [x, y] = [i % 8, i >> 3];
        const colour = pixel(image, src[0] + (f & 1 ? 7 - x : x), src[1] + (f & 2 ? 7 - y : y));
        const [at, share] = [((px[1] + y) * width + px[0] + x) * 4, (a * layer.__opacity * colour[3]) / 255];
        data.set(
          colour.with(3, 255).map((part, j) => part * share + data[at + j] * (1 - share)),
          at,
        );
      }
    }
  }
  return { data, width, height, channels: 4 };
}

/** Checks every pixel of every room but those of used doors. Each template must come in all eight turns. */
function assertRoomsDrawn(dungeon, level, { originX, originY }, sources, tolerance) {
  const doorways = new Set();
  for (const { at, side, width } of dungeon.links.flatMap((link) => link.doors)) {
    for (let i = 0; i < width; i++)
      doorways.add(/north|south/.test(side) ? `${at[0] + i},${at[1]}` : `${at[0]},${at[1] + i}`);
  }
  const turns = new Set();
  for (const { template, rotation, mirrored, origin } of dungeon.rooms) {
    const source = sources[template];
    turns.add(`${template} ${rotation} ${mirrored}`);
    for (let i = 0; i < source.width * source.height; i++) {
      let [x, y, w, h] = [i % source.width, Math.floor(i / source.width), source.width, source.height];
      const wanted = pixel(source, x, y);
      if (mirrored) x = w - 1 - x;
      for (let turned = 0; turned < rotation; turned += 90) [x, y, w, h] = [h - 1 - y, x, h, w];
      if (!wanted[3] || doorways.has(`${origin[0] + (x >> 3)},${origin[1] + (y >> 3)}`)) continue;
      const drawn = pixel(level, (origin[0] - originX) * 8 + x, (origin[1] - originY) * 8 + y);
      if (wanted.every((part, j) => Math.abs(part - drawn[j]) <= tolerance)) continue;
      assert.fail(`${template} at ${rotation}°, mirrored ${mirrored}: ${x}, ${y} is ${drawn}, not ${wanted}`);
    }
  }
  assert.equal(turns.size, 8 * Object.keys(sources).length);
}

/** Imports `rooms`, and writes the level in each of `endings`. */
function trip(files, endings) {
  const config = { generator: 'growth', growth: { rooms: 180 }, layout: { corridors: { min: 0, max: 3 } } };
  const cwd = scratchFolder({ ...files, 'game/kit.json': JSON.stringify(config), 'out/.keep': '' });
  command(cwd, 'import', 'rooms', '--out', 'game/kit.json');
  for (const ending of ['json', ...endings])
    command(cwd, 'generate', 'game/kit.json', '--seed', '1', '--out', `out/level.${ending}`);
  return { cwd, dungeon: json(cwd, 'out/level.json'), origin: propertiesOf(json(cwd, 'out/level.tmj')) };
}

test('Tiled rooms with mixed tilesets come out pixel for pixel, in all eight turns', () => {
  const properties = { rotate: true, mirror: true, slot: 'Room.Any, Room.Start' };
  const flipped = (first) => (tile, i) => first + tile - 1 + (i % 8) * FLIP_D;
  const stone = (firstgid) => ({ firstgid, source: '../stone.tsx' });
  const moss = (firstgid) => ({
    firstgid,
    ...sheet('moss', { image: '../moss.png', margin: 1, spacing: 2, imagewidth: 40, imageheight: 24 }),
  });
  const urn = { type: 'urn', gid: 4 + FLIP_X, x: 10, y: 21, width: 8, height: 8 };
  const rooms = {
    bent: tmj({
      properties,
      tilesets: [stone(1), moss(20)],
      layers: [
        tileLayer('ground', '2222.. 2132.. 245222 267812 222222', { change: flipped(1) }),
        {
          type: 'group',
          name: 'above',
          layers: [tileLayer('trim', '3..... ..4... ...... ....5. ......', { change: flipped(20) })],
        },
        objectLayer('things', [urn]),
      ],
    }),
    box: tmj({
      properties,
      tilesets: [moss(1), stone(9)],
      layers: [
        tileLayer('ground', '22222 21342 25672 22222', { change: flipped(1) }),
        tileLayer('trim', '..... .8... ..... ....1', { change: flipped(9) }),
        objectLayer('doors', [door(1, 0), door(4, 2), door(2, 3), door(0, 1)]),
      ],
    }),
  };
  const files = { ...STONE, 'moss.png': sheetPng(5, 3, 200), 'rooms/bent.tmj': rooms.bent, 'rooms/box.tmj': rooms.box };
  const { cwd, dungeon, origin } = trip(files, ['tmj', 'tmx']);
  const sources = { bent: rasterize(cwd, 'rooms/bent.tmj'), box: rasterize(cwd, 'rooms/box.tmj') };
  for (const map of ['out/level.tmj', 'out/level.tmx'])
    assertRoomsDrawn(dungeon, rasterize(cwd, map), origin, sources, 0);
});

test('an LDtk level comes out as it went in, in LDtk and in Tiled', () => {
  const auto = [
    ...made.ldtkTiles('22222 2...2 2...2 22222', (i) => ({ f: i % 4 })),
    ...made.ldtkTiles('7.. ..8', () => ({ a: 0.5 })),
  ];
  const level = made.ldtkLevel('Cave', { auto, fields: { rotate: true, mirror: true, slot: 'Room.Any, Room.Start' } });
  const project = made.ldtk([level]);
  const { cwd, dungeon, origin } = trip({ 'rooms/p.ldtk': project, 'rooms/stone.png': STONE['stone.png'] }, [
    'tmj',
    'ldtk',
  ]);
  const sources = { Cave: drawLdtk(join(cwd, 'rooms'), JSON.parse(project), level, 40, 32) };
  // Each program rounds a half-faded tile in its own way.
  assertRoomsDrawn(dungeon, rasterize(cwd, 'out/level.tmj'), origin, sources, 2);
  const written = json(cwd, 'out/level.ldtk');
  const [{ pxWid, pxHei }] = written.levels;
  assertRoomsDrawn(dungeon, drawLdtk(join(cwd, 'out'), written, written.levels[0], pxWid, pxHei), origin, sources, 2);
});

describe('the starter kit', () => {
  const cwd = scratchFolder();
  cpSync(join(root, 'starter'), cwd, { recursive: true, filter: (path) => !path.endsWith('node_modules') });

  test('its config is up to date with its dozen rooms, also as Tiled saves them in JSON', () => {
    const shipped = json(cwd, 'dungeon.json');
    assert.equal(Object.keys(shipped.templates).length, 12);
    output(['tiled', '--export-map', 'json', 'rooms/throne.tmx', 'throne.tmj'], {
      cwd,
      env: { QT_QPA_PLATFORM: 'offscreen' },
    });
    for (const source of ['rooms', 'throne.tmj']) {
      writeFiles(cwd, { 'again.json': JSON.stringify(shipped) });
      command(cwd, 'import', source, '--out', 'again.json');
      assert.deepEqual(json(cwd, 'again.json'), shipped);
    }
  });

  test('its collisions join just the rooms that open links join', () => {
    for (const seed of ['1', '2', '3']) {
      for (const ending of ['json', 'tmj'])
        command(cwd, 'generate', 'dungeon.json', '--seed', seed, '--out', `level.${ending}`);
      const [{ rooms, links }, map] = [json(cwd, 'level.json'), json(cwd, 'level.tmj')];
      const { originX, originY } = propertiesOf(map);
      const solid = new Set(
        map.tilesets[0].tiles.filter((tile) => propertiesOf(tile).collides).map(({ id }) => id + 1),
      );
      const tilesAt = (cell) => map.layers.map(({ data }) => data?.[cell] & 0xfffffff).filter(Boolean);
      const owners = new Map();
      rooms.forEach(({ boxes }, room) => {
        for (const [x, y, , w, h] of boxes) {
          for (let i = 0; i < w * h; i++)
            owners.set((y - originY + Math.floor(i / w)) * map.width + x - originX + (i % w), room);
        }
      });
      const isFree = (cell) => !tilesAt(cell).some((tile) => solid.has(tile));
      rooms.forEach((_, room) => {
        const reached = new Set([...owners.keys()].filter((cell) => owners.get(cell) === room && isFree(cell)));
        const joined = new Set();
        for (const cell of reached) {
          assert.ok(tilesAt(cell).length, `seed ${seed}: room ${room} leaks`);
          if ((owners.get(cell) ?? room) !== room) joined.add(owners.get(cell));
          else for (const step of [1, -1, map.width, -map.width]) if (isFree(cell + step)) reached.add(cell + step);
        }
        const open = links.filter(({ a, b, kind }) => kind !== 'locked' && (a === room || b === room));
        assert.deepEqual(joined, new Set(open.map(({ a, b }) => a + b - room)), `seed ${seed}, room ${room}`);
      });
    }
  });
});
