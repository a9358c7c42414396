// Has the core check a kit, and lays each fault on the file that it came from.
import { UndercroftError } from '../errors.js';
import { importError } from './refusal.js';

/** @typedef {import('./model.js').Fields} Fields */
/** @typedef {import('./room.js').Room} Room */

/** @param {import('../errors.js').Fault} fault @param {Room[]} rooms @param {Fields} art @param {string} configName */
function blame({ path, message }, rooms, art, configName) {
  const [, section, name, field, index] = path
    .split('/')
    .map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'));
  const room = rooms.find(({ painting, samples }) =>
    section === 'templates'
      ? painting.name === name
      : name === 'corridor' && field === 'sample' && samples.includes('corridor'),
  );
  if (!room) {
    const tileset = section === 'art' && name === 'tilesets' && art.tilesets[field];
    return {
      file: configName,
      message: tileset ? `The tileset "${tileset.name}": ${message}` : `${message} (at ${path})`,
    };
  }
  const door = field === 'doors' && room.doorLabels[Number(index)];
  const part = door || (room.settings[field] !== undefined && `The property "${field}"`);
  return { file: room.painting.file, message: `${room.painting.context}${part ? `${part}: ` : ''}${message}` };
}

/**
 * Only what was imported is checked, as the rest of the config may be unfinished.
 * @param {{ compile(config: any): unknown }} undercroft
 * @param {Fields} config
 * @param {Room[]} rooms
 * @param {string} configName
 */
export function checkKit(undercroft, { art, templates }, rooms, configName) {
  const names = rooms.flatMap(({ painting, samples }) => (samples.length ? [] : painting.name));
  const own = Object.fromEntries(
    names.map((name) => [name, { ...templates[name], landmark: undefined, gated: undefined }]),
  );
  try {
    undercroft.compile({ generator: 'cyclic', art, templates: own, layout: { corridors: { min: 1, max: 4 } } });
  } catch (error) {
    if (!(error instanceof UndercroftError)) throw error;
    const faults = error.faults.filter(({ path }) => error.code === 'limit' || /^\/(art|templates)\b/.test(path));
    if (faults.length)
      throw importError(faults.map((fault) => ({ ...blame(fault, rooms, art, configName), code: error.code })));
  }
}
