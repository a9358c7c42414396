// The output options that `generate`, `open` and `edit` share, and the files that they make of a dungeon.
import { FORMATS, PAPERS, SHEET_PARTS } from '../js/export-formats.js';
import { print as printJson } from '../js/import/print.js';
import { integer, oneOf } from './arguments.js';
import { artOptions, checkImagePaths } from './art.js';
import { tell, UsageError } from './failure.js';

/** @import { Option, Options } from './arguments.js' */
/** @import { ExportedFile } from '../js/export.js' */

const PICTURES = ['svg', 'png'];
export const TILE_MAPS = ['tiled', 'tmx', 'ldtk'];
const MAPS = [...PICTURES, ...TILE_MAPS, 'uvtt'];

/** @type {Record<string, string>} */
const FORMAT_OF_EXTENSION = {
  svg: 'svg',
  png: 'png',
  dot: 'dot',
  gv: 'dot',
  tmj: 'tiled',
  tmx: 'tmx',
  ldtk: 'ldtk',
  dd2vtt: 'uvtt',
  uvtt: 'uvtt',
  html: 'sheet',
  htm: 'sheet',
};

/** Endings of formats that we don't write. With --format, a text format may still be saved under a text ending. */
const OTHER_BINARY_ENDINGS =
  /^(pdf|jpe?g|jfif|jxl|gif|webp|bmp|tiff?|tga|avif|hei[cf]|ico|e?ps|psd|xcf|svgz|docx?|odt|rtf|xlsx?|pptx?|zip|7z|tar|t?gz|bz2|xz|zst|glb|fbx|mp4|webm)$/;
const OTHER_TEXT_ENDINGS = /^(xml|ya?ml|toml|[ct]sv|md|tex|dxf|obj|stl|gltf|tscn|graphml|gexf)$/;

/** @type {Record<string, Option>} */
export const OUTPUT_OPTIONS = {
  format: {
    value: 'F',
    parse: oneOf([...FORMATS, 'link', 'config']),
    help: `${FORMATS.join(', ')}, link or config (default: by --out's extension, else json)`,
  },
  out: { value: 'PATH', help: 'A file, or a folder for several (default: standard output)' },
  player: { help: "The player's version, without secrets and keys" },
  'whole-frame': { help: "Give the player's version the full one's frame, so that they overlay" },
  graph: { help: 'Draw the room graph in place of the layout' },
  step: { value: 'N', parse: integer(0), help: 'Show this step of generation, from 0' },
  level: { value: 'Z', parse: integer(), help: 'This level alone (default: all, a file each)' },
  'cell-size': {
    value: 'PIXELS',
    parse: integer(1),
    help: 'The size of a cell (default: 48, less for large dungeons)',
  },
  theme: { value: 'T', parse: oneOf(['light', 'dark', 'print']), help: 'light (default), dark or print' },
  numbers: { help: 'Number the rooms of a picture' },
  title: { help: 'Put the title and the story above a picture' },
  legend: { help: 'Put a scale and a legend below a picture' },
  plain: { help: 'Leave out the art of painted rooms' },
  images: { value: 'FOLDER', help: "Where the paths of the art's images start (default: the input's folder)" },
  parts: {
    value: 'P,…',
    parse: (text, flag) => text.split(',').map((part) => oneOf(SHEET_PARTS)(part, flag)),
    help: `A sheet's parts, of ${SHEET_PARTS.join(', ')} (default: all)`,
  },
  paper: { value: 'P', parse: oneOf(PAPERS), help: "A sheet's paper: a4, letter or any (default), which fits both" },
  square: { value: 'LENGTH', help: 'What a square stands for on a sheet or a legend (default: 5 feet)' },
  base: { value: 'URL', help: "The playground's address, to make a link a whole URL" },
};

/** The formats that each option has an effect on. */
const FORMATS_OF_OPTION = {
  player: ['text', 'dot', ...MAPS, 'sheet', 'link'],
  wholeFrame: ['text', ...MAPS],
  graph: [...PICTURES, 'dot'],
  step: FORMATS,
  level: ['text', ...MAPS, 'sheet'],
  cellSize: MAPS,
  theme: [...PICTURES, 'uvtt'],
  numbers: PICTURES,
  title: PICTURES,
  legend: PICTURES,
  plain: ['png', ...TILE_MAPS],
  images: ['png', ...TILE_MAPS],
  parts: ['sheet'],
  paper: ['sheet'],
  square: ['sheet', ...PICTURES],
  base: ['link'],
};

