// What the importer makes of Tiled's and LDtk's files.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { load } from 'undercroft';
import { importRooms } from 'undercroft/import';
import * as made from '../support/editor-files.js';

const { BOX, door, entity, FLIP_D, FLIP_X, FLIP_Y, objectLayer, sheet, STONE, tileLayer, tmj, tmx, typed } = made;
const undercroft = await load();
const run = (files, options) => importRooms({ ...STONE, ...files }, { undercroft, ...options });
const configOf = async (files, options) => (await run(files, options)).config;
const roomOf = async (map) => (await configOf({ 'a.tmj': tmj(map) })).templates.a;
const withObjects = (objects, plan = BOX) => ({ layers: [tileLayer('ground', plan), objectLayer('things', objects)] });

describe('Tiled', () => {
  const tiles = tileLayer('ground', BOX)
    .data.with(6, 3 + FLIP_X + FLIP_D)
    .with(7, 4 + FLIP_Y);
  const rows = ['2,2,2,2,2', `2,${3 + FLIP_X + FLIP_D},${4 + FLIP_Y},1,2`, '2,1,1,1,2', '2,2,2,2,2'];
  const xml = (attributes, text) =>
    tmx(`<layer name="ground" width="5" height="4"><data ${attributes}>${text}</data></layer>`);
  const encodings = {
    'csv.tmx': xml('encoding="csv"', `\r\n${rows.join(',\r\n')}\r\n`),
    'elements.tmx': xml('', tiles.map((tile) => `<tile gid="${tile}"/>`).join('')),
    'infinite.tmx': xml(
      'encoding="csv"',
      rows.map((row, y) => `<chunk x="-16" y="${y - 2}" width="5" height="1">${row}</chunk>`).join(''),
    ),
    'list.json': tmj({ layers: [{ ...tileLayer('ground', BOX), data: tiles }] }),
  };
  for (const compression of Object.keys(made.PACKERS)) {
    const data = made.base64(tiles, compression);
    encodings[`base64${compression}.tmx`] = xml(`encoding="base64" compression="${compression}"`, `\n ${data}\n `);
    const chunks = [{ x: 32, y: -16, width: 5, height: 4, data }];
    encodings[`chunks${compression}.tmj`] = tmj({
      layers: [{ type: 'tilelayer', name: 'ground', encoding: 'base64', compression, chunks }],
    });
  }

  test('every encoding gives the same room, and one tileset', async () => {
    const { templates, art, pools } = await configOf(encodings);
    const names = Object.keys(encodings).map((name) => name.split('.')[0]);
    const walls = ['#####', '#...#', '#...#', '#####'];
    const shape = walls.map(() => '#####');
    for (const name of names) {
      const expected = {
        rotate: false,
        mirror: false,
        doors: { width: 1 },
        shape,
        art: { walls, layers: { ground: rows } },
      };
      assert.deepEqual(templates[name], expected, name);
    }
    assert.deepEqual(pools, { 'Room.Any': names });
    assert.deepEqual(art.tilesets, [{ firstgid: 1, margin: 0, spacing: 0, ...sheet('stone') }]);
  });

  test('rooms that name no slot need only a generator', async () => {
    const kit = await configOf({ 'a.tmj': tmj(), 'b.tmj': tmj() });
    const recipe = undercroft.compile({ ...kit, generator: 'growth', growth: { rooms: 6 } });
    assert.equal(recipe.generate({ seed: 1 }).rooms.length, 6);
  });

  test('rooms may number their tilesets differently, and two tilesets may share a name', async () => {
    const moss = sheet('moss', { name: 'stone' });
    const tilesets = [
      { firstgid: 1, ...moss },
      { firstgid: 50, source: '../stone.tsx' },
    ];
    const layers = [tileLayer('ground', BOX, { change: (tile) => (tile === 2 ? 51 : 3 + FLIP_X) })];
    const other = tmj({ tilesets: tilesets.with(0, { ...tilesets[0], image: '../moss.png' }), layers });
    const { config, images } = await run({ 'a.tmj': tmj(), 'deep/b.tmj': other, 'moss.png': made.sheetPng(4, 2, 9) });
    assert.deepEqual(
      config.art.tilesets.map(({ name, firstgid }) => [name, firstgid]),
      [
        ['stone', 1],
        ['stone 2', 9],
      ],
    );
    assert.equal(config.templates.b.art.layers.ground[1], `2,${Array(3).fill(11 + FLIP_X)},2`);
    assert.deepEqual(images, ['stone.png', 'moss.png']);
  });

  test("layers merge in each room's order, and those that differ stay apart", async () => {
    const map = (...layers) => tmj({ layers: layers.map((each) => (each.type ? each : tileLayer(each, BOX))) });
    const group = { type: 'group', name: 'top', opacity: 0.5, layers: [tileLayer('x', BOX)] };
    const files = {
      'a.tmj': map('x', 'z'),
      'b.tmj': map('x', 'y'),
      'c.tmj': map('y', 'z', group),
      'd.tmj': map('z', 'y'),
    };
    const { art, templates } = await configOf(files);
    const top = { name: 'top', type: 'group', opacity: 0.5, layers: [{ name: 'x', key: 'x 2' }] };
    assert.deepEqual(art.layers, [{ name: 'x' }, { name: 'y' }, { name: 'z' }, top, { name: 'y', key: 'y 2' }]);
    assert.deepEqual(Object.keys(templates.d.art.layers), ['z', 'y 2']);
  });

  test('a room is cropped to its tiles, and its objects move with it', async () => {
    const chest = {
      type: 'chest',
      name: 'big',
      gid: 4,
      x: 24,
      y: 24,
      width: 8,
      height: 8,
      properties: typed({ gold: 5 }),
    };
    const far = { name: 'note', point: true, x: 0, y: 0 };
    const room = await roomOf(
      withObjects(
        [chest, far, door(2, 1, 2, 1, { type: 'iron', use: 'in', hp: 3 })],
        '...... .22222 .21112 .21122 .2222.',
      ),
    );
    assert.deepEqual(room.shape, ['#####', '#####', '#####', '####.']);
    assert.deepEqual(room.markers, [
      { name: 'chest', at: [2, 1], data: { gold: 5 } },
      { name: 'note', at: [0, 0] },
    ]);
    assert.deepEqual(room.doors, [{ at: [1, 0], side: 'north', width: 2, type: 'iron', use: 'in', data: { hp: 3 } }]);
    assert.deepEqual(room.art.objects.things, [
      { ...chest, id: 1, x: 16, y: 16 },
      { ...far, id: 2, x: -8, y: -8 },
    ]);
  });

  test('a door may be unsnapped, a point, a line, a tile, turned, or of the class of Tiled 1.9', async () => {
    const cases = [
      [{ x: 33, y: 7, width: 8.5, height: 18 }, [4, 1], 'east', 2],
      [{ x: 20, y: 32, point: true }, [2, 3], 'south', 1],
      [
        {
          x: 0,
          y: 8,
          polyline: [
            { x: 0, y: 0 },
            { x: 0, y: 16 },
          ],
        },
        [0, 1],
        'west',
        2,
      ],
      [{ x: 8, y: 8, gid: 3 }, [1, 0], 'north', 1],
      [{ x: 8, y: 8, width: 16, height: 8, rotation: 90 }, [0, 1], 'west', 2],
      [{ x: 16, y: -8, width: 8, height: 24 }, [2, 0], 'north', 1],
    ];
    for (const [object, at, side, width] of cases) {
      assert.deepEqual((await roomOf(withObjects([{ class: 'Door', ...object }]))).doors, [{ at, side, width }]);
    }
  });

  test('an object inherits from its template, in whose tileset its tile is', async () => {
    const { templates } = await configOf({
      'moss.png': made.sheetPng(4, 2, 9),
      'moss.tsj': JSON.stringify(sheet('moss', { tiles: [{ id: 2, type: 'urn', properties: typed({ hp: 1 }) }] })),
      'things/urn.tx': `<template><tileset firstgid="5" source="../moss.tsj"/><object gid="7" width="8" height="8"><properties>
        <property name="gold" type="int" value="1"/><property name="sound" type="file" value="crash.ogg"/>
        <property name="loot" type="class" propertytype="Loot"><properties><property name="rare" type="bool" value="true"/></properties></property>
        </properties></object></template>`,
      'a.tmx':
        tmx(`<layer name="g" width="5" height="4"><data encoding="csv">${tiles}</data></layer><objectgroup name="o">
        <object id="1" template="things/urn.tx" x="8" y="16"><properties><property name="gold" type="int" value="7"/>
        <property name="words">a &lt;b&gt;\nc</property></properties></object></objectgroup>`),
    });
    const data = { hp: 1, gold: 7, sound: 'things/crash.ogg', loot: { rare: true }, words: 'a <b>\nc' };
    assert.deepEqual(templates.a.markers, [{ name: 'urn', at: [1, 1], data }]);
    assert.equal(templates.a.art.objects.o[0].gid, 11);
  });

  test("a map's properties give its pools and fields", async () => {
    const properties = {
      slot: 'Room.Start, Room.Boss',
      weight: 2.5,
      rotate: true,
      mirror: 'true',
      doorWidth: '1, 2',
      tags: 'wet',
      music: 'drip',
    };
    const { pools, templates } = await configOf({ 'constructor.tmj': tmj({ properties }) });
    const entry = [{ template: 'constructor', weight: 2.5 }];
    assert.deepEqual(pools, { 'Room.Start': entry, 'Room.Boss': entry });
    const { shape, art, ...fields } = templates.constructor;
    assert.deepEqual(fields, {
      rotate: true,
      mirror: true,
      tags: ['wet'],
      data: { music: 'drip' },
      doors: { width: [1, 2] },
    });
  });

  test('walls are what collides, or else the outline', async () => {
    const plain = (more) => [{ firstgid: 1, ...sheet('stone', { tiles: [], ...more }) }];
    const [floor, ring] = [tileLayer('floor', '11111 11111 11111 11111'), '33333 33..3 3...3 33333'];
    const shapes = { tiles: [{ id: 2, objectgroup: { objects: [{ id: 1, x: 0, y: 0, width: 8, height: 8 }] } }] };
    for (const [map, row] of [
      [{ tilesets: plain(), layers: [floor, tileLayer('trim', ring)] }, '#...#'],
      [{ tilesets: plain(), layers: [floor, tileLayer('Walls', ring)] }, '##..#'],
      [
        { tilesets: plain(), layers: [floor, tileLayer('trim', ring, { properties: typed({ collides: true }) })] },
        '##..#',
      ],
      [{ tilesets: plain(shapes), layers: [floor, tileLayer('trim', ring)] }, '##..#'],
      [{ tilesets: plain(), layers: [tileLayer('walls', ring)] }, '##..#'],
    ]) {
      assert.equal((await roomOf(map)).art.walls[1], row);
    }
  });

  test("a door layer's tiles go to the nearest door, and a sample's to the kit", async () => {
    const { layers } = withObjects([door(2, 0), door(4, 2)]);
    layers.push(
      tileLayer('door:locked', '.565. ..... ....7 .....', { visible: false }),
      tileLayer('Door_sealed_ground', '..8.. ..... ..... .....'),
    );
    const { art, templates } = await configOf({
      'a.tmj': tmj({ layers }),
      's.tmj': tmj({ layers, properties: { sample: 'doors, corridor' } }),
    });
    const north = {
      locked: { at: [-1, 0], layers: { doorways: ['5,6,5'] } },
      sealed: { at: [0, 0], layers: { ground: ['8'] } },
    };
    const east = { locked: { at: [0, 0], layers: { doorways: ['7'] } } };
    assert.deepEqual(Object.keys(templates), ['a']);
    assert.deepEqual(
      templates.a.doors.map((each) => each.art),
      [north, east],
    );
    assert.deepEqual(art.doors, [
      { side: 'north', width: 1, ...north },
      { side: 'east', width: 1, ...east },
    ]);
    assert.deepEqual(art.layers.at(-1), { name: 'doorways' });
    assert.deepEqual(art.corridor.sample, { ...templates.a.art, rotate: false, mirror: false });
  });

  test('a terrain set with a floor and a wall paints corridors, in the layer where rooms use it', async () => {
    const set = `<wangsets><wangset name="cave" type="corner" tile="-1"><wangcolor name="Floor" color="#ff0000" tile="-1" probability="1"/>
      <wangcolor name="Wall" color="#00ff00" tile="-1" probability="1"/><wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
      <wangtile tileid="1" wangid="0,2,0,2,0,2,0,2"/></wangset></wangsets></tileset>`;
    const { art } = await configOf({ 'stone.tsx': made.TSX.replace('</tileset>', set), 'a.tmx': encodings['csv.tmx'] });
    assert.deepEqual(art.corridor, {
      terrains: [{ layer: 'ground', tileset: 'stone', set: 'cave', floor: 'Floor', wall: 'Wall' }],
    });
  });

  test('an image layer becomes a tile object, and no marker', async () => {
    const room = await roomOf({
      layers: [tileLayer('ground', BOX), { type: 'imagelayer', name: 'mural', image: 'stone.png', offsetx: 3 }],
    });
    assert.deepEqual(room.art.objects, { mural: [{ gid: 9, x: 3, y: 16, width: 32, height: 16 }] });
    assert.equal(room.markers, undefined);
  });

  test('files that were handed over without their folders are found by name', async () => {
    const { images } = await run({ 'a.tmj': tmj({ tilesets: [{ firstgid: 1, source: '..\\art\\stone.tsx' }] }) });
    assert.deepEqual(images, ['stone.png']);
  });
});

