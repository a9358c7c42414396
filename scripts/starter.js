// node scripts/starter.js: redraws the starter kit's tileset and rooms, imports them into its config, and draws the
// manual's picture of it. The package must have been built.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode, encode } from 'fast-png';
import { root } from './lib/shell.js';
import { mapXml } from './starter/maps.js';
import { ROOMS } from './starter/rooms.js';
import { COLLIDING, SIZE, TILES } from './starter/tiles.js';

const COLUMNS = 8;
const folder = join(root, 'starter');
const shaders = Object.values(TILES);
const rows = Math.ceil(shaders.length / COLUMNS);
const [width, height] = [COLUMNS * SIZE, rows * SIZE];

const data = new Uint8Array(width * height * 4);
for (let y = 0; y < height; y++) {
  for (let x = 0; x < width; x++) {
    const shader = shaders[Math.floor(y / SIZE) * COLUMNS + Math.floor(x / SIZE)];
    data.set(shader?.(x % SIZE, y % SIZE) ?? [], (y * width + x) * 4);
  }
}

const tileset = {
  type: 'tileset',
  version: '1.10',
  name: 'undercroft',
  image: 'tiles.png',
  imagewidth: width,
  imageheight: height,
  tilewidth: SIZE,
  tileheight: SIZE,
  margin: 0,
  spacing: 0,
  columns: COLUMNS,
  tilecount: COLUMNS * rows,
  tiles: Object.keys(TILES).flatMap((type, id) => {
    if (COLLIDING.test(type)) return { id, properties: [{ name: 'collides', type: 'bool', value: true }] };
    return ['chest', 'key', 'slime', 'hero', 'stairs', 'doorway'].includes(type) ? { id, type } : [];
  }),
};

mkdirSync(join(folder, 'rooms'), { recursive: true });
writeFileSync(join(folder, 'tiles.png'), encode({ width, height, data }));
writeFileSync(join(folder, 'tiles.tsj'), `${JSON.stringify(tileset, null, 1)}\n`);
for (const [name, room] of Object.entries(ROOMS)) writeFileSync(join(folder, 'rooms', `${name}.tmx`), mapXml(room));
for (const args of [
  'import rooms --out dungeon.json',
  'generate dungeon.json --seed 147 --out ../docs/images/starter.png',
]) {
  execFileSync(process.execPath, [join(root, 'wasm/cli/main.js'), ...args.split(' ')], {
    cwd: folder,
    stdio: 'inherit',
  });
}

// The export's encoder is made for speed, and the manual is read more often than it is drawn.
const picture = join(root, 'docs/images/starter.png');
writeFileSync(picture, encode(decode(readFileSync(picture)), { zlib: { level: 9 } }));
