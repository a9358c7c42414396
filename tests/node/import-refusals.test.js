// Bad input to the importer, and its command.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { deflateSync } from 'node:zlib';
import { load } from 'undercroft';
import { importRooms } from 'undercroft/import';
import { root } from '../../scripts/lib/shell.js';
import * as made from '../support/editor-files.js';
import { execute, scratchFolder } from '../support/scratch.js';

const { BOX, door, objectLayer, sheet, STONE, tileLayer, tmj, tmx } = made;
const undercroft = await load();
const withDoors = (...doors) => tmj({ layers: [tileLayer('ground', BOX), objectLayer('things', doors)] });
const withData = (more) => tmj({ layers: [{ ...tileLayer('ground', BOX), ...more }] });
const packed = (compression, bytes) => withData({ encoding: 'base64', compression, data: bytes.toString('base64') });
const withTileset = (entry) => tmj({ tilesets: [{ firstgid: 1, ...entry }] });
const LAUGHS = '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><map>&b;</map>';

const REFUSED = {
  'an isometric map': [tmj({ orientation: 'isometric' }), /is isometric/],
  'a missing tileset': [withTileset({ source: 'gone.tsx' }), /tileset "gone.tsx" is missing/],
  'a missing image': [withTileset(sheet('gone')), /image "gone.png" is missing/],
  'an address': [withTileset({ source: 'https://example.invalid/stone.tsx' }), /is an address/],
  'a network share': [withTileset({ source: '\\\\example.invalid\\stone.tsx' }), /is an address/],
  'a map as its own tileset': [withTileset({ source: 'bad.tmj' }), /not a Tiled tileset/],
  'a door inside': [withDoors(door(2, 1)), /door \(id 1\) at 2, 1 is not on the room's outline/],
  'a door outside': [withDoors(door(7, 1)), /at 7, 1 is not on the room's outline/],
  'a door in a corner': [withDoors(door(0, 0)), /door at 0, 0: .*floor/],
  'doors that overlap': [withDoors(door(1, 0, 2), door(2, 0)), /door at 2, 0: .*overlaps/],
  "a door's use": [withDoors(door(1, 0, 1, 1, { use: 'up' })), /door at 1, 0: .*"in"/],
  'door art without doors': [
    tmj({ layers: [tileLayer('g', BOX), tileLayer('door:open', '.3')] }),
    /no object of the class "door"/,
  ],
  'other tile sizes': [tmj({ tilewidth: 16 }), /16 by 8 pixels, but those of good.tmj are 8 by 8/],
  'other tile sizes, which shift a door': [
    tmj({ tilewidth: 16, layers: [tileLayer('ground', BOX), objectLayer('things', [door(4, 1)])] }),
    /16 by 8 pixels, but those of good.tmj are 8 by 8/,
  ],
  'a room in pieces': [tmj({ layers: [tileLayer('g', '11. ..1')] }), /the one at 2, 1 to the one at 0, 0/],
  'no tiles': [tmj({ layers: [] }), /no tiles/],
  'an unknown tile': [tmj({ layers: [tileLayer('g', '19')] }), /tile 9 is not in the tileset "stone"/],
  'too few tiles': [withData({ data: [1] }), /"ground" .* too few/],
  'a word for a tile': [withData({ encoding: 'csv', data: `${'1,'.repeat(19)}x` }), /the one at 4, 3/],
  'a word for a weight': [tmj({ properties: { weight: 'heavy' } }), /"weight" must be a number/],
  'a field of the wrong type': [tmj({ tilesets: 3 }), /not as its editor saves it/],
  'other JSON': ['[]', /neither a Tiled map/],
  'a file cut short': [tmx('').slice(0, -4), /not XML/],
  'entities of its own': [LAUGHS, /not XML/],
  'a compression bomb': [packed('zlib', deflateSync(Buffer.alloc(2 ** 24))), /unpacks to more/],
  'a huge zstd window': [packed('zstd', Buffer.from('28b52ffd00a0010000', 'hex')), /zstd frame/],
  'a huge layer': [withData({ width: 1e5, height: 1e5 }), /limit of 4,194,304 positions/],
  'a long room': [tmj({ layers: [tileLayer('g', '1'.repeat(513))] }), /513 by 1 tiles/],
  'a huge file': [new Uint8Array(2 ** 25 + 1), /limit of 32 MiB/],
  'deep XML': [tmx('<group>'.repeat(1e5)), /64 levels/],
  'a tag with many attributes': [
    `<map ${Array.from({ length: 1000 }, (_, i) => `a${i}=">"`).join(' ')}/>`,
    /64 attributes/,
  ],
  'deep JSON': ['['.repeat(1e5), /64 levels/],
  'a missing level': [
    made.ldtk([{ identifier: 'A', externalRelPath: 'A.ldtkl' }]),
    /Level "A": The level "A.ldtkl" is missing/,
  ],
  'two rooms of one name': [
    made.ldtk([made.ldtkLevel('good')]),
    /Two rooms are named "good". The other is in good.tmj/,
  ],
};

for (const [name, [content, reason]] of Object.entries(REFUSED)) {
  test(`refused with the file and the cause: ${name}`, async () => {
    await assert.rejects(importRooms({ ...STONE, 'good.tmj': tmj(), 'bad.tmj': content }, { undercroft }), (error) => {
      assert.equal(error.name, 'UndercroftError', error.stack);
      assert.equal(error.faults[0].file, 'bad.tmj');
      assert.match(error.message, reason);
      return true;
    });
  });
}

test('a ">" in a value is no level of nesting', async () => {
  const properties = Array.from({ length: 70 }, (_, i) => `<property name="p${i}" value="a > b"/>`).join('');
  const map = `<map orientation="orthogonal" width="3" height="3" tilewidth="8" tileheight="8">
    <properties>${properties}</properties><tileset firstgid="1" source="stone.tsx"/>
    <layer name="g" width="3" height="3"><data encoding="csv">2,2,2,2,1,2,2,2,2</data></layer></map>`;
  const { config } = await importRooms({ ...STONE, 'a.tmx': map }, { undercroft });
  assert.equal(config.templates.a.data.p69, 'a > b');
});

test('whatever value a field has, the result is a config or a refusal', async () => {
  const sources = [
    withDoors(door(2, 0), { gid: 3, x: 8, y: 16 }),
    made.ldtk([made.ldtkLevel('A', { entities: [made.entity('Door', [8, 0], { a: 1 })], auto: made.ldtkTiles('2') })]),
  ];
  for (const source of sources) {
    const seen = new Set();
    for (const { 0: field, 1: key, index } of source.matchAll(/"(\w+)":/g)) {
      for (const value of seen.has(key) ? [] : ['null', '-1', '1e99', '"x"', '[null]', '{}']) {
        const text = `${source.slice(0, index)}${field}${value},"unread":${source.slice(index + field.length)}`;
        await importRooms({ ...STONE, 'a.tmj': text }, { undercroft }).catch((error) => {
          assert.equal(error.name, 'UndercroftError', `${key}: ${value}\n${error.stack}`);
        });
      }
      seen.add(key);
    }
  }
});

describe('undercroft import', () => {
  const command = (cwd, ...args) => execute([process.execPath, join(root, 'wasm/cli/main.js'), ...args], { cwd });
  const project = (more) =>
    scratchFolder({ 'art/stone.png': STONE['stone.png'], 'art/a.tmj': tmj(), 'game/x': '', ...more });

  test("takes a folder, and writes paths from the config's", () => {
    const cwd = project({ 'art/p.ldtk': made.ldtk([made.ldtkLevel('B')]) });
    assert.equal(command(cwd, 'import', 'art', '--out', 'game/kit.json', '--generator', 'growth').status, 0);
    const { art, templates } = JSON.parse(readFileSync(join(cwd, 'game/kit.json'), 'utf8'));
    assert.deepEqual([art.tilesets[0].image, Object.keys(templates)], ['../art/stone.png', ['a', 'B']]);
    assert.deepEqual(readdirSync(join(cwd, 'game')).sort(), ['kit.json', 'p.Terrain.intgrid.png', 'x']);
    assert.equal(command(cwd, 'generate', 'game/kit.json', '--seed', '1').status, 0);
  });

  test('reports every bad file, and writes nothing', () => {
    const cwd = project({
      'art/b.tmj': '{',
      'art/c.tmj': tmj({ orientation: 'hexagonal' }),
      'game/kit.json': '{ } // mine',
    });
    const { status, stderr } = command(cwd, 'import', 'art', '--out', 'game/kit.json');
    assert.equal(status, 1);
    assert.match(stderr, /^art.b.tmj: It is not JSON.*\nart.c.tmj: The map is hexagonal.*\n$/);
    assert.equal(readFileSync(join(cwd, 'game/kit.json'), 'utf8'), '{ } // mine');
    assert.deepEqual(readdirSync(join(cwd, 'game')).sort(), ['kit.json', 'x']);
  });

  test('replaces no file that is not a config', () => {
    const others = {
      'broken.json': '{ "name": ',
      'map.json': tmj(),
      'art/b.tmj': tmj(),
      'package.json': '{ "dependencies": {} }',
    };
    const cwd = project(others);
    for (const [path, text] of Object.entries(others)) {
      const { status, stderr } = command(cwd, 'import', 'art/a.tmj', '--out', path);
      assert.deepEqual([status, stderr.includes(path), readFileSync(join(cwd, path), 'utf8')], [1, true, text]);
    }
  });
});