describe('LDtk', () => {
  const entities = [
    entity('Door', [16, 0], { Type: 'iron', use: null }),
    entity('Key', [12, 24], { spots: [1, 2], opens: { entityIid: 'Lever-24,8' } }, { __pivot: [0.5, 1] }),
    entity('Lever', [24, 8], {}, { __tile: { tilesetUid: 9, x: 8, y: 8, w: 8, h: 8 } }),
  ];
  const auto = [...made.ldtkTiles('22222 2...2 2...2 22222'), ...made.ldtkTiles('7', () => ({ a: 0.5 }))];
  const level = made.ldtkLevel('Cave', { entities, auto, fields: { Slot: ['Room.Start', 'Room.Any'], Rotate: true } });

  test('a level gives its tiles, stacked tiles, IntGrid, entities and fields', async () => {
    const { config, made: images } = await run({ 'p.ldtk': made.ldtk([level]) });
    const { art, doors, markers, rotate } = config.templates.Cave;
    assert.deepEqual(art.walls, ['#####', '#...#', '#...#', '#####']);
    assert.equal(art.layers.Floor[1], `0,1,${3 + FLIP_X},${5 + FLIP_Y}`);
    assert.deepEqual(
      [art.layers.Terrain[1], art.layers['Terrain 2'][1], art.layers['Terrain 3']],
      ['9,0,0,0,9', '2,0,0,0,2', ['7']],
    );
    assert.deepEqual(
      config.art.layers.map(({ visible = true, opacity = 1 }) => visible * opacity),
      [1, 0, 1, 0.5, 1],
    );
    assert.deepEqual(doors, [{ at: [2, 0], side: 'north', width: 1, type: 'iron' }]);
    assert.deepEqual(markers, [
      { name: 'key', at: [1, 2], data: { spots: [1, 2], opens: 3 } },
      { name: 'Lever', at: [3, 1] },
    ]);
    assert.deepEqual(art.objects.Things[1], { id: 3, type: 'Lever', gid: 6, x: 24, y: 16, width: 8, height: 8 });
    assert.deepEqual([rotate, Object.keys(config.pools)], [true, ['Room.Start', 'Room.Any']]);
    assert.deepEqual([...images.keys()], ['p.Terrain.intgrid.png']);
  });

  test('a level in a file of its own gives the same', async () => {
    const entry = { identifier: 'Cave', layerInstances: null, externalRelPath: 'p/Cave.ldtkl' };
    assert.deepEqual(
      await configOf({ 'p.ldtk': made.ldtk([entry]), 'p/Cave.ldtkl': JSON.stringify(level) }),
      await configOf({ 'p.ldtk': made.ldtk([level]) }),
    );
  });
});

