// Dungeons in their own tiles, as Tiled's rasterizer draws them and as a game walks them.
import { decode, encode } from 'fast-png';
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { load } from 'undercroft';
import { loadExporter } from 'undercroft/export';
import { loadPainter } from 'undercroft/paint';
import { root } from '../../scripts/lib/shell.js';
import { CORRIDORS, IMAGES, paintedConfig, paintedKit, SIDE, TILE } from '../support/painted-kit.js';
import { execute, output, scratchFolder } from '../support/scratch.js';

const [undercroft, exporter, painter] = await Promise.all([load(), loadExporter(), loadPainter()]);
const generate = (config, seed = 1) => undercroft.compile(config).generate({ seed });
const IMAGE_FILES = Object.fromEntries(Object.entries(IMAGES).map(([path, image]) => [path, encode(image)]));
const NUMBER = 0x0fffffff;

function rasterize(cwd, name) {
  output(['tmxrasterizer', '--no-smoothing', name, 'drawn.png'], { cwd, env: { QT_QPA_PLATFORM: 'offscreen' } });
  return decode(readFileSync(join(cwd, 'drawn.png')));
}
const rasterizeFile = ({ name, data }) => rasterize(scratchFolder({ ...IMAGE_FILES, [name]: data }), name);
const pixel = ({ data, width }, x, y) => data.slice((y * width + x) * 4, (y * width + x + 1) * 4).join();
const propertiesOf = ({ properties }) => Object.fromEntries(properties.map(({ name, value }) => [name, value]));
const objectsOf = (map, layer) => map.layers.find(({ name }) => name === layer).objects;

/** Where a point of a room's art lies, from the turned room's corner. */
function turned({ mirrored, rotation }, [width, height], [x, y]) {
  if (mirrored) x = width - x;
  for (let degrees = 0; degrees < rotation; degrees += 90) [x, y, width, height] = [height - y, x, height, width];
  return [x, y];
}

/** The hall with one more tile, which is two cells tall. Only objects that are tiles are drawn alike in every turn. */
function oneHall() {
  const { art, templates } = paintedKit();
  const { hall } = templates;
  hall.art.layers.doors = ['', '', '', `0,0,0,0,0,0,0,${TILE.post}`];
  hall.art.objects.things = hall.art.objects.things.filter(({ gid }) => gid);
  return {
    art,
    templates: { hall },
    pools: { 'Room.Start': ['hall'], 'Room.Any': ['hall'] },
    generator: 'growth',
    growth: { rooms: 1 },
  };
}

/** A template as the map that it would have been painted in. */
function sourceMap({ tilesets, layers }, { art }) {
  const [width, height] = [art.walls[0].length, art.walls.length];
  const fill = ({ key, layers: inner, ...layer }) => {
    const rows = art.layers[key ?? layer.name] ?? [];
    const data = Array.from({ length: width * height }, (_, i) =>
      Number(rows[Math.floor(i / width)]?.split(',')[i % width] ?? 0),
    );
    const objects = art.objects[layer.name]?.map((object) => ({ visible: true, ...object }));
    return {
      type: 'tilelayer',
      opacity: 1,
      visible: true,
      width,
      height,
      data,
      objects,
      layers: inner?.map(fill),
      ...layer,
    };
  };
  const size = { width, height, tilewidth: SIDE, tileheight: SIDE };
  return JSON.stringify({ type: 'map', orientation: 'orthogonal', ...size, tilesets, layers: layers.map(fill) });
}

