// A painted template as a picture of its own tiles, for the shelf and the painter's sheet.
import { isObject, listOf } from '../config/parse.js';
import { h } from '../ui/dom.js';

/** @typedef {Map<string, ImageBitmap>} Bitmaps By the kit's paths. */
/** @typedef {{ image: ImageBitmap, x: number, y: number, width: number, height: number, offset: { x: number, y: number } }} Cut */

const FLIPS = { x: 2 ** 31, y: 2 ** 30, diagonal: 2 ** 29 };
const TILE_BITS = 2 ** 28 - 1;

/**
 * @param {any} kit
 * @param {Bitmaps} bitmaps
 * @param {number} tile
 * @returns {Cut | undefined}
 */
function cutOf(kit, bitmaps, tile) {
  const tileset = listOf(kit.tilesets).findLast((each) => each?.firstgid <= (tile & TILE_BITS));
  if (!tileset) return undefined;
  const id = (tile & TILE_BITS) - tileset.firstgid;
  const own = tileset.image ? undefined : listOf(tileset.tiles).find((each) => each?.id === id);
  const image = bitmaps.get(tileset.image ?? own?.image);
  if (!image) return undefined;
  const { tilewidth, tileheight, columns, margin = 0, spacing = 0, tileoffset } = tileset;
  const offset = { x: 0, y: 0, ...tileoffset };
  if (own)
    return {
      image,
      offset,
      x: own.x ?? 0,
      y: own.y ?? 0,
      width: own.width ?? image.width,
      height: own.height ?? image.height,
    };
  const [x, y] = [(id % columns) * (tilewidth + spacing), Math.floor(id / columns) * (tileheight + spacing)];
  return { image, offset, x: margin + x, y: margin + y, width: tilewidth, height: tileheight };
}

/**
 * Draws a tile up and to the right from a point, as Tiled does.
 * @param {CanvasRenderingContext2D} pen
 * @param {Cut} cut
 * @param {{ gid: number, x: number, y: number, width?: number, height?: number, rotation?: number }} place
 */
function drawTile(pen, cut, place) {
  const { gid, x, y, rotation = 0 } = place;
  const upright = [cut.width, cut.height];
  const natural = gid & FLIPS.diagonal ? upright.toReversed() : upright;
  const [width, height] = [place.width || natural[0], place.height || natural[1]];
  pen.save();
  pen.translate(x, y);
  pen.rotate((rotation * Math.PI) / 180);
  pen.translate(cut.offset.x + width / 2, cut.offset.y - height / 2);
  pen.scale(gid & FLIPS.x ? -width : width, gid & FLIPS.y ? -height : height);
  if (gid & FLIPS.diagonal) pen.transform(0, 1, 1, 0, 0, 0);
  pen.drawImage(cut.image, cut.x, cut.y, cut.width, cut.height, -0.5, -0.5, 1, 1);
  pen.restore();
}

/**
 * A layer's tiles and tile objects, each with its place.
 * @param {any} art A template's.
 * @param {string} key
 * @param {number[]} tileSize
 */
function placesIn(art, key, [width, height]) {
  const tiles = listOf(art.layers?.[key]).flatMap((row, y) =>
    String(row)
      .split(',')
      .map((gid, x) => ({ gid: Number(gid), x: x * width, y: (y + 1) * height })),
  );
  return [...tiles, ...listOf(art.objects?.[key])].filter((place) => place?.gid && place.visible !== false);
}

/**
 * @param {any} kit
 * @param {Bitmaps} bitmaps
 * @param {any} template
 * @param {number} longest In pixels.
 * @returns {{ href: string, width: number, height: number } | null} An SVG image's attributes, in cells.
 */
export function paintedPlan(kit, bitmaps, { art }, longest) {
  const [rows, tileSize] = [listOf(art?.walls).map(String), listOf(kit?.tileSize)];
  const [width, height] = [rows.reduce((most, row) => Math.max(most, row.length), 0), rows.length];
  if (!(width * tileSize[0] > 0 && tileSize[1] > 0)) return null;
  const scale = Math.min(1, longest / Math.max(width * tileSize[0], height * tileSize[1]));
  const canvas = h('canvas', {
    width: Math.ceil(width * tileSize[0] * scale),
    height: Math.ceil(height * tileSize[1] * scale),
  });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.imageSmoothingEnabled = false;
  pen.scale(scale, scale);
  const drawLayers = (/** @type {unknown} */ layers) => {
    for (const layer of listOf(layers).filter((each) => isObject(each) && each.visible !== false)) {
      pen.save();
      pen.globalAlpha *= layer.opacity ?? 1;
      pen.translate(layer.offsetx ?? 0, layer.offsety ?? 0);
      if (layer.type === 'group') drawLayers(layer.layers);
      for (const place of layer.type === 'group' ? [] : placesIn(art, layer.key ?? layer.name, tileSize)) {
        const cut = cutOf(kit, bitmaps, place.gid);
        if (cut) drawTile(pen, cut, place);
      }
      pen.restore();
    }
  };
  drawLayers(kit.layers);
  return { href: canvas.toDataURL(), width, height };
}