/** The format that the options ask for. It is wrong usage to give an option that the format ignores. @param {Options} options */
export function chosenFormat(options) {
  const extension = options.out?.match(/\.(\w+)$/)?.[1].toLowerCase();
  /** @type {import('../js/export.js').Format | 'link' | 'config'} */
  const format =
    options.format ?? (Object.hasOwn(FORMAT_OF_EXTENSION, extension) ? FORMAT_OF_EXTENSION[extension] : 'json');
  if (OTHER_BINARY_ENDINGS.test(extension) || (!options.format && OTHER_TEXT_ENDINGS.test(extension))) {
    const endings = ['json', ...Object.keys(FORMAT_OF_EXTENSION)].map((ending) => `.${ending}`).join(', ');
    throw new UsageError(`--out names a .${extension} file, which is not a format that can be written. Use ${endings}`);
  }
  for (const [key, formats] of Object.entries(FORMATS_OF_OPTION)) {
    if (key in options && !formats.some((known) => known === format)) {
      const flag = key.replace(/[A-Z]/, (letter) => `-${letter.toLowerCase()}`);
      throw new UsageError(`--${flag} goes with the formats ${formats.join(', ')}, not with ${format}`);
    }
  }
  if (options.base && !URL.canParse(options.base)) {
    throw new UsageError(`--base takes a whole URL, such as http://localhost:8080/, not "${options.base}"`);
  }
  return format;
}

/** Whether several dungeons in this format can follow each other in one file. @param {string} format */
export function concatenates(format) {
  return !MAPS.includes(format) && format !== 'sheet' && format !== 'config';
}

/**
 * A dungeon with what each format needs to know of it.
 * @typedef {object} Subject
 * @property {import('../js/types.js').Dungeon | string} dungeon As text, it has not been checked yet.
 * @property {import('../js/types.js').Config | string | null} [config]
 * @property {boolean} [player] Whether the player's version is wanted.
 * @property {boolean} [fromLink]
 */

/** @typedef {(subject: Subject, name: string) => ExportedFile[]} Formatter */

/** @param {import('../js/index.js').Undercroft} undercroft @param {Options} options @returns {Formatter} */
function linkFormatter(undercroft, options) {
  const { base } = options;
  const prefix = base ? `${new URL(base).href.replace(/#.*/, '')}#` : '';
  return ({ dungeon, config, player }, name) => {
    if (!config && !player) {
      throw new UsageError(
        "a link needs the config, which a dungeon file doesn't hold. Give it with --config, or use --player",
      );
    }
    const fragment = undercroft.toLink(dungeon, config ?? null, { player });
    return [{ name: `${name}.txt`, type: 'text/plain', data: `${prefix}${fragment}\n` }];
  };
}

/** @param {import('../js/index.js').Undercroft} undercroft @returns {Formatter} */
function configFormatter(undercroft) {
  return ({ dungeon, config }, name) => {
    if (!config) tell('With no --config, the templates are traced from the rooms, and furnishings are left out.');
    const data = `${printJson(undercroft.toConfig(dungeon, config), '')}\n`;
    return [{ name: `${name}.json`, type: 'application/json', data }];
  };
}

/**
 * @param {import('../js/export.js').Format} format
 * @param {Options} options
 * @param {import('./input.js').Input} input
 * @returns {Promise<Formatter>}
 */
async function exportFormatter(format, options, input) {
  const { loadExporter } = await import('../js/export.js');
  const exporter = await loadExporter();
  const { wholeFrame, graph, step, level, cellSize, theme, parts, paper, square, numbers, title, legend } = options;
  const colour = format === 'text' && !options.out && process.stdout.isTTY === true && process.stdout.hasColors();
  const settings = {
    wholeFrame,
    graph,
    step,
    level,
    cellSize,
    theme,
    colour,
    parts,
    paper,
    square,
    numbers,
    title,
    legend,
  };
  const art = artOptions(format, options, input);
  return (subject, name) => {
    const { dungeon, player, fromLink = false } = subject;
    const files = exporter.files(dungeon, format, { ...settings, ...art(fromLink), name, player });
    if (format === 'tiled' || format === 'tmx') checkImagePaths(subject, options, input);
    return files;
  };
}

/** JSON for a dungeon fresh from the generator, which needs no checking and so no exporter. @type {Formatter} */
export function freshJson({ dungeon }, name) {
  return [{ name: `${name}.json`, type: 'application/json', data: `${JSON.stringify(dungeon)}\n` }];
}

/**
 * @param {import('../js/index.js').Undercroft} undercroft
 * @param {import('../js/export.js').Format | 'link' | 'config'} format
 * @param {Options} options
 * @param {import('./input.js').Input} input
 */
export async function formatter(undercroft, format, options, input) {
  if (format === 'config') return configFormatter(undercroft);
  return format === 'link' ? linkFormatter(undercroft, options) : exportFormatter(format, options, input);
}