test('tmxrasterizer draws a room as it draws its source, in all eight turns and both forms', () => {
  const config = oneHall();
  const source = rasterizeFile({ name: 'hall.tmj', data: sourceMap(config.art, config.templates.hall) });
  assert.equal(source.width, 9 * SIDE);
  assert.notEqual(pixel(source, 0, 0), '0,0,0,0');
  const recipe = undercroft.compile(config);
  const byTurn = new Map();
  for (let seed = 0; seed < 100; seed++) {
    const dungeon = recipe.generate({ seed });
    byTurn.set(`${dungeon.rooms[0].rotation} ${dungeon.rooms[0].mirrored}`, dungeon);
  }
  assert.equal(byTurn.size, 8);
  for (const [turn, dungeon] of byTurn) {
    const [room] = dungeon.rooms;
    const { originX, originY } = propertiesOf(JSON.parse(exporter.files(dungeon, 'tiled')[0].data));
    for (const format of ['tiled', 'tmx']) {
      const drawn = rasterizeFile(exporter.files(dungeon, format)[0]);
      for (let i = 0; i < source.width * source.height; i++) {
        const [x, y] = [i % source.width, Math.floor(i / source.width)];
        const [u, v] = turned(room, [source.width, source.height], [x + 0.5, y + 0.5]).map(Math.floor);
        const found = pixel(drawn, (room.origin[0] - originX) * SIDE + u, (room.origin[1] - originY) * SIDE + v);
        assert.equal(found, pixel(source, x, y), `${format}, ${turn}, at ${x}, ${y}`);
      }
    }
  }
});

test("a PNG is what tmxrasterizer draws of the map, from the command line's files", () => {
  const config = paintedConfig({ corridor: 'terrain', locks: { count: 2 } });
  config.templates.hall.art.objects.things = config.templates.hall.art.objects.things.filter(({ gid }) => gid);
  const inKit = Object.entries(IMAGE_FILES).map(([path, file]) => [`kit/${path}`, file]);
  const cwd = scratchFolder({ ...Object.fromEntries(inKit), 'kit/kit.json': JSON.stringify(config), 'out/deep/x': '' });
  const run = (...words) => [process.execPath, join(root, 'wasm/cli/main.js'), ...words];
  const write = (out) => output(run('generate', 'kit/kit.json', '--seed', '3', '--out', out), { cwd });
  write('map.png');
  const own = decode(readFileSync(join(cwd, 'map.png')));
  for (const name of ['out/deep/map.tmj', 'out/map.tmx']) {
    write(name);
    const drawn = rasterize(cwd, name);
    assert.deepEqual([drawn.width, drawn.height], [own.width, own.height]);
    // Layers that are half clear are rounded differently.
    assert.equal(
      own.data.findIndex((value, i) => Math.abs(value - drawn.data[i]) > 2),
      -1,
      name,
    );
  }
  write('out/dungeon.json');
  assert.match(execute(run('open', 'out/dungeon.json', '--out', 'x.png'), { cwd }).stderr, /stone\.png.*--images/);
  output(run('open', 'out/dungeon.json', '--images', 'kit', '--out', 'x.png'), { cwd });
  assert.deepEqual(readFileSync(join(cwd, 'x.png')), readFileSync(join(cwd, 'map.png')));
});

test("a Tiled map's paths take no detour through the config's folder", () => {
  const config = paintedConfig();
  config.art.tilesets[0].image = '../../stone.png';
  const dungeon = generate(config);
  for (const [imageFolder, wanted] of [
    ['', '../../stone.png'],
    ['a', '../stone.png'],
    ['../a/b/', '../stone.png'],
    ['a/b/c', 'a/stone.png'],
    ['../a', '../../stone.png'],
    ['.', './../../stone.png'],
    ['/a', '/../stone.png'],
    ['C:/a', 'C:/../stone.png'],
    ['//host/a', '//host/../stone.png'],
  ]) {
    const [{ data }] = exporter.files(dungeon, 'tiled', { imageFolder });
    assert.equal(JSON.parse(data).tilesets[0].image, wanted);
  }
});

