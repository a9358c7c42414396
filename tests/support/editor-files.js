// Files as Tiled and LDtk save them, made from short descriptions.
import { deflateSync, gzipSync } from 'node:zlib';
import { encode } from 'fast-png';

export const [FLIP_X, FLIP_Y, FLIP_D] = [2 ** 31, 2 ** 30, 2 ** 29];

/** No two of its tiles are alike, and none is symmetric. */
export function sheetPng(columns, rows, tint = 0) {
  const [width, height] = [columns * 8, rows * 8];
  const data = new Uint8Array(width * height * 4).map(
    (_, i) => [((i >> 2) % width) * 5, Math.floor((i >> 2) / width) * 9, tint, 255][i % 4],
  );
  return encode({ width, height, data });
}

export const typed = (properties = {}) =>
  Object.entries(properties).map(([name, value]) => {
    const type = { boolean: 'bool', number: Number.isInteger(value) ? 'int' : 'float' }[typeof value] ?? 'string';
    return { name, type, value };
  });

/** 4 by 2 tiles of 8 pixels. The second collides. */
export function sheet(name, more = {}) {
  const size = { tilewidth: 8, tileheight: 8, imagewidth: 32, imageheight: 16, columns: 4, tilecount: 8 };
  return { name, image: `${name}.png`, ...size, tiles: [{ id: 1, properties: typed({ collides: true }) }], ...more };
}

/** Rows of digits, with `.` for no tile. `change` gives each digit's tile. */
export function tileLayer(name, plan, { change = (tile) => tile, ...more } = {}) {
  const rows = plan.trim().split(/\s+/);
  const data = [...rows.join('')].map((sign, i) => (sign === '.' ? 0 : change(Number(sign), i)));
  return { type: 'tilelayer', name, width: rows[0].length, height: rows.length, data, ...more };
}

export const objectLayer = (name, objects) => ({
  type: 'objectgroup',
  name,
  objects: objects.map((object, i) => ({ id: i + 1, ...object })),
});

export const door = (x, y, w = 1, h = 1, properties) => ({
  type: 'door',
  x: x * 8,
  y: y * 8,
  width: w * 8,
  height: h * 8,
  properties: typed(properties),
});

export const BOX = '22222 21112 21112 22222';

export function tmj({ layers = [tileLayer('ground', BOX)], properties, ...more } = {}) {
  const { width = 5, height = 4 } = layers[0] ?? {};
  const map = { type: 'map', orientation: 'orthogonal', renderorder: 'right-down', tilewidth: 8, tileheight: 8 };
  const tilesets = [{ firstgid: 1, ...sheet('stone') }];
  const shown = (layer) => ({ opacity: 1, visible: true, ...layer, layers: layer.layers?.map(shown) });
  return JSON.stringify({
    ...map,
    width,
    height,
    tilesets,
    layers: layers.map(shown),
    properties: typed(properties),
    ...more,
  });
}

/** A zstd frame of one stored block. */
function zstdStored(bytes) {
  const head = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 0, 0, 0, 0]);
  head.writeUInt32LE(bytes.length, 5);
  head.writeUIntLE((bytes.length << 3) | 1, 9, 3);
  return Buffer.concat([head, bytes]);
}

export const PACKERS = { '': (bytes) => bytes, zlib: deflateSync, gzip: gzipSync, zstd: zstdStored };
export const base64 = (tiles, compression) =>
  PACKERS[compression](Buffer.from(Uint32Array.from(tiles).buffer)).toString('base64');

export const TSX = `<?xml version="1.0" encoding="UTF-8"?>
<tileset name="stone" tilewidth="8" tileheight="8" tilecount="8" columns="4">
 <image source="stone.png" width="32" height="16"/>
 <tile id="1"><properties><property name="collides" type="bool" value="true"/></properties></tile>
</tileset>`;

export const tmx = (inside) => `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="5" height="4" tilewidth="8" tileheight="8">
 <tileset firstgid="1" source="stone.tsx"/>
 ${inside}
</map>`;

export const STONE = { 'stone.png': sheetPng(4, 2), 'stone.tsx': TSX };

const cellsOf = (plan) =>
  plan.split(' ').flatMap((row, y) => [...row].flatMap((sign, x) => (sign === '.' ? [] : { x, y, id: sign - 1 })));

export const ldtkTiles = (plan, more = () => ({})) =>
  cellsOf(plan).map(({ x, y, id }, i) => {
    return { px: [x * 8, y * 8], src: [(id % 4) * 8, (id >> 2) * 8], t: id, f: 0, a: 1, ...more(i) };
  });

const ldtkFields = (fields) =>
  Object.entries(fields).map(([__identifier, __value]) => {
    return { __identifier, __value, __type: { number: 'Int', boolean: 'Bool' }[typeof __value] ?? 'String' };
  });

export const entity = (name, px, fields = {}, more = {}) => ({
  __identifier: name,
  __pivot: [0, 0],
  iid: `${name}-${px}`,
  px,
  width: 8,
  height: 8,
  fieldInstances: ldtkFields(fields),
  ...more,
});

/** 5 by 4 cells, with entities over an IntGrid of walls that has auto tiles, over a tile layer. */
export function ldtkLevel(
  identifier,
  { entities = [], auto = ldtkTiles('22222 2...2 2...2 22222'), fields = {} } = {},
) {
  const layer = (__identifier, __type, layerDefUid, content) => {
    const grid = { __cWid: 5, __cHei: 4, __gridSize: 8, __opacity: 1, __tilesetDefUid: 9, visible: true };
    const empty = { intGridCsv: [], autoLayerTiles: [], gridTiles: [], entityInstances: [] };
    return { __identifier, __type, layerDefUid, ...grid, ...empty, ...content };
  };
  const intGridCsv = [...BOX.replaceAll(' ', '')].map((sign) => sign - 1);
  const layerInstances = [
    layer('Things', 'Entities', 1, { entityInstances: entities }),
    layer('Terrain', 'IntGrid', 2, { intGridCsv, autoLayerTiles: auto }),
    layer('Floor', 'Tiles', 3, { gridTiles: ldtkTiles('..... .135. .641. .....', (i) => ({ f: i % 4 })) }),
  ];
  return { identifier, fieldInstances: ldtkFields(fields), layerInstances };
}

export function ldtk(levels) {
  const intGridValues = [{ value: 1, identifier: 'wall', color: '#102030' }];
  const layers = [{ uid: 2, identifier: 'Terrain', gridSize: 8, intGridValues, tilesetDefUid: 9 }];
  const tilesets = [{ uid: 9, identifier: 'Stone', relPath: 'stone.png', tileGridSize: 8, __cWid: 4 }];
  return JSON.stringify({ defs: { layers, tilesets }, levels });
}
