// What an edit reads of a dungeon, as the integers that wasm/generator/records.c takes.

/** @import { Dungeon, Link, Room } from './types.js' */

const UID = /^[\da-f]{16}$/;

class Records {
  count = 0;
  /** @type {Map<unknown, number>} */
  numbers = new Map([[null, 0]]);

  /** @param {number} size A first guess. */
  constructor(size) {
    this.ints = new Int32Array(size);
  }

  /** @param {number} value */
  int(value) {
    if ((value | 0) !== value) throw new TypeError('This is not a whole number.');
    if (this.count === this.ints.length) {
      const ints = new Int32Array(2 * this.count);
      ints.set(this.ints);
      this.ints = ints;
    }
    this.ints[this.count++] = value;
  }

  /** @param {boolean} value */
  flag(value) {
    this.int(value === true ? 1 : value === false ? 0 : -1);
  }

  /** @param {string | null | undefined} text */
  string(text) {
    if (text === undefined || text === null) return this.int(0);
    let number = this.numbers.get(text);
    if (number === undefined) this.numbers.set(text, (number = this.numbers.size));
    this.int(number);
  }

  /** @param {unknown} data */
  data(data) {
    this.string(data === undefined ? null : JSON.stringify({ data }));
  }

  /** @param {number[]} cell */
  cell(cell) {
    this.int(cell[0]);
    this.int(cell[1]);
    this.int(cell[2]);
  }

  /** @param {number[][]} boxes */
  boxes(boxes) {
    this.int(boxes.length);
    for (const box of boxes) for (let i = 0; i < 6; i++) this.int(box[i]);
  }

  /** Gives what stands for it in the outline. @param {Room} room */
  room(room) {
    if (room.landmark || room.switch || room.optional || !UID.test(room.uid)) return room;
    this.int(parseInt(room.uid.slice(0, 8), 16) | 0);
    this.int(parseInt(room.uid.slice(8), 16) | 0);
    this.int(room.seed | 0);
    this.string(room.node);
    this.string(room.slot);
    this.string(room.tag);
    this.string(room.template);
    this.string(room.encounter);
    this.string(room.title);
    this.string(room.role);
    this.int(room.depth);
    this.flag(room.critical);
    this.flag(room.mirrored);
    this.int(room.rotation);
    this.int(room.mapPosition[0]);
    this.int(room.mapPosition[1]);
    this.cell(room.origin);
    this.boxes(room.boxes);
    this.data(room.data);
    return 0;
  }

  /** @param {Link['doors'][number]} door */
  door({ at, side, width, socket, type }) {
    this.cell(at);
    this.string(side);
    this.int(width);
    this.int(socket ?? -1);
    this.string(type);
  }

  /** @param {Link} link */
  link(link) {
    if (link.keys.length || link.backKeys || link.when || link.data !== undefined) return link;
    this.int(link.a);
    this.int(link.b);
    this.string(link.kind);
    this.door(link.doors[0]);
    this.door(link.doors[1]);
    this.boxes(link.corridor);
    this.string(link.lock);
    this.string(link.gate);
    return 0;
  }

  /** @param {Dungeon['sealed']} exits */
  exits(exits) {
    this.int(exits.length);
    for (const exit of exits) {
      this.int(exit.room);
      this.string(exit.closedBy);
      this.string(exit.gate);
      this.door(exit);
    }
  }

  /** @param {Dungeon['entities'][number]} entity */
  entity(entity) {
    this.string(entity.name);
    this.string(entity.kind);
    this.cell(entity.at);
    this.int(entity.room ?? -1);
    this.flag(entity.blocks);
    this.string(entity.marker);
    this.string(entity.loot);
    this.string(entity.encounter);
    this.data(entity.data);
  }

  /** @param {Dungeon['fill'][number]} layer */
  layer({ origin, size, palette, cells }) {
    this.cell(origin);
    this.cell([size[0], size[1], cells.length === size[0] * size[1] ? 1 : 0]);
    this.int(palette.length);
    for (const { kind } of palette) this.string(kind);
    for (const cell of cells) this.int(cell);
  }
}

/**
 * Throws on anything but a whole, well-formed dungeon.
 * @param {Dungeon} dungeon
 * @returns {[string, Uint8Array]} The JSON of its outline and its strings, and its records.
 */
export function recordsOf(dungeon) {
  const { rooms, links, sealed, closedExits, markers, entities, fill } = dungeon;
  const records = new Records(1024 + 96 * rooms.length + 12 * entities.length);
  const outline = {
    ...dungeon,
    rooms: rooms.map((room) => records.room(room)),
    links: links.map((link) => records.link(link)),
    ...{ sealed: [], closedExits: [], markers: [], entities: [], fill: [] },
    // An edit derives these again.
    ...{ floors: undefined, fields: undefined, art: undefined, style: undefined, configs: undefined, steps: undefined },
  };
  records.exits(sealed);
  records.exits(closedExits);
  records.int(markers.length);
  for (const { room, at } of markers) {
    records.int(room);
    records.cell(at);
  }
  records.int(entities.length);
  for (const entity of entities) records.entity(entity);
  records.int(fill.length);
  for (const layer of fill) records.layer(layer);
  const text = JSON.stringify([outline, [...records.numbers.keys()]]);
  return [text, new Uint8Array(records.ints.buffer, 0, 4 * records.count)];
}