test('a Tiled map of a dungeon file or a link is not written with paths that lead nowhere', () => {
  const config = paintedConfig();
  const dungeon = generate(config);
  const kit = Object.entries({ ...IMAGE_FILES, 'dungeon.json': JSON.stringify(dungeon) });
  const cwd = scratchFolder({
    ...Object.fromEntries(kit.map(([path, file]) => [`kit/${path}`, file])),
    'away.json': JSON.stringify(dungeon),
    'link.txt': undercroft.toLink(dungeon, config),
  });
  const open = (...words) => [process.execPath, join(root, 'wasm/cli/main.js'), 'open', ...words];
  for (const [source, out, reason] of [
    ['away.json', 'x.tmj', /away\.json.*stone\.png.*--images/],
    ['link.txt', 'x.tmx', /holds no images.*--images/],
  ]) {
    const { status, stderr } = execute(open(source, '--out', out), { cwd });
    assert.match(stderr, reason);
    assert.deepEqual([status, existsSync(join(cwd, out))], [1, false]);
  }
  for (const words of [['kit/dungeon.json'], ['away.json', '--images', 'kit'], ['link.txt', '--images', 'kit']]) {
    output(open(...words, '--out', 'x.tmj'), { cwd });
    assert.equal(JSON.parse(readFileSync(join(cwd, 'x.tmj'), 'utf8')).tilesets[0].image, 'kit/art/stone.png');
  }
  output(open('away.json', '--plain', '--out', 'x.tmj'), { cwd });
});

/** The pairs of rooms that one can walk between without entering a third, by the tiles' own collisions. */
function walkedPairs(dungeon) {
  const { origin, width, layers, map, walkable } = painter.paint(dungeon);
  const solid = new Set(
    map.tilesets.flatMap(({ firstgid, tiles }) =>
      tiles.filter((tile) => tile.objectgroup).map(({ id }) => firstgid + id),
    ),
  );
  const isFree = (i) => !layers.some(({ data }) => solid.has(data[i] & NUMBER));
  const indexOf = ([x, y]) => (y - origin[1]) * width + x - origin[0];
  const cellsOf = ({ boxes }) =>
    boxes.flatMap(([x, y, , w, h]) =>
      Array.from({ length: w * h }, (_, i) => indexOf([x + (i % w), y + Math.floor(i / w)])),
    );
  const roomAt = new Map(dungeon.rooms.flatMap((room, index) => cellsOf(room).map((cell) => [cell, index])));
  const pairs = new Set();
  for (const [index, room] of dungeon.rooms.entries()) {
    const reached = new Set([cellsOf(room).find(isFree)]);
    for (const cell of reached) {
      assert.ok(layers[0].data[cell] && walkable[cell], `room ${index} leaks`);
      const owner = roomAt.get(cell) ?? index;
      if (owner !== index) pairs.add([index, owner].sort().join());
      else for (const next of [cell - 1, cell + 1, cell - width, cell + width].filter(isFree)) reached.add(next);
    }
    assert.ok(
      cellsOf(room)
        .filter(isFree)
        .every((cell) => reached.has(cell)),
    );
  }
  return [...pairs].sort();
}

const RING = {
  generator: 'topology',
  topology: {
    standard: [
      {
        name: 'ring',
        nodes: [...'abcdefg'].map((id) => ({ id, slot: 'Room.Any', role: { a: 'start', d: 'terminal' }[id] })),
        edges: [...['ab', 'bc', 'cd', 'de', 'ef', 'fa'].map((ids) => [...ids]), { from: 'b', to: 'g', kind: 'hidden' }],
      },
    ],
  },
};

for (const corridor of Object.keys(CORRIDORS)) {
  test(`a flood fill joins exactly the rooms that links join, with corridors from: ${corridor}`, () => {
    const withBare = paintedConfig({ corridor, layout: { corridors: { min: 1, max: 4, bends: 1 } } });
    withBare.templates.bare = { size: [3, 2] };
    withBare.pools['Room.Any'].push('bare');
    const configs = [
      paintedConfig({ corridor, growth: { rooms: 25, loopChance: 1 }, locks: { count: 2 } }),
      paintedConfig({ corridor, ...RING, layout: { corridors: { min: 0, max: 9, bends: 2 } } }),
      withBare,
      ...(CORRIDORS[corridor] ? [{ generator: 'cyclic', art: paintedKit(corridor).art }] : []),
    ];
    for (const recipe of configs.map((config) => undercroft.compile(config))) {
      for (let seed = 0; seed < 10; seed++) {
        const dungeon = recipe.generate({ seed });
        assert.deepEqual(
          walkedPairs(dungeon),
          [...new Set(dungeon.links.map(({ a, b }) => [a, b].sort().join()))].sort(),
        );
      }
    }
  });
}

