// Makes a template of a painting. Its tiles keep the painting's numbers until the kit is put together.
import { flag, leaves, property, trimmed } from './model.js';
import { dataOf, describe, doorOf, markerOf } from './objects.js';
import { LIMITS, pastLimit, Refusal } from './refusal.js';
import { Footprint } from './walls.js';

/** @typedef {import('./model.js').Fields} Fields */
/** @typedef {import('./model.js').Layer} Layer */
/** @typedef {import('./model.js').Painting} Painting */
/** @typedef {import('./model.js').Placed} Placed */
/** @typedef {{ state: string, layer: Layer, tiles: Placed[] }} DoorTiles What a state of doors puts in a layer. */

const DOOR_LAYER = /^doors?[\s:_-]+(open|locked|hidden|sealed)(?:[\s:_-]+(.+))?$/i;
const SETTINGS = /^(slot|weight|rotate|mirror|difficulty|max|tags|doorWidth|doorMargin|doorType|sample)$/i;

/** Takes the layers that show doors' states out of the painting. @param {Painting} painting @returns {DoorTiles[]} */
function takeDoorLayers(painting) {
  /** @type {DoorTiles[]} */
  const taken = [];
  const targets = leaves(painting.layers).filter(({ tiles, fields }) => tiles && !DOOR_LAYER.test(fields.name));
  /** @param {Layer[]} layers @returns {Layer[]} */
  const without = (layers) =>
    layers.flatMap((source) => {
      if (source.layers) return { ...source, layers: without(source.layers) };
      const [, state, name = 'doorways'] = DOOR_LAYER.exec(source.fields.name) ?? [];
      if (!state || !source.tiles) return source;
      const known = targets.filter(({ fields }) => fields.name.toLowerCase() === name.toLowerCase()).at(-1);
      const layer = known ?? { fields: { name, type: 'tilelayer' }, tiles: [] };
      targets.push(layer);
      taken.push({ state: state.toLowerCase(), layer, tiles: source.tiles });
      return known ? [] : layer;
    });
  painting.layers = without(painting.layers);
  return taken;
}

/** @param {Painting} painting @param {string} name @returns {string[]} */
function listed(painting, name) {
  const whole = painting.properties.find((each) => each.name.toLowerCase() === name.toLowerCase());
  const names = String(whole?.data ?? whole?.value ?? '').split(',');
  return [...new Set(names.map((each) => each.trim()).filter(Boolean))];
}

/** What a painting's properties say of its template and pools. @param {Painting} painting @returns {Fields} */
function readSettings(painting) {
  const number = (/** @type {string} */ name, value = property(painting, name)) => {
    if (value === undefined || value === '') return undefined;
    if (typeof value !== 'boolean' && Number(value) >= 0) return Number(value);
    throw new Refusal(`The property "${name}" must be a number from 0 up, not "${value}".`);
  };
  const yes = (/** @type {string} */ name) => {
    const [value, said] = [property(painting, name), flag(painting, name)];
    if (said === undefined && value) throw new Refusal(`The property "${name}" must be true or false, not "${value}".`);
    return said ?? false;
  };
  const [slots, tags] = [listed(painting, 'slot'), listed(painting, 'tags')];
  const widths = listed(painting, 'doorWidth').map((text) => number('doorWidth', text));
  const width = widths.length > 1 ? widths : (widths[0] ?? 1);
  return trimmed({
    slots: slots.length ? slots : ['Room.Any'],
    weight: number('weight'),
    rotate: yes('rotate'),
    mirror: yes('mirror'),
    difficulty: number('difficulty'),
    max: number('max'),
    tags: tags.length ? tags : undefined,
    data: dataOf(painting.properties.filter(({ name }) => !SETTINGS.test(name))),
    doors: trimmed({ width, margin: number('doorMargin'), type: property(painting, 'doorType') || undefined }),
  });
}

/** @param {Placed[]} tiles @param {number} left @param {number} top @param {(tile: number) => number} renumber */
function tileRows(tiles, left, top, renumber) {
  /** @type {number[][]} */
  const rows = [];
  for (const { x, y, tile } of tiles) (rows[y - top] ??= [])[x - left] = renumber(tile);
  return Array.from(rows, (row = []) => Array.from(row, (tile = 0) => tile).join(','));
}

/** @param {Fields} door @param {number} x @param {number} y */
function distanceTo({ at, side, width }, x, y) {
  const [w, h] = side === 'north' || side === 'south' ? [width, 1] : [1, width];
  return Math.hypot(Math.max(at[0] - x, 0, x - at[0] - w + 1), Math.max(at[1] - y, 0, y - at[1] - h + 1));
}

export class Room {
  /** @type {Fields[]} */
  doors = [];
  /** @type {Fields[]} */
  markers = [];
  /** @type {string[]} Each door's name in messages. */
  doorLabels = [];

