// undercroft/export: a dungeon as files for other tools. It has a WASM module of its own.
import factory from '../dist/export.js';
import { decode, encode, startEncoder } from '../dist/png.js';
import { Bridge } from './bridge.js';
import { Callbacks } from './callbacks.js';
import { toJson, UndercroftError, withoutPlaces } from './errors.js';
import { FORMATS } from './export-formats.js';
import { loadTextPainter } from './export-text.js';
import { pixelsOf, serveImages } from './images.js';
import { instantiate } from './instantiate.js';

export { FORMATS };

/** @typedef {(typeof FORMATS)[number]} Format */
/** @typedef {(typeof import('./export-formats.js').SHEET_PARTS)[number]} SheetPart */
/** @typedef {(typeof import('./export-formats.js').PAPERS)[number]} Paper */
/** @typedef {import('./images.js').KitImage | Uint8Array} ExportImage Bytes are a PNG file. */

/**
 * @typedef {object} ExportOptions
 * @property {string} [name] The files' name, without folder or extension. The default is "dungeon".
 * @property {boolean} [player] Only what players may see. JSON has no such version.
 * @property {boolean} [wholeFrame] The player's version overlays the full one, though its margins hint at secrets.
 * @property {boolean} [graph] SVG and PNG: the room graph in place of the layout.
 * @property {number} [step] An index into the dungeon's `steps`.
 * @property {number} [level] This level alone.
 * @property {number} [cellSize] In pixels. The default is 48 (100 for Universal VTT), or less for a large dungeon.
 * @property {'light' | 'dark' | 'print'} [theme]
 * @property {boolean} [numbers] SVG and PNG: rooms show the numbers that a sheet gives them.
 * @property {boolean} [title] SVG and PNG: the title and the story, above the map.
 * @property {boolean} [legend] SVG and PNG: a scale and a legend, below the map.
 * @property {boolean} [colour] Text: keys and locks in a terminal's colours.
 * @property {boolean} [plain] As if the dungeon had no painted rooms.
 * @property {import('./images.js').Images<ExportImage>} [images] Those of its art. LDtk needs them, and a PNG shows them.
 * @property {string} [imageFolder] Tiled: the way from the map to the config's folder, for the paths of its images.
 * @property {SheetPart[]} [parts] Of a sheet. The default is all that the version and the dungeon's size allow.
 * @property {Paper} [paper] Of a sheet. The default, "any", prints whole on both A4 and Letter.
 * @property {string} [square] The length that a square stands for on a sheet. The default is "5 feet".
 */

/**
 * @typedef {object} ExportedFile
 * @property {string} name
 * @property {string} type Its media type.
 * @property {string | Uint8Array<ArrayBuffer>} data Bytes for PNG, and text for all else.
 */

/**
 * @typedef {object} Exporter
 * @property {(dungeon: import('./types.js').Dungeon | import('./types.js').Sketch | string, format: Format,
 *   options?: ExportOptions) => ExportedFile[]} files Pictures and maps have a file for each level, and tilesets'
 *   images come last. The dungeon may be the text of a dungeon file.
 */

const NEWLINE = 10;
const decoder = new TextDecoder();

/** @param {Uint8Array} reply @returns {ExportedFile[]} */
function unpackFiles(reply) {
  let end = reply.indexOf(NEWLINE) + 1;
  /** @type {{ name: string, type: string, size: number }[]} */
  const list = JSON.parse(decoder.decode(reply.subarray(0, end)));
  return list.map(({ name, type, size }) => {
    const bytes = reply.subarray(end, (end += size));
    return { name, type, data: type === 'image/png' ? bytes.slice() : decoder.decode(bytes) };
  });
}

/**
 * Lets the core draw text and encode PNG files.
 * @param {Callbacks} callbacks
 * @param {Awaited<ReturnType<typeof loadTextPainter>>} paintText
 */
function serveHelpers(callbacks, paintText) {
  const { module } = callbacks;
  /** @type {(rgba: number, width: number, height: number, sizeAt: number) => number} */
  module.encodePng = (rgba, width, height, sizeAt) =>
    callbacks.answer(() => {
      const png = encode(module.HEAPU8.subarray(rgba, rgba + width * height * 4), width, height, 8);
      module.HEAP32[sizeAt >> 2] = png.length;
      return png;
    });
  /** @type {(text: Uint8Array, line: import('./export-text.js').TextLine) => number} */
  module.drawText = (text, line) => callbacks.answer(() => paintText(decoder.decode(text), line));
}

/** @param {ExportImage} image */
function decodedPixels(image) {
  if (!(image instanceof Uint8Array)) return pixelsOf(image);
  try {
    return decode(image);
  } catch (cause) {
    throw new Error('It is no PNG file, or is damaged.', { cause });
  }
}

/**
 * @param {import('./instantiate.js').LoadOptions} [options]
 * @returns {Promise<Exporter>}
 */
export async function loadExporter({ wasm } = {}) {
  const [module, paintText] = await Promise.all([
    instantiate(factory, wasm, () => new URL('../dist/export.wasm', import.meta.url)),
    loadTextPainter(),
    startEncoder(),
  ]);
  const callbacks = new Callbacks(module);
  serveHelpers(callbacks, paintText);
  const bridge = new Bridge(module);
  return {
    files(dungeon, format, options = {}) {
      if (typeof options !== 'object') {
        throw new UndercroftError({
          code: 'invalid',
          message: 'The options must be an object, such as { player: true }.',
        });
      }
      const isText = typeof dungeon === 'string';
      serveImages(callbacks, options?.images, decodedPixels);
      try {
        const settings = toJson({ ...options, format, images: options?.images ? true : undefined }, 'options object');
        bridge.call('uc_js_export', isText ? dungeon : toJson(dungeon, 'dungeon'), settings);
      } catch (error) {
        throw callbacks.explain(isText ? error : withoutPlaces(error));
      }
      return bridge.reply(unpackFiles);
    },
  };
}
