// undercroft/import: rooms painted in Tiled or LDtk, as a config. No other entry loads any of this.
import { checkKit } from './import/check.js';
import { ConfigText } from './import/config-text.js';
import { assembleKit, checkTileSize } from './import/kit.js';
import { levelsOf, readLdtkLevel } from './import/ldtk.js';
import { addGenerator, mergeTemplate } from './import/merge.js';
import { importError, LIMITS, pastLimit, Refusal, within } from './import/refusal.js';
import { Room } from './import/room.js';
import { Sources } from './import/sources.js';
import { asTiledJson } from './import/tiled-xml.js';
import { readTiledMap } from './import/tiled.js';
import { load } from './index.js';

/**
 * @typedef {object} ImportOptions
 * @property {string[]} [rooms] The paths of the maps and projects. The default is every one among the files.
 * @property {string} [config] The text of a config to update.
 * @property {string} [configName] What errors call that config.
 * @property {'growth'} [generator] Makes a whole config, with this generator.
 * @property {string} [doorClass] The class of the objects that are doors. The default is "door".
 * @property {{ compile(config: any): unknown }} [undercroft] An instance to check the rooms with, if one is loaded.
 * @property {import('./instantiate.js').LoadOptions['wasm']} [wasm] Otherwise, as for the main entry's `load`.
 */

/**
 * @typedef {object} Imported
 * @property {string} text The config, with the comments that it had.
 * @property {Record<string, any>} config The same, as an object.
 * @property {string[]} rooms The templates that were added or updated.
 * @property {string[]} images The paths of the images that the config names.
 * @property {Map<string, Uint8Array>} made Those of them that the importer drew, for LDtk's IntGrids, to be saved.
 * @property {{ file: string, message: string }[]} notes What could not be kept as it was painted.
 */

/** A file that has none of these is something else, named by mistake. */
const CONFIG_FIELDS = ['generator', 'templates', 'pools', 'art', 'layout', 'format', 'locks', 'data'];

/**
 * Whether a file is a map or a project.
 * @param {string} path
 * @param {() => Uint8Array | undefined} [read] For a .json file, whose name doesn't tell.
 */
export function isRoomFile(path, read) {
  if (!/\.json$/i.test(path)) return /\.(tmx|tmj|ldtk)$/i.test(path);
  const text = new TextDecoder().decode(typeof read === 'function' ? read() : undefined);
  return /"orientation"\s*:/.test(text) && /"type"\s*:\s*"map"/.test(text);
}

/** A job for each painting in a file. @param {Sources} sources @param {string} file */
function paintingsIn(sources, file) {
  const fields = asTiledJson(sources.document(file));
  if (fields.defs) {
    const read = (/** @type {any} */ level) => () => readLdtkLevel(sources, file, fields, level);
    return levelsOf(fields).map((level) => ({ context: `Level "${level.identifier}": `, read: read(level) }));
  }
  if (!Array.isArray(fields.layers)) throw new Refusal('It is neither a Tiled map nor an LDtk project.');
  return [{ context: '', read: () => readTiledMap(sources, file, fields) }];
}

/** Reads on after a fault, to report those of all files at once. @param {Sources} sources @param {string[]} files @param {string} doorClass */
function readRooms(sources, files, doorClass) {
  /** @type {Map<string, Room>} */
  const rooms = new Map();
  /** @type {Refusal[]} */
  const refusals = [];
  const attempt = (/** @type {string} */ file, /** @type {() => void} */ work, context = '') => {
    if (refusals.length >= 100 || refusals.at(-1)?.code === 'limit') return;
    try {
      within(file, work, context);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error);
    }
  };
  /** @type {import('./import/model.js').Painting | undefined} */
  let first;
  const add = (/** @type {import('./import/model.js').Painting} */ painting) => {
    const namesake = rooms.get(painting.name)?.painting;
    if (namesake) throw new Refusal(`Two rooms are named "${painting.name}". The other is in ${namesake.file}.`);
    if (rooms.size === LIMITS.rooms) throw pastLimit('With it, the import', LIMITS.rooms, 'rooms');
    first ??= painting;
    checkTileSize(painting, first.tileSize, first.file);
    rooms.set(painting.name, new Room(painting, doorClass));
  };
  for (const file of new Set(files)) {
    attempt(file, () => {
      const jobs = paintingsIn(sources, file);
      if (!jobs.length) throw new Refusal('The project has no levels.');
      for (const { context, read } of jobs) attempt(file, () => add(read()), context);
    });
  }
  if (!files.length) refusals.push(new Refusal('There is no Tiled map or LDtk project among the files.'));
  if (refusals.length) throw importError(refusals);
  return [...rooms.values()];
}

/** @param {Room[]} rooms @param {string} text @param {ImportOptions['generator']} generator */
function updateConfig(rooms, text, generator) {
  const source = new ConfigText(text);
  const config = source.value();
  const field = Object.keys(config).find((key) => !['name', 'tag', '$schema'].includes(key));
  if (field && !CONFIG_FIELDS.some((key) => key in config)) {
    throw new Refusal(`It is not a config: it has "${field}", and no "generator" or "templates".`);
  }
  const templates = assembleKit(config, rooms);
  for (const [{ painting, settings }, painted] of templates) mergeTemplate(config, painting.name, painted, settings);
  if (generator) addGenerator(config, generator);
  const names = [...templates.keys()].map(({ painting }) => painting.name);
  const updated = source.holding(config);
  if (new TextEncoder().encode(updated).length > LIMITS.configBytes) {
    throw pastLimit('With these rooms, it', LIMITS.configBytes / 2 ** 20, 'MiB');
  }
  return { text: updated, config: JSON.parse(JSON.stringify(config)), rooms: names };
}

/**
 * Nothing is fetched or written. An error's `faults` each name their `file`.
 * @param {import('./import/sources.js').Files} files Maps, tilesets, templates and images, by their paths from the
 *   config's folder, with `/`. Or a function that reads such a path, and gives undefined if there is no file.
 * @param {ImportOptions} [options]
 * @returns {Promise<Imported>}
 */
export async function importRooms(files, options = {}) {
  const { config: text = '', configName = 'config', doorClass = 'door', generator, wasm } = options;
  let result, rooms, sources;
  try {
    if (!files || typeof files === 'string' || Array.isArray(files)) {
      throw new Refusal('The files must be a Map or an object of contents by path, or a function that reads a path.');
    }
    if (typeof text !== 'string') throw new Refusal('The option "config" must be text.');
    const handed = (sources = new Sources(files));
    const maps = options.rooms ?? handed.paths.filter((path) => isRoomFile(path, () => handed.bytes(path)));
    const read = (rooms = readRooms(sources, maps, doorClass));
    result = within(configName, () => updateConfig(read, text, generator));
  } catch (error) {
    throw error instanceof Refusal ? importError([error]) : error;
  }
  checkKit(options.undercroft ?? (await load({ wasm })), result.config, rooms, configName);
  /** @type {{ image?: string }[]} */
  const pictured = result.config.art.tilesets.flatMap((/** @type {any} */ each) => [each, ...(each.tiles ?? [])]);
  const images = [...new Set(pictured.flatMap(({ image }) => image ?? []))];
  return { ...result, images, made: sources.made, notes: [...sources.notes, ...rooms.flatMap((room) => room.notes())] };
}
