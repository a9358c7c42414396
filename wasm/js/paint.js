// undercroft/paint: a dungeon in the tiles that its rooms were painted with. It has a WASM module of its own.
import factory from '../dist/paint.js';
import { Bridge } from './bridge.js';
import { Callbacks } from './callbacks.js';
import { toJson, withoutPlaces } from './errors.js';
import { pixelsOf, serveImages } from './images.js';
import { instantiate } from './instantiate.js';

export { UndercroftError } from './errors.js';

/**
 * @typedef {import('./types.js').Dungeon} Dungeon
 * @typedef {import('./images.js').Images} Images
 *
 * @typedef {object} PaintOptions
 * @property {number} [level] The default is the start's.
 * @property {readonly number[]} [area] The cells to cover, `[x, y, w, h]`. The default is all, with a margin of two.
 * @property {boolean} [player] Only what players may see.
 *
 * @typedef {{ id: number, name: string, opacity: number, visible: boolean, data: Uint32Array } & Record<string, any>}
 *   TileLayer `data` has Tiled's numbers with their flip bits, at `y * width + x`.
 *
 * @typedef {object} Painting
 * @property {[number, number, number]} origin The cell of the first tile.
 * @property {number} width In cells.
 * @property {number} height
 * @property {TileLayer[]} layers The tile layers of `map`, lowest first and out of their groups.
 * @property {Uint8Array} walkable For each cell, 1 on floor and in the doorway of any link.
 * @property {Record<string, any>} map The whole level as a Tiled map in plain JSON, with its tilesets and objects.
 *
 * @typedef {object} Picture
 * @property {[number, number, number]} origin The cell at its top left.
 * @property {[number, number]} cells How many it covers, across and down.
 * @property {number} width In pixels.
 * @property {number} height
 * @property {Uint8ClampedArray<ArrayBuffer>} data RGBA, as in ImageData.
 *
 * @typedef {object} Painter
 * @property {(dungeon: Dungeon | string, options?: PaintOptions) => Painting} paint One level's tiles and objects.
 * @property {(dungeon: Dungeon | string, images: Images, options?: PaintOptions & { mostSide?: number }) => Picture}
 *   picture One level's pixels. Cells shrink to keep it within `mostSide` pixels each way.
 * @property {(images: Images) => import('./view.js').ViewArt} art A value for a view's setting `art`.
 */

const NEWLINE = 10;
const MOST_SIDE_IN_VIEW = 4096;

/** @param {Uint8Array} reply @returns {[any, Uint8Array]} */
function splitReply(reply) {
  const end = reply.indexOf(NEWLINE) + 1;
  return [JSON.parse(new TextDecoder().decode(reply.subarray(0, end))), reply.subarray(end)];
}

/** @param {any} group @returns {TileLayer[]} */
const tileLayersOf = ({ layers }) =>
  layers.flatMap((/** @type {any} */ layer) => (layer.layers ? tileLayersOf(layer) : layer.objects ? [] : layer));

/** @param {Uint8Array} reply @returns {Painting} */
function readPainting(reply) {
  const [{ origin, map }, bytes] = splitReply(reply);
  const { width, height } = map;
  const inMap = tileLayersOf(map);
  const size = width * height * Uint32Array.BYTES_PER_ELEMENT;
  const layers = inMap.map((layer, i) => ({
    ...layer,
    data: new Uint32Array(bytes.slice(i * size, (i + 1) * size).buffer),
  }));
  return {
    origin,
    width,
    height,
    layers,
    walkable: bytes.slice(layers.length * size),
    // Engines copy a map as JSON, which typed arrays don't survive. Only those who read it pay for the lists.
    get map() {
      inMap.forEach((/** @type {any} */ layer, i) => (layer.data ??= Array.from(layers[i].data)));
      return map;
    },
  };
}

/** @param {Uint8Array} reply @returns {Picture} */
function readPicture(reply) {
  const [description, bytes] = splitReply(reply);
  return { ...description, data: new Uint8ClampedArray(bytes.slice().buffer) };
}

/**
 * @param {import('./instantiate.js').LoadOptions} [options]
 * @returns {Promise<Painter>}
 */
export async function loadPainter({ wasm } = {}) {
  const module = await instantiate(factory, wasm, () => new URL('../dist/paint.wasm', import.meta.url));
  const bridge = new Bridge(module);
  const callbacks = new Callbacks(module);

  /** @param {Dungeon | string} dungeon @param {object} options @param {boolean} asPicture */
  function call(dungeon, options, asPicture) {
    const text = typeof dungeon === 'string' ? dungeon : toJson(dungeon, 'dungeon');
    try {
      bridge.call('uc_js_paint', text, toJson(options, 'options object'), asPicture);
    } catch (error) {
      throw callbacks.explain(text === dungeon ? error : withoutPlaces(error));
    }
  }

  /** @type {Painter['picture']} */
  function picture(dungeon, images, options = {}) {
    serveImages(callbacks, images, pixelsOf);
    call(dungeon, options, true);
    return bridge.reply(readPicture);
  }

  return {
    paint(dungeon, options = {}) {
      call(dungeon, options, false);
      return bridge.reply(readPainting);
    },
    picture,
    art: (images) => (dungeon, options) => {
      const { origin, cells, width, height, data } = picture(dungeon, images, {
        ...options,
        mostSide: MOST_SIDE_IN_VIEW,
      });
      const image = new OffscreenCanvas(width, height);
      image.getContext('2d')?.putImageData(new ImageData(data, width, height), 0, 0);
      return { image, area: [origin[0], origin[1], ...cells] };
    },
  };
}
