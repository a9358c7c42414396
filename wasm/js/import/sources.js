// The files of an import: finding them, and turning them into values.
import { parseXml } from '@rgrove/parse-xml';
import { LIMITS, pastLimit, Refusal, within } from './refusal.js';

/** @typedef {Uint8Array | ArrayBuffer | string} FileData */
/** @typedef {Map<string, FileData> | Record<string, FileData> | ((path: string) => FileData | undefined)} Files */

const ADDRESS = /^([a-z][a-z\d+.-]+:|\/\/)/i;
const ABSOLUTE = /^(\/|[a-z]:)/i;

/** @param {string} path */
export const baseName = (path) => path.replace(/^.*[/\\]/s, '');

/** @param {string} path */
export const stem = (path) => baseName(path).replace(/\.[^.]*$/, '');

/** Where `path` leads from the file `from`. An address or an absolute path stays as it is. @param {string} from @param {string} path */
export function beside(from, path) {
  const slashed = path.replaceAll('\\', '/');
  if (!path || ADDRESS.test(slashed) || ABSOLUTE.test(slashed)) return path;
  const parts = from.split('/').slice(0, -1);
  for (const part of slashed.split('/')) {
    if (part === '..' && parts.length && parts.at(-1) !== '..') parts.pop();
    else if (part && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

/** Refuses a text by its brackets, before a parser spends time or stack on it. @param {string} text */
export function checkJsonSize(text) {
  for (let i = 0, depth = 0, parts = 0, quoted = false; i < text.length; i++) {
    const sign = text[i];
    if (sign === '"') quoted = !quoted;
    else if (quoted) i += sign === '\\' ? 1 : 0;
    else if (sign === '}' || sign === ']') depth--;
    else if (sign === '{' || sign === '[') {
      if (++depth > LIMITS.depth) throw pastLimit('It', LIMITS.depth, 'levels of nesting');
      if (++parts > LIMITS.parts) throw pastLimit('It', LIMITS.parts, 'objects and lists');
    }
  }
}

/** Where the tag that opens at `start` ends. A quoted value may hold ">". @param {string} text @param {number} start */
function endOfTag(text, start) {
  let at = start + 1;
  for (let quote = '', attributes = 0; at < text.length && text[at] !== '<'; at++) {
    const sign = text[at];
    if (quote) quote = sign === quote ? '' : quote;
    else if (sign === '>') break;
    else if (sign === '"' || sign === "'") {
      quote = sign;
      if (++attributes > LIMITS.attributes) throw pastLimit('A tag', LIMITS.attributes, 'attributes');
    }
  }
  return at;
}

/** @param {string} text */
function checkXmlSize(text) {
  for (let at = text.indexOf('<'), depth = 0, parts = 0; at >= 0; at = text.indexOf('<', at + 1)) {
    if (++parts > LIMITS.parts) throw pastLimit('It', LIMITS.parts, 'tags');
    const kind = text[at + 1];
    if (kind === '/') depth--;
    else if (kind !== '!' && kind !== '?') {
      const end = endOfTag(text, at);
      if (text[end] === '>' && text[end - 1] !== '/') depth++;
    }
    if (depth > LIMITS.depth) throw pastLimit('It', LIMITS.depth, 'levels of nesting');
  }
}

/** @param {Uint8Array} bytes @returns {any} An XML element, or a JSON value. */
function parse(bytes) {
  let text;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal('It is not UTF-8 text. Save it with the UTF-8 encoding.', 'syntax');
  }
  if (!text.trim()) throw new Refusal('It is empty.', 'syntax');
  const isXml = /^\s*</.test(text);
  (isXml ? checkXmlSize : checkJsonSize)(text);
  try {
    return isXml ? parseXml(text.trimStart()).root : JSON.parse(text);
  } catch (error) {
    const [reason] = /** @type {Error} */ (error).message.split('\n');
    throw new Refusal(`It is not ${isXml ? 'XML' : 'JSON'}: ${reason}`, 'syntax');
  }
}

export class Sources {
  /** @type {Map<string, Uint8Array>} Images that the importer drew. */
  made = new Map();
  /** @type {{ file: string, message: string }[]} */
  notes = [];
  /** @type {string[]} The paths of the files that were handed over. */
  paths = [];
  /** @type {Map<string, any>} */
  #remembered = new Map();
  #tiles = 0;
  #read;

  /** @param {Files} files */
  constructor(files) {
    if (typeof files === 'function') {
      this.#read = files;
      return;
    }
    const handed = files instanceof Map ? files : new Map(Object.entries(files));
    this.paths = [...handed.keys()];
    this.#read = (/** @type {string} */ path) => handed.get(path);
  }

  /** Works out a value once. @template T @param {string} key @param {() => T} make @returns {T} */
  once(key, make) {
    if (!this.#remembered.has(key)) this.#remembered.set(key, make());
    return this.#remembered.get(key);
  }

  /** @param {string} path @returns {Uint8Array | undefined} */
  bytes(path) {
    return this.once(`bytes ${path}`, () =>
      within(path, () => {
        const data = this.#read(path);
        if (data === undefined) return undefined;
        const size = typeof data === 'string' ? data.length : data.byteLength;
        if (size > LIMITS.fileBytes) throw pastLimit('It', LIMITS.fileBytes / 2 ** 20, 'MiB');
        return typeof data === 'string' ? new TextEncoder().encode(data) : new Uint8Array(data);
      }),
    );
  }

  /**
   * The path of a file that another names.
   * @param {string} from
   * @param {string} written
   * @param {string} what Such as "tileset".
   */
  locate(from, written, what) {
    const slashed = written.replaceAll('\\', '/');
    if (ADDRESS.test(slashed)) {
      throw new Refusal(`The ${what} "${written}" is an address. Only files are read, so save it beside the map.`);
    }
    const path = beside(from, ABSOLUTE.test(slashed) ? baseName(slashed) : slashed);
    if (this.bytes(path)) return path;
    // Files that are dropped on a page lose their folders.
    const loose = baseName(path);
    if (this.paths.includes(loose)) return loose;
    throw new Refusal(`The ${what} "${written}" is missing.`);
  }

  /** @param {string} path */
  document(path) {
    return within(path, () => {
      const bytes = this.bytes(path);
      if (!bytes) throw new Refusal('There is no such file.');
      return parse(bytes);
    });
  }

  /**
   * An image as Tiled's fields. A PNG file's own size counts, as a tileset may be older than its image.
   * @param {string} from
   * @param {string} written
   * @param {number} [width]
   * @param {number} [height]
   */
  image(from, written, width, height) {
    const image = this.locate(from, written, 'image');
    const { buffer } = /** @type {Uint8Array} */ (this.bytes(image));
    const view = new DataView(buffer);
    const isPng = view.byteLength >= 24 && view.getUint32(0) === 0x89504e47;
    if (!isPng && /\.png$/i.test(image)) throw new Refusal(`The image "${written}" is not a PNG file.`);
    const [imagewidth, imageheight] = isPng ? [view.getUint32(16), view.getUint32(20)] : [width, height];
    if (!imagewidth || !imageheight) throw new Refusal(`The size of the image "${written}" is not given.`);
    return { image, imagewidth, imageheight };
  }

  /** Counts positions in layers before they are unpacked. @param {number} count */
  spend(count) {
    this.#tiles += count;
    if (this.#tiles > LIMITS.allTiles) throw pastLimit('With it, the import', LIMITS.allTiles, 'positions in layers');
  }
}
