// Redraws the starter kit's tileset and rooms, and imports them into its config with the built package.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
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
const command = [join(root, 'wasm/cli/main.js'), 'import', 'rooms', '--out', 'dungeon.json'];
execFileSync(process.execPath, command, { cwd: folder, stdio: 'inherit' });