  /** @param {Painting} painting @param {string} doorClass */
  constructor(painting, doorClass) {
    this.painting = painting;
    this.footprint = new Footprint(leaves(painting.layers));
    this.doorTiles = takeDoorLayers(painting).filter(({ tiles }) => tiles.length);
    if (this.doorTiles.flatMap(({ tiles }) => tiles).length > LIMITS.doorTiles) {
      throw pastLimit('It', LIMITS.doorTiles, 'tiles in door layers');
    }
    this.layers = leaves(painting.layers);
    this.footprint.markWalls(this.layers, painting.numbering);
    this.settings = readSettings(painting);
    /** What the painting is a sample of, if it is no room. */
    this.samples = listed(painting, 'sample').map((word) => word.toLowerCase());
    const unknown = this.samples.find((word) => word !== 'corridor' && word !== 'doors');
    if (unknown) throw new Refusal(`The property "sample" must be "corridor" or "doors", not "${unknown}".`);
    if (!this.samples.length) this.footprint.checkOnePiece();
    this.#readObjects(doorClass.toLowerCase());
    if (this.doorTiles.length && !this.doors.length) {
      throw new Refusal(
        `It has tiles for ${this.doorTiles[0].state} doors, but no object of the class "${doorClass}".`,
      );
    }
  }

  /** What will not come out as the painter may expect. */
  notes() {
    const { file, context } = this.painting;
    const { rotate, mirror } = this.settings;
    const shifted = this.layers.find(({ fields }) => (fields.offsetx ? rotate || mirror : fields.offsety && rotate));
    return shifted
      ? [{ file, message: `${context}The offset of the layer "${shifted.fields.name}" won't turn with the room.` }]
      : [];
  }

  /** @param {string} doorClass */
  #readObjects(doorClass) {
    const { painting, footprint } = this;
    const [left, top] = [footprint.left * painting.tileSize[0], footprint.top * painting.tileSize[1]];
    const count = this.layers.reduce((sum, { objects = [], scenery }) => sum + (scenery ? 0 : objects.length), 0);
    if (count > LIMITS.objects) throw pastLimit('It', LIMITS.objects, 'objects');
    for (const layer of this.layers) {
      layer.objects &&= layer.objects.flatMap((source) => {
        const object = { ...source, x: source.x - left, y: source.y - top };
        if (layer.scenery) return object;
        const thing = describe(object, layer.fields, painting);
        if ((thing.type || thing.name).toLowerCase() !== doorClass) {
          this.markers.push(markerOf(thing, footprint));
          return object;
        }
        const door = doorOf(thing, footprint);
        this.doors.push(door);
        this.doorLabels.push(`The door at ${footprint.place(door.at[0], door.at[1])}`);
        return [];
      });
    }
  }

  /** The doors, each with the pieces of the tiles that are nearest to it. @param {(tile: number) => number} renumber
   * @returns {Fields[]} */
  paintedDoors(renumber) {
    const { left, top } = this.footprint;
    /** @type {{ state: string, key?: string, x: number, y: number, tile: number }[][]} */
    const shares = this.doors.map(() => []);
    for (const { state, layer, tiles } of this.doorTiles) {
      for (const placed of tiles) {
        const distances = this.doors.map((door) => distanceTo(door, placed.x - left, placed.y - top));
        shares[distances.indexOf(Math.min(...distances))].push({ state, key: layer.key, ...placed });
      }
    }
    return this.doors.map((door, index) => {
      const pieces = [...new Set(shares[index].map(({ state }) => state))].map((state) => {
        const tiles = shares[index].filter((each) => each.state === state);
        const x = tiles.reduce((least, each) => Math.min(least, each.x), Infinity);
        const y = tiles.reduce((least, each) => Math.min(least, each.y), Infinity);
        const keys = [...new Set(tiles.map(({ key }) => key))];
        const layers = keys.map((key) => [
          key,
          tileRows(
            tiles.filter((each) => each.key === key),
            x,
            y,
            renumber,
          ),
        ]);
        return [state, { at: [x - left - door.at[0], y - top - door.at[1]], layers: Object.fromEntries(layers) }];
      });
      return pieces.length ? { ...door, art: Object.fromEntries(pieces) } : door;
    });
  }

  /** @param {(tile: number) => number} renumber */
  tiles(renumber) {
    const { left, top } = this.footprint;
    const layers = this.layers.flatMap(({ key, tiles }) =>
      tiles?.length ? [[key, tileRows(tiles, left, top, renumber)]] : [],
    );
    return { walls: this.footprint.rows(' .#'), layers: Object.fromEntries(layers) };
  }

  /** The fields of a template that are painted. @param {(tile: number) => number} renumber @returns {Fields} */
  template(renumber) {
    const forKit = (/** @type {Fields} */ object) =>
      trimmed({
        ...object,
        gid: object.gid && renumber(object.gid),
        properties: object.properties?.map((/** @type {Fields} */ each) => trimmed({ ...each, data: undefined })),
      });
    const objects = this.layers.flatMap(({ key, objects }) => (objects?.length ? [[key, objects.map(forKit)]] : []));
    return trimmed({
      shape: this.footprint.rows('.##'),
      doors: this.doors.length ? this.paintedDoors(renumber) : undefined,
      markers: this.markers.length ? this.markers : undefined,
      art: trimmed({ ...this.tiles(renumber), objects: objects.length ? Object.fromEntries(objects) : undefined }),
    });
  }
}
