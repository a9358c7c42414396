// node scripts/images.js: draws docs/images/PRESET.png for every preset. The package must have been built.
import { decode, encode } from 'fast-png';
import { writeFileSync } from 'node:fs';
import { load } from 'undercroft';
import { loadExporter } from 'undercroft/export';

const WIDTH = 900;
const SEEDS = 60;
const SHAPE = 1.7;
const COLOURS = 64;

/**
 * The start's level: how wide and high it is, and how much of that is rooms.
 * @param {import('undercroft').Dungeon} dungeon
 */
function measure({ rooms, start }) {
  const level = rooms[start].boxes[0][2];
  const all = rooms.flatMap(({ boxes }) => boxes);
  /** @type {(axis: number) => number} */
  const span = (axis) =>
    Math.max(...all.map((box) => box[axis] + box[axis + 3])) - Math.min(...all.map((box) => box[axis]));
  const floor = all.reduce((sum, [, , z, w, h, levels]) => sum + (z <= level && level < z + levels ? w * h : 0), 0);
  return { level, width: span(0), height: span(1), density: floor / (span(0) * span(1)) };
}

/**
 * A wide, well-filled picture suits a page best.
 * @param {import('undercroft').Dungeon} dungeon
 */
function appeal(dungeon) {
  const { width, height, density } = measure(dungeon);
  return Math.log(density) - Math.abs(Math.log(width / height / SHAPE)) + (dungeon.keys.length ? 0.2 : 0);
}

/**
 * Reduces a PNG to a palette, which makes it several times smaller. Each colour is the one that mends the most error.
 * @param {Uint8Array} png
 */
function withPalette(png) {
  const { width, height, data } = decode(png);
  const pixels = new Uint32Array(Uint8Array.from(data).buffer);
  /** @type {Map<number, { rgb: number[], count: number, error: number, index: number }>} */
  const shades = new Map();
  pixels.forEach((pixel, at) => {
    const shade = shades.get(pixel) ?? {
      rgb: [...data.subarray(4 * at, 4 * at + 3)],
      count: 0,
      error: 2 ** 20,
      index: 0,
    };
    shade.count++;
    shades.set(pixel, shade);
  });
  const all = [...shades.values()];
  const palette = [];
  while (palette.length < COLOURS) {
    const { rgb } = all.reduce((a, b) => (a.error * Math.sqrt(a.count) >= b.error * Math.sqrt(b.count) ? a : b));
    for (const shade of all) {
      const error = Math.hypot(...rgb.map((value, channel) => value - shade.rgb[channel]));
      if (error < shade.error) Object.assign(shade, { error, index: palette.length });
    }
    palette.push(rgb);
  }
  const indices = Uint8Array.from(pixels, (pixel) => shades.get(pixel)?.index ?? 0);
  return encode({ width, height, data: indices, channels: 1, palette }, { zlib: { level: 9 } });
}

const [undercroft, exporter] = await Promise.all([load(), loadExporter()]);
for (const preset of undercroft.presets) {
  const recipe = undercroft.compile(undercroft.preset(preset));
  const candidates = Array.from({ length: SEEDS }, (_, index) => recipe.generate({ seed: index + 1 }));
  const dungeon = candidates.reduce((a, b) => (appeal(a) >= appeal(b) ? a : b));
  const { level, width } = measure(dungeon);
  const cellSize = Math.min(22, Math.round(WIDTH / (Math.max(width, dungeon.fill?.[0]?.size[0] ?? 0) + 4)));
  const [{ data }] = exporter.files(dungeon, 'png', { level, cellSize });
  const png = withPalette(/** @type {Uint8Array} */ (data));
  writeFileSync(new URL(`../docs/images/${preset}.png`, import.meta.url), png);
  console.log(`${preset}, seed ${dungeon.seed}: ${Math.round(png.length / 1000)} kB`);
}
