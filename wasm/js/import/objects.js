// A painting's objects: where they lie, and the doors and markers that they stand for.
import { overlaid, property, trimmed } from './model.js';
import { Refusal } from './refusal.js';
import { STEPS } from './walls.js';

/** @typedef {import('./model.js').Fields} Fields */
/** @typedef {import('./walls.js').Footprint} Footprint */

/**
 * @typedef {object} Thing An object, with what it inherits from its tile.
 * @property {string} type
 * @property {string} name
 * @property {string} label For messages.
 * @property {Fields[]} properties
 * @property {number[][]} reach From and to, along x and along y, in cells of the room.
 */

/** The point of a tile object that its `x` and `y` give, as shares of its size. @param {string} [alignment] */
function anchorOf(alignment = 'unspecified') {
  if (alignment === 'unspecified') return [0, 1];
  const share = (/** @type {string} */ low, /** @type {string} */ high) =>
    alignment.includes(low) ? 0 : alignment.includes(high) ? 1 : 0.5;
  return [share('left', 'right'), share('top', 'bottom')];
}

/**
 * @param {Fields} object In pixels from the room's corner.
 * @param {Fields} layer
 * @param {import('./model.js').Painting} painting
 * @returns {Thing}
 */
export function describe(object, layer, { numbering, tileSize }) {
  const { id, name = '', width = 0, height = 0, rotation = 0 } = object;
  const tile = object.gid ? numbering.find(object.gid) : undefined;
  const [left, top] = tile ? anchorOf(tile.tileset.objectalignment) : [0, 0];
  const corners = [0, 1].flatMap((x) => [0, 1].map((y) => ({ x: (x - left) * width, y: (y - top) * height })));
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((rotation * Math.PI) / 180));
  const reach = tileSize.map(() => [Infinity, -Infinity]);
  for (const { x, y } of object.polygon ?? object.polyline ?? corners) {
    const point = [
      object.x + (layer.offsetx ?? 0) + x * cos - y * sin,
      object.y + (layer.offsety ?? 0) + x * sin + y * cos,
    ];
    point.forEach((pixel, axis) => {
      const at = Math.round((pixel / tileSize[axis]) * 1024) / 1024;
      reach[axis] = [Math.min(reach[axis][0], at), Math.max(reach[axis][1], at)];
    });
  }
  const label = [name && `"${name}"`, id && `(id ${id})`].filter(Boolean).join(' ');
  if (!reach.flat().every(Number.isFinite)) throw new Refusal(`The object ${label} has no proper position and size.`);
  const properties = overlaid(tile?.about?.properties, object.properties);
  return { type: object.type ?? tile?.about?.type ?? '', name, label, properties, reach };
}

/** @param {Fields[]} properties */
export function dataOf(properties) {
  return properties.length
    ? Object.fromEntries(properties.map(({ name, value, data }) => [name, data ?? value]))
    : undefined;
}

/** @param {Thing} thing @param {Footprint} footprint */
export function markerOf({ type, name, properties, reach: [xs, ys] }, footprint) {
  // The core looks for these two in lower case, and LDtk capitalises them.
  const called = (type || name || 'object').replace(/^(key|switch)$/i, (word) => word.toLowerCase());
  return trimmed({
    name: called,
    at: footprint.nearest((xs[0] + xs[1]) / 2, (ys[0] + ys[1]) / 2),
    data: dataOf(properties),
  });
}

/** The first and last cells that a door covers on an axis. It need not be snapped to the grid.
 * @param {number[]} reach @param {number} size The room's. */
function covered([from, to], size) {
  const [first, last] = [Math.max(Math.round(from), 0), Math.min(Math.round(to), size) - 1];
  if (first <= last) return [first, last];
  const middle = (from + to) / 2;
  const cell = Math.abs(middle) < 0.5 ? 0 : Math.abs(middle - size) < 0.5 ? size - 1 : Math.floor(middle);
  return [cell, cell];
}

/** @param {Thing} thing @param {Footprint} footprint @returns {Fields} A fixed door. */
export function doorOf(thing, footprint) {
  const [left, right] = covered(thing.reach[0], footprint.width);
  const [top, bottom] = covered(thing.reach[1], footprint.height);
  const word = (/** @type {string} */ name) => String(property(thing, name) ?? '').trim() || undefined;
  const asked = word('side')?.toLowerCase();
  const [door] = Object.entries(STEPS)
    .map(([side, [dx, dy]]) => {
      const [x, y] = [dx > 0 ? right : left, dy > 0 ? bottom : top];
      const width = dx ? bottom - top + 1 : right - left + 1;
      const cells = Array.from({ length: width }, (_, i) => (dx ? [x, y + i] : [x + i, y]));
      const isOuter = cells.every(([x, y]) => footprint.has(x, y) && !footprint.has(x + dx, y + dy));
      return isOuter && (asked ?? side) === side ? { at: [x, y], side, width } : undefined;
    })
    .filter((each) => each !== undefined)
    .sort((a, b) => b.width - a.width);
  if (!door) {
    const where = `The door ${thing.label} at ${footprint.place(left, top)}`.replace('  ', ' ');
    throw new Refusal(
      `${where} is not on the room's ${asked ? `${asked} ` : ''}outline. It must lie on the outermost cells.`,
    );
  }
  const data = dataOf(thing.properties.filter(({ name }) => !/^(type|use|side)$/i.test(name)));
  return trimmed({ ...door, type: word('type'), use: word('use')?.toLowerCase(), data });
}
