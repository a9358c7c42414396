// A small kit of painted rooms, with images drawn by code. No tile is symmetric, so a wrong flip shows.

export const SIDE = 8;
export const TILE = { floor: 1, moss: 2, wall: 3, face: 4, torch: 5, arch: 6, gate: 7, rubble: 8, chest: 9, post: 40 };
export const FIRST_TERRAIN = 20;
const FLIP_X = 2 ** 31;
const FLIP_DIAGONAL = 2 ** 29;

const CLEAR = [0, 0, 0, 0];
const shade = ([r, g, b], by) => [r + by, g + by, b + by, 255];
const hook = (x, y) => (x === 1 && y >= 1 && y <= 4) || (y === 1 && x === 2);
const paving = (colour) => (x, y) => shade(colour, x === 7 || y === 7 ? -25 : hook(x, y) ? 22 : 0);
const bricks = (colour) => (x, y) => shade(colour, y % 4 === 3 || x === (y < 4 ? 2 : 6) ? -35 : 0);
const figure = (colour, has) => (x, y) => (has(x, y) ? shade(colour, x * 3 - y * 2) : CLEAR);
const floorPixel = paving([190, 170, 130]);
const wallPixel = bricks([80, 80, 105]);
const STONE = [
  floorPixel,
  paving([120, 170, 100]),
  wallPixel,
  bricks([130, 115, 125]),
  figure([230, 150, 30], (x, y) => x >= 3 && x <= 4 + (y < 3) && y >= 1 && y <= 6),
  figure([140, 90, 40], (x, y) => x === 0 || x === 7 || y === 0),
  figure([200, 40, 40], (x, y) => x % 2 === 0 || y === 2),
  figure([60, 110, 140], (x, y) => x + y > 2),
  figure([220, 200, 40], (x, y) => x >= 1 && x <= 6 && y >= 3 - (x < 3) && y <= 6),
];

/** Bits 0 to 3 of a terrain tile's id say which corners are floor, clockwise from the top right. */
const cornerIsFloor = (id, x, y) => (id >> (x >= 4 ? (y < 4 ? 0 : 1) : y < 4 ? 3 : 2)) & 1;
const terrainPixel = (id) => (x, y) =>
  id === 15
    ? paving([150, 160, 190])(x, y)
    : cornerIsFloor(id, x, y)
      ? shade([110, 70, 60], x)
      : shade([50, 35, 35], y);

function image(width, height, pixel) {
  const data = new Uint8Array(width * height * 4);
  for (let i = 0; i < width * height; i++) data.set(pixel(i % width, Math.floor(i / width)), i * 4);
  return { width, height, data };
}

function sheet(tiles, columns, margin, spacing) {
  const step = SIDE + spacing;
  const span = (count) => 2 * margin + count * step - spacing;
  return image(span(columns), span(tiles.length / columns), (x, y) => {
    const [u, v] = [x - margin, y - margin];
    const inside = u >= 0 && v >= 0 && u % step < SIDE && v % step < SIDE;
    const tile = inside && tiles[Math.floor(v / step) * columns + Math.floor(u / step)];
    return tile ? tile(u % step, v % step) : [255, 0, 255, 255];
  });
}

const TERRAIN_IDS = [...Array(16).keys()];

/** Pixels by path. */
export const IMAGES = {
  'art/stone.png': sheet(STONE, 3, 0, 0),
  'art/earth.png': sheet(TERRAIN_IDS.map(terrainPixel), 4, 1, 2),
  'art/post.png': image(
    SIDE,
    2 * SIDE,
    figure([40, 160, 170], (x, y) => x >= 2 && x <= 4 + (y < 4)),
  ),
};

const collides = (id) => ({
  id,
  objectgroup: { type: 'objectgroup', name: '', objects: [{ id: 1, x: 0, y: 0, width: SIDE, height: SIDE }] },
  properties: [{ name: 'collides', type: 'bool', value: true }],
});
const imageFields = (path) => ({ image: path, imagewidth: IMAGES[path].width, imageheight: IMAGES[path].height });
const size = { tilewidth: SIDE, tileheight: SIDE };

