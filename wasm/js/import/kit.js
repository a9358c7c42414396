// Puts rooms together as a config's `art` and templates, with the art that the config had for other rooms.
import { KitLayers, layersInUse } from './kit-layers.js';
import { KitTilesets } from './kit-tilesets.js';
import { signature, trimmed } from './model.js';
import { Numbering } from './numbering.js';
import { Refusal, within } from './refusal.js';
import { findTerrains } from './terrains.js';

/** @typedef {import('./model.js').Fields} Fields */
/** @typedef {import('./room.js').Room} Room */

const STATES = ['open', 'locked', 'hidden', 'sealed'];

/** @template T @param {Room} room @param {() => T} work */
const about = ({ painting }, work) => within(painting.file, work, painting.context);

/** Each part of a config that has `layers` of tiles. @param {Fields} art @param {Fields[]} templates @returns {Fields[]} */
function piecesOf(art, templates) {
  const doors = templates.flatMap(({ doors }) => (Array.isArray(doors) ? doors.map((door) => door.art) : []));
  const states = [...doors, ...(art.doors ?? [])].flatMap((door) => STATES.map((state) => door?.[state]));
  return [...templates.map((template) => template.art), art.corridor?.sample, ...states].filter(Boolean);
}

/** @param {Fields[]} pieces @param {(tile: number) => number} change */
function changeTiles(pieces, change) {
  const changeRow = (/** @type {string} */ row) => row.replace(/[1-9]\d*/g, (tile) => `${change(Number(tile))}`);
  for (const { layers = {}, objects = {} } of pieces) {
    for (const key of Object.keys(layers)) layers[key] = layers[key].map(changeRow);
    for (const object of Object.values(objects).flat()) if (object.gid) object.gid = change(object.gid);
  }
}

/** @param {import('./model.js').Painting} painting @param {number[]} size @param {string} others Who have that size. */
export function checkTileSize({ tileSize }, size, others) {
  const [own, common] = [tileSize.join(' by '), size.join(' by ')];
  if (own === common) return;
  throw new Refusal(`Its tiles are ${own} pixels, but those of ${others} are ${common}. Tile sizes can't be mixed.`);
}

/** @param {Fields} door */
const doorKind = ({ side = 'north', width = 1, type }) => signature([side, width, type]);

/** @param {Room[]} rooms */
function onlyCorridor(rooms) {
  const [corridor, second] = rooms.filter(({ samples }) => samples.includes('corridor'));
  if (!second) return corridor;
  return about(second, () => {
    throw new Refusal(`There can be one sample corridor, and ${corridor.painting.file} is one too.`);
  });
}

/**
 * Changes the config's `art`, and the tile numbers of the templates that stay.
 * @param {Fields} config
 * @param {Room[]} rooms Of one tile size. Samples too.
 * @returns {Map<Room, Fields>} The painted fields of each room's template.
 */
export function assembleKit(config, rooms) {
  const art = (config.art ??= {});
  const corridor = onlyCorridor(rooms);
  const samples = rooms.filter((room) => room.samples.length);
  const proper = rooms.filter((room) => !room.samples.length);
  const names = new Set(proper.map(({ painting }) => painting.name));
  const kinds = new Set(samples.flatMap(({ doors }) => doors.map(doorKind)));
  if (corridor) delete art.corridor?.sample;
  art.doors &&= art.doors.filter((/** @type {Fields} */ door) => !kinds.has(doorKind(door)));

  const staying = Object.entries(config.templates ?? {}).flatMap(([name, template]) =>
    names.has(name) ? [] : template,
  );
  const pieces = piecesOf(art, staying);
  /** @type {Fields[]} */
  const oldTerrains = art.corridor?.terrains ?? [];
  /** @type {Fields[]} */
  const oldTilesets = art.tilesets ?? [];
  const old = new Numbering();
  for (const tileset of oldTilesets) old.set(tileset, tileset.firstgid);
  const needed = new Set(oldTilesets.filter(({ name }) => oldTerrains.some(({ tileset }) => tileset === name)));
  changeTiles(pieces, (tile) => (needed.add(old.find(tile).tileset), tile));
  const fresh = rooms.flatMap(({ painting }) => painting.numbering.ranges.map(({ tileset }) => tileset));
  const tilesets = new KitTilesets(fresh, oldTilesets, needed);
  changeTiles(pieces, tilesets.renumbering(old));

  const layers = new KitLayers();
  const keys = pieces.flatMap((piece) => Object.keys({ ...piece.layers, ...piece.objects }));
  layers.add(layersInUse(art.layers ?? [], new Set([...keys, ...oldTerrains.map(({ layer }) => layer)])));
  for (const room of rooms) about(room, () => layers.add(room.painting.layers));

  const [first] = rooms;
  if (pieces.length && art.tileSize)
    about(first, () => checkTileSize(first.painting, art.tileSize, "the config's other rooms"));
  art.tileSize = first.painting.tileSize;
  art.tilesets = tilesets.list();
  art.layers = layers.list();
  art.backgroundcolor ??= rooms.find(({ painting }) => painting.background)?.painting.background;
  const renumbering = (/** @type {Room} */ room) => tilesets.renumbering(room.painting.numbering);
  if (corridor) {
    const { rotate, mirror } = corridor.settings;
    art.corridor = { ...art.corridor, sample: { ...corridor.tiles(renumbering(corridor)), rotate, mirror } };
  }
  const isNew = (/** @type {Fields} */ { tileset, set }) =>
    !oldTerrains.some((each) => each.tileset === tileset && each.set === set);
  const terrains = findTerrains(rooms, tilesets, !art.corridor).filter(isNew);
  if (terrains.length) art.corridor = { ...art.corridor, terrains: [...oldTerrains, ...terrains] };
  for (const room of samples) {
    for (const { side, width, type, art: states } of about(room, () => room.paintedDoors(renumbering(room)))) {
      if (states) (art.doors ??= []).push(trimmed({ side, width, type, ...states }));
    }
  }
  return new Map(proper.map((room) => [room, about(room, () => room.template(renumbering(room)))]));
}