test('doors take the art of their state, and keys, ends and the rooms’ objects are objects', () => {
  const dungeon = generate(paintedConfig({ rooms: 30, locks: { count: 2 } }));
  const { origin, width, layers, map, walkable } = painter.paint(dungeon);
  const doorTile = ({ at: [x, y] }) => layers[2].data[(y - origin[1]) * width + x - origin[0]] & NUMBER;
  for (const { kind, doors, corridor } of dungeon.links) {
    for (const [end, door] of doors.entries()) {
      const locked = kind === 'locked' && (!end || corridor.length);
      assert.equal(doorTile(door), locked ? TILE.gate : door.socket < 3 ? TILE.arch : 0);
    }
  }
  for (const door of dungeon.sealed) assert.equal(doorTile(door), door.socket < 3 ? TILE.rubble : 0);

  const points = [...objectsOf(map, 'keys'), ...objectsOf(map, 'ends')];
  assert.deepEqual(
    points.map(({ type }) => type),
    ['key', 'key', 'start', 'goal'],
  );
  for (const { x, y } of points) assert.ok(walkable[Math.floor(y / SIDE) * width + Math.floor(x / SIDE)]);
  assert.ok(objectsOf(map, 'undercroft doors').some((door) => propertiesOf(door).kind === 'locked'));

  const things = objectsOf(map, 'things');
  for (const ambush of things.filter(({ name }) => name === 'ambush')) {
    const { guards, room: index } = propertiesOf(ambush);
    assert.deepEqual(propertiesOf(things.find(({ id }) => id === guards)), { gold: 5, room: index });
    const room = dungeon.rooms[index];
    const inMap = (point) =>
      turned(room, [72, 56], point).map((value, i) => value + (room.origin[i] - origin[i]) * SIDE);
    assert.deepEqual([ambush.x + ambush.width / 2, ambush.y + ambush.height / 2], inMap([20, 40]));
    const { x, y, polyline } = things.find((object) => object.polyline && propertiesOf(object).room === index);
    assert.deepEqual([x + polyline[2].x, y + polyline[2].y], inMap([28, 28]));
  }
  const ids = map.layers.flatMap(({ objects = [] }) => objects.map(({ id }) => id));
  assert.equal(new Set(ids).size, ids.length);
  assert.ok(Math.max(...ids) < map.nextobjectid);
});

test('the entrance is opened, in a painted room and in a bare one', () => {
  const layout = { corridors: { min: 1, max: 3 }, entrance: 'south' };
  for (const config of [
    paintedConfig({ layout }),
    { generator: 'cyclic', art: paintedKit().art, layout: { entrance: 'south' } },
  ]) {
    const dungeon = generate(config);
    const [x, y] = dungeon.entrance.at;
    const { walkable, layers } = painter.paint(dungeon, { area: [x, y - 1, 1, 3] });
    assert.deepEqual([...walkable], [1, 1, dungeon.rooms[dungeon.start].template ? 0 : 1]);
    assert.ok([...layers[0].data].every((tile) => (tile & NUMBER) !== TILE.wall));
  }
});

test('chunks make up the whole', () => {
  const dungeon = generate(paintedConfig({ corridor: 'terrain' }));
  const whole = painter.paint(dungeon);
  let things = 0;
  for (let x = 0; x < whole.width; x += 7) {
    const part = painter.paint(dungeon, { area: [whole.origin[0] + x, whole.origin[1], 7, whole.height] });
    things += objectsOf(part.map, 'things').length;
    for (const [layer, { data }] of part.layers.entries()) {
      const inWhole = (i) =>
        x + (i % 7) < whole.width ? whole.layers[layer].data[Math.floor(i / 7) * whole.width + x + (i % 7)] : 0;
      assert.deepEqual(
        data,
        data.map((_, i) => inWhole(i)),
      );
    }
  }
  assert.equal(things, objectsOf(whole.map, 'things').length);
});