const TILESETS = [
  {
    firstgid: 1,
    name: 'stone',
    ...imageFields('art/stone.png'),
    ...size,
    columns: 3,
    tilecount: 9,
    tiles: [collides(2), collides(3), { id: 4, animation: [{ tileid: 4, duration: 200 }] }, collides(7)],
  },
  {
    firstgid: FIRST_TERRAIN,
    name: 'earth',
    ...imageFields('art/earth.png'),
    ...size,
    columns: 4,
    tilecount: 16,
    margin: 1,
    spacing: 2,
    tiles: TERRAIN_IDS.slice(0, 15).map(collides),
    wangsets: [
      {
        name: 'tunnel',
        type: 'corner',
        tile: -1,
        colors: ['path', 'rock'].map((name) => ({ name, color: '#ff0000', probability: 1, tile: -1 })),
        wangtiles: TERRAIN_IDS.map((id) => ({
          tileid: id,
          wangid: [0, 1, 2, 3].flatMap((corner) => [0, (id >> corner) & 1 ? 1 : 2]),
        })),
      },
    ],
  },
  {
    firstgid: TILE.post,
    name: 'props',
    tilewidth: SIDE,
    tileheight: 2 * SIDE,
    columns: 0,
    tilecount: 1,
    tiles: [{ id: 0, ...imageFields('art/post.png') }],
  },
];

const GROUND = { '.': 1, ',': 2, m: 2 + FLIP_X, d: 2 + FLIP_DIAGONAL, '#': 3, t: 3, '=': 4, ' ': 0 };
const tileRows = (rows, tileOf) => rows.map((row) => [...row].map((sign) => tileOf[sign] ?? 0).join());

function paint(rows) {
  return {
    walls: rows.map((row) => row.replace(/[,md]/g, '.').replace(/[t=]/g, '#')),
    layers: { ground: tileRows(rows, GROUND), trim: tileRows(rows, { t: TILE.torch }) },
  };
}

export function paintedRoom(rows, { objects, ...fields } = {}) {
  const shape = rows.map((row) => row.replace(/[^ ]/g, '#'));
  return { shape, mirror: true, ...fields, art: { ...paint(rows), ...(objects && { objects }) } };
}

const piece = (tile) => ({ layers: { doors: [`${tile}`] } });
const door = (at, side) => ({ at, side, art: { open: piece(TILE.arch), sealed: piece(TILE.rubble) } });

export const CORRIDORS = {
  sample: { sample: paint(['##t##', '#,,,#', '#,,,#', '#####']) },
  terrain: { terrains: [{ layer: 'ground', tileset: 'earth', set: 'tunnel', floor: 'path', wall: 'rock' }] },
  none: undefined,
};

/** `templates`, `pools` and `art`, to which a generator is added. */
export function paintedKit(corridor = 'sample') {
  const templates = {
    hall: paintedRoom(['##t######', '#=======#', '#..,....#', '#.m..#..#', '#...d...#', '#.......#', '#########'], {
      markers: [{ name: 'chest', at: [6, 2], data: { gold: 5 } }],
      objects: {
        things: [
          {
            id: 7,
            name: 'chest',
            gid: TILE.chest,
            x: 48,
            y: 24,
            width: SIDE,
            height: SIDE,
            properties: [{ name: 'gold', type: 'int', value: 5 }],
          },
          {
            id: 8,
            name: 'ambush',
            x: 8,
            y: 32,
            width: 24,
            height: 16,
            properties: [{ name: 'guards', type: 'object', value: 7 }],
          },
          { id: 9, name: '', gid: TILE.post, x: 16, y: 48, width: SIDE, height: 2 * SIDE },
          {
            id: 10,
            name: 'patrol',
            x: 12,
            y: 20,
            polyline: [
              { x: 0, y: 0 },
              { x: 16, y: 0 },
              { x: 16, y: 8 },
            ],
          },
        ],
      },
    }),
    crook: paintedRoom(['#####', '#.,.#', '#...t###', '#......#', '#.m....#', '########']),
    vault: paintedRoom(['#######', '#=====#', '#.....#', '..,d..#', '#.....#', '#######'], {
      doors: [door([3, 0], 'north'), door([6, 3], 'east'), door([2, 5], 'south'), { at: [0, 3], side: 'west' }],
    }),
  };
  return {
    art: {
      tileSize: [SIDE, SIDE],
      tilesets: structuredClone(TILESETS),
      layers: [
        { name: 'ground', properties: [{ name: 'depth', type: 'int', value: 0 }] },
        { name: 'above', type: 'group', layers: [{ name: 'torches', key: 'trim', opacity: 0.75 }, { name: 'doors' }] },
        { name: 'things', type: 'objectgroup' },
      ],
      ...(CORRIDORS[corridor] && { corridor: structuredClone(CORRIDORS[corridor]) }),
      doors: [{ side: 'north', locked: piece(TILE.gate) }],
    },
    templates,
    pools: { 'Room.Start': ['hall'], 'Room.Any': Object.keys(templates) },
  };
}

export function paintedConfig({ corridor, rooms = 12, ...fields } = {}) {
  return {
    ...paintedKit(corridor),
    generator: 'growth',
    growth: { rooms },
    layout: { corridors: { min: 0, max: 5, bends: 1 } },
    ...fields,
  };
}
