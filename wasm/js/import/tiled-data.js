// The tiles of a Tiled layer, in each of its encodings.
import { Gunzip, Unzlib } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import { NUMBER } from './numbering.js';
import { LIMITS, pastLimit, Refusal } from './refusal.js';

/** @typedef {import('./model.js').Fields} Fields */

/** @type {Map<string, any>} */
const UNPACKERS = new Map(Object.entries({ gzip: Gunzip, zlib: Unzlib, zstd: Unzstd }));
/** Packed bytes go in by slices, so that unpacking stops soon after it has given too much. */
const SLICE = 4096;
const ZSTD_MAGIC = '\x28\xb5\x2f\xfd';

/** The unpacker allocates whatever window a frame asks for. @param {string} packed A character for each byte. */
function checkZstdWindow(packed) {
  const [flags, ...rest] = [...packed.slice(4, 13)].map((sign) => sign.charCodeAt(0));
  const size = rest.slice(0, 1 << (flags >> 6)).reduceRight((sum, byte) => sum * 256 + byte, 0);
  const window = flags & 32 ? size : 2 ** (10 + (rest[0] >> 3));
  const isPlain = packed.lastIndexOf(ZSTD_MAGIC) === 0 && !(flags & 3);
  if (!isPlain || window > 4 * LIMITS.mapTiles) throw new Error('it is not one zstd frame of a size for a layer');
}

/** @param {string} text @param {string | undefined} compression @param {number} size In bytes. */
function unpack(text, compression, size) {
  const binary = atob(text.trim());
  const packed = new Uint8Array(binary.length).map((_, i) => binary.charCodeAt(i));
  if (!compression) return packed;
  const Unpacker = UNPACKERS.get(compression);
  if (!Unpacker) throw new Error(`"${compression}" is no compression of Tiled's`);
  if (compression === 'zstd') checkZstdWindow(binary);
  const bytes = new Uint8Array(size);
  let filled = 0;
  let blocksLeft = 64 + packed.length / SLICE + size / 2 ** 15;
  const stream = new Unpacker((/** @type {Uint8Array} */ block) => {
    if (filled + block.length > size || --blocksLeft < 0) throw new Error('it unpacks to more than the layer holds');
    bytes.set(block, filled);
    filled += block.length;
  });
  for (let i = 0; i < packed.length; i += SLICE) stream.push(packed.subarray(i, i + SLICE), i + SLICE >= packed.length);
  return bytes.subarray(0, filled);
}

/** @param {Fields} layer @param {string | number[]} data @param {number} count @returns {ArrayLike<number>} */
function decode({ encoding, compression }, data, count) {
  if (typeof data !== 'string') return data;
  if (encoding === 'csv')
    return data
      .replace(/,\s*$/, '')
      .split(',', count + 1)
      .map(Number);
  if (encoding !== 'base64') throw new Error(`"${encoding}" is no encoding of Tiled's`);
  const bytes = unpack(data, compression, count * 4);
  const view = new DataView(bytes.buffer);
  return new Uint32Array(bytes.length >> 2).map((_, i) => view.getUint32(i * 4, true));
}

/** @param {Fields} layer @param {Fields} chunk The layer itself, unless the map is infinite. */
export function readTiles(layer, { x = 0, y = 0, width, height, data }) {
  const count = width * height;
  /** @type {import('./model.js').Placed[]} */
  const placed = [];
  try {
    const tiles = decode(layer, data, count);
    if (tiles.length !== count)
      throw new Error(`there are too ${tiles.length < count ? 'few' : 'many'} for ${width} by ${height}`);
    for (let i = 0; i < count; i++) {
      const tile = tiles[i];
      if (tile !== tile >>> 0)
        throw new Error(`the one at ${x + (i % width)}, ${y + Math.floor(i / width)} is no tile's number`);
      if (placed.length > LIMITS.roomSide ** 2) break;
      if (tile & NUMBER) placed.push({ x: x + (i % width), y: y + Math.floor(i / width), tile });
    }
  } catch (error) {
    throw new Refusal(`The tiles of the layer "${layer.name}" can't be read: ${/** @type {Error} */ (error).message}.`);
  }
  if (placed.length > LIMITS.roomSide ** 2) {
    throw pastLimit(`The layer "${layer.name}"`, LIMITS.roomSide, 'tiles along a side');
  }
  return placed;
}
