// undercroft/export: a dungeon as files for other tools. It has a WASM module of its own.
import factory from '../dist/export.js';
import { encode } from '../dist/png.js';
import { Bridge } from './bridge.js';
import { toJson, UndercroftError, withoutPlaces } from './errors.js';
import { FORMATS } from './export-formats.js';
import { instantiate } from './instantiate.js';

export { FORMATS };

/** @typedef {(typeof FORMATS)[number]} Format */

/**
 * @typedef {object} ExportOptions
 * @property {string} [name] The files' name, without folder or extension. The default is "dungeon".
 * @property {boolean} [player] Leaves out secrets and keys. JSON has no such version.
 * @property {boolean} [graph] SVG and PNG: the room graph in place of the layout.
 * @property {number} [step] An index into the dungeon's `steps`.
 * @property {number} [level] This level alone.
 * @property {number} [cellSize] In pixels. The default is 48, or less for a large dungeon.
 * @property {'light' | 'dark'} [theme]
 * @property {boolean} [colour] Text: keys and locks in a terminal's colours.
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
 *   options?: ExportOptions) => ExportedFile[]} files Pictures and maps have a file for each level, and Tiled's
 *   tileset comes last. The dungeon may be the text of a dungeon file.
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
 * The core's PNG encoder. It answers with memory from malloc, or with 0: an exception may not unwind through C.
 * @param {any} module
 * @returns {(rgba: number, width: number, height: number, sizeAt: number) => number}
 */
function pngEncoder(module) {
  return (rgba, width, height, sizeAt) => {
    try {
      const png = encode({ width, height, data: module.HEAPU8.subarray(rgba, rgba + width * height * 4) });
      const pointer = module._malloc(png.length);
      if (pointer) module.HEAPU8.set(png, pointer);
      module.HEAP32[sizeAt >> 2] = png.length;
      return pointer;
    } catch {
      return 0;
    }
  };
}

/**
 * @param {import('./instantiate.js').LoadOptions} [options]
 * @returns {Promise<Exporter>}
 */
export async function loadExporter({ wasm } = {}) {
  const module = await instantiate(factory, wasm, () => new URL('../dist/export.wasm', import.meta.url));
  module.encodePng = pngEncoder(module);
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
      try {
        const settings = toJson({ ...options, format }, 'options object');
        bridge.call('uc_js_export', isText ? dungeon : toJson(dungeon, 'dungeon'), settings);
      } catch (error) {
        throw isText ? error : withoutPlaces(error);
      }
      return bridge.reply(unpackFiles);
    },
  };
}