describe('importing again', () => {
  const files = { 'a.tmj': tmj({ properties: { slot: 'Old, Room.Any', weight: 2 } }), 'b.tmj': tmj() };

  test("what changed in the editor is followed, and the user's text is kept", async () => {
    const edited = (await run(files)).text
      .replace('{', '{\n  // mine\n  "generator": "growth", "data": 12345678901234567890,')
      .replace('"b": {', '"b": { /* hard */ "difficulty": 4,')
      .replace(
        /"pools": [^]*?\n {2}"imported"/,
        `"pools": {
        "Old": [{ "template": "a", "weight": 2 }], // stale
        "Room.Any": [{ "template": "a", "weight": 2, "max": 3 } /* rare */, "b",],
        "Room.Start": ["a"] // by hand
      },\n  "imported"`,
      )
      .replaceAll('\n', '\r\n');
    assert.equal((await run(files, { config: edited })).text, edited);

    const repainted = tmj({
      layers: [tileLayer('ground', '222 232 222')],
      properties: { slot: 'New, Room.Any', weight: 5 },
    });
    const { text, config } = await run({ ...files, 'a.tmj': repainted }, { config: edited });
    for (const kept of [
      '// mine',
      '12345678901234567890',
      '/* hard */ "difficulty": 4',
      '// stale',
      '/* rare */',
      '// by hand',
    ]) {
      assert.ok(text.includes(kept), kept);
    }
    assert.doesNotMatch(text, /[^\r]\n/);
    assert.deepEqual(config.templates.a.art.layers, { ground: ['2,2,2', '2,3,2', '2,2,2'] });
    assert.deepEqual(config.pools, {
      'Room.Any': [{ template: 'a', weight: 5, max: 3 }, 'b'],
      'Room.Start': ['a'],
      New: [{ template: 'a', weight: 5 }],
    });
    assert.equal(
      undercroft.compile(text).generate({ seed: 1 }).hash,
      undercroft.compile(config).generate({ seed: 1 }).hash,
    );
  });

  test('rooms that are not imported again keep their tiles when a tileset grows', async () => {
    const tilesets = [
      { firstgid: 1, ...sheet('stone') },
      { firstgid: 9, ...sheet('moss') },
    ];
    const moss = { 'moss.png': made.sheetPng(4, 2, 9) };
    const kept = tmj({ tilesets, layers: [tileLayer('under', '222 259 222', { change: (tile) => tile + FLIP_Y })] });
    const { text } = await run({ ...moss, 'a.tmj': tmj(), 'b.tmj': kept });
    const { art, templates } = await configOf({ 'a.tmj': tmj(), 'stone.png': made.sheetPng(6, 2) }, { config: text });
    assert.deepEqual(
      art.tilesets.map(({ firstgid }) => firstgid),
      [1, 13],
    );
    assert.equal(templates.b.art.layers.under[1], [2, 7, 13].map((tile) => tile + FLIP_Y).join());
    await assert.rejects(
      run({ 'a.tmj': tmj(), 'stone.png': made.sheetPng(4, 1) }, { config: text }),
      /"stone" has lost the tile 4/,
    );
  });

  test('layers and tilesets that no room has any more are dropped', async () => {
    const old = tmj({ tilesets: [{ firstgid: 1, ...sheet('moss') }], layers: [tileLayer('old', BOX)] });
    const { text } = await run({ 'a.tmj': old, 'moss.png': made.sheetPng(4, 2, 9) });
    assert.deepEqual(
      JSON.parse((await run({ 'a.tmj': tmj() }, { config: text })).text),
      await configOf({ 'a.tmj': tmj() }),
    );
  });
});