test("a player's version shows a hidden door as an unused one, and no secret layer or object", () => {
  const config = paintedConfig(RING);
  config.art.layers.push({ name: 'spikes', properties: [{ name: 'secret', type: 'bool', value: true }] });
  config.templates.hall.art.layers.spikes = ['', '', '0,5'];
  for (let seed = 0; seed < 10; seed++) {
    const dungeon = generate(config, seed);
    const { a, b, doors } = dungeon.links.find(({ kind }) => kind === 'hidden');
    const { origin, width, layers, walkable, map } = painter.paint(dungeon, {
      player: true,
      area: [-99, -99, 200, 200],
    });
    const indexOf = ([x, y]) => (y - origin[1]) * width + x - origin[0];
    assert.ok(!walkable[indexOf(doors[0].at)] && layers[0].data[indexOf(doors[0].at)]);
    if (dungeon.rooms[a].template === 'vault' && doors[0].socket < 3) {
      assert.equal(layers.find(({ name }) => name === 'doors').data[indexOf(doors[0].at)] & NUMBER, TILE.rubble);
    }
    assert.ok(layers.every(({ data }) => !data[indexOf(doors[1].at)] && !data[indexOf(dungeon.rooms[b].boxes[0])]));
    const files = ['tiled', 'tmx', 'ldtk'].map((format) =>
      exporter.files(dungeon, format, { player: true, images: IMAGES }),
    );
    for (const text of [JSON.stringify(map), ...files.map(([{ data }]) => data)]) {
      assert.doesNotMatch(text, /spikes|ambush|patrol|gold|hidden|goal|vault|crook/);
    }
  }
});

test('a picture in its own tiles carries numbers, a title and a scale', () => {
  const dungeon = generate(paintedConfig());
  const picture = (options) =>
    decode(exporter.files(dungeon, 'png', { images: (path) => IMAGE_FILES[path], cellSize: 24, ...options })[0].data);
  const art = picture();
  /** The art's opaque pixels that differ in a picture where it lies `down` pixels lower. */
  function covered(other, down = 0) {
    const places = [];
    for (let at = 0; at < art.width * art.height; at++) {
      const [x, y] = [at % art.width, Math.floor(at / art.width)];
      const same = (channel) => art.data[4 * at + channel] === other.data[4 * (at + down * art.width) + channel];
      if (art.data[4 * at + 3] === 255 && ![0, 1, 2].every(same)) places.push([x, y]);
    }
    return places;
  }
  const [titled, scaled] = [picture({ title: true }), picture({ legend: true })];
  assert.ok(titled.height > art.height && scaled.height > art.height);
  assert.deepEqual([titled.width, scaled.width], [art.width, art.width]);
  assert.deepEqual([covered(titled, titled.height - art.height).length, covered(scaled).length], [0, 0]);
  const underNumbers = covered(picture({ numbers: true })).length / dungeon.rooms.length;
  assert.ok(underNumbers > 100 && underNumbers < 2 * 24 * 24, `${underNumbers} pixels a room`);
});

test('says what is missing', () => {
  const dungeon = generate(paintedConfig());
  const small = { ...IMAGES, 'art/stone.png': IMAGES['art/post.png'] };
  assert.throws(() => painter.paint(generate({ generator: 'cyclic' })), /no painted rooms/);
  assert.throws(() => painter.paint(dungeon, { level: 3 }), /no level 3/);
  assert.throws(() => painter.paint(dungeon, { area: [0, 0, 1e5, 1e5] }), { code: 'limit' });
  assert.throws(() => painter.picture(dungeon, {}), /"art\/\w+\.png" is needed/);
  assert.throws(() => painter.picture(dungeon, small), /too small for its tileset/);
  assert.throws(() => exporter.files(dungeon, 'png', { images: () => new Uint8Array(9) }), /no PNG file/);
  assert.throws(() => exporter.files(dungeon, 'tiled', { cellSize: 9 }), /of 8 pixels/);
  assert.equal(exporter.files(dungeon, 'tiled', { plain: true })[1].name, 'dungeon-tileset.png');
});
