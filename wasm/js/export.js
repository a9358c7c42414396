// undercroft/export: a dungeon as files for other tools. It has a WASM module of its own.
import factory from '../dist/export.js';
import { encode, startEncoder } from '../dist/png.js';
import { Bridge } from './bridge.js';
import { toJson, UndercroftError, withoutPlaces } from './errors.js';
import { FORMATS } from './export-formats.js';
import { loadTextPainter } from './export-text.js';
import { instantiate } from './instantiate.js';

export { FORMATS };

/** @typedef {(typeof FORMATS)[number]} Format */

/**
 * @typedef {object} ExportOptions
 * @property {string} [name] The files' name, without folder or extension. The default is "dungeon".
 * @property {boolean} [player] Only what players may see. JSON has no such version.
 * @property {boolean} [wholeFrame] The player's version overlays the full one, though its margins hint at secrets.
 * @property {boolean} [graph] SVG and PNG: the room graph in place of the layout.
 * @property {number} [step] An index into the dungeon's `steps`.
 * @property {number} [level] This level alone.
 * @property {number} [cellSize] In pixels. The default is 48 (100 for Universal VTT), or less for a large dungeon.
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

/** The callbacks by which the core draws text and encodes PNG files. An exception may not unwind through C. */
class Helpers {
  /** @type {unknown} What made one of them give up, in the call in hand. */
  failure;

  /** @param {any} module @param {Awaited<ReturnType<typeof loadTextPainter>>} paintText */
  constructor(module, paintText) {
    this.module = module;
    /** @type {(rgba: number, width: number, height: number, sizeAt: number) => number} */
    module.encodePng = (rgba, width, height, sizeAt) =>
      this.#answer(() => {
        const png = encode(module.HEAPU8.subarray(rgba, rgba + width * height * 4), width, height, 8);
        module.HEAP32[sizeAt >> 2] = png.length;
        return png;
      });
    /** @type {(text: Uint8Array, line: import('./export-text.js').TextLine) => number} */
    module.drawText = (text, line) => this.#answer(() => paintText(decoder.decode(text), line));
  }

  /** @param {() => ArrayLike<number>} make @returns {number} Its bytes in memory from malloc, or 0. */
  #answer(make) {
    try {
      const bytes = make();
      const pointer = this.module._malloc(bytes.length);
      if (pointer) this.module.HEAPU8.set(bytes, pointer);
      return pointer;
    } catch (error) {
      this.failure = error;
      return 0;
    }
  }

  /** Adds to the core's error why a helper gave up, if one did. @param {unknown} error */
  explain(error) {
    const { failure: cause } = this;
    this.failure = undefined;
    if (!(cause instanceof Error && error instanceof Error)) return error;
    return Object.assign(error, { cause, message: `${error.message} ${cause.message}` });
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
  const helpers = new Helpers(module, paintText);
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
        throw helpers.explain(isText ? error : withoutPlaces(error));
      }
      return bridge.reply(unpackFiles);
    },
  };
}
