// Writing the pictures of docs/images.
import { encode } from 'fast-png';
import { writeFileSync } from 'node:fs';

/** @typedef {{ width: number, height: number, data: Uint8Array }} Picture Four bytes to a pixel. */

const COLOURS = 64;

/**
 * Encodes pixels with a palette, which makes the file several times smaller. Each colour is the one that mends the most error.
 * @param {Picture} picture
 */
function withPalette({ width, height, data }) {
  const pixels = new Uint32Array(data.buffer);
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

/**
 * @param {string} name
 * @param {Picture} picture
 */
export function savePicture(name, picture) {
  const png = withPalette(picture);
  writeFileSync(new URL(`../../docs/images/${name}.png`, import.meta.url), png);
  console.log(`${name}: ${Math.round(png.length / 1000)} kB`);
}
