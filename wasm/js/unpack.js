// Builds a dungeon from the records that wasm/generator/pack.c writes, with its fields in the order of its JSON.

const decoder = new TextDecoder();
const UID_LENGTH = 16;

class Records {
  /**
   * @param {Int32Array} ints
   * @param {any[]} strings
   * @param {string} uids
   */
  constructor(ints, strings, uids) {
    this.ints = ints;
    this.strings = strings;
    this.uids = uids;
    this.at = 1;
    this.uidAt = 0;
  }

  int() {
    return this.ints[this.at++];
  }

  flag() {
    return this.int() !== 0;
  }

  string() {
    return this.strings[this.int()];
  }

  cell() {
    return [this.int(), this.int(), this.int()];
  }

  boxes() {
    const boxes = new Array(this.int());
    for (let i = 0; i < boxes.length; i++) {
      boxes[i] = [this.int(), this.int(), this.int(), this.int(), this.int(), this.int()];
    }
    return boxes;
  }

  indices() {
    const indices = new Array(this.int());
    for (let i = 0; i < indices.length; i++) indices[i] = this.int();
    return indices;
  }

  room() {
    /** @type {Record<string, unknown>} */
    const room = {
      uid: this.uids.substring(this.uidAt, (this.uidAt += UID_LENGTH)),
      node: this.string(),
      role: this.string(),
      slot: this.string(),
      seed: this.int() >>> 0,
      depth: this.int(),
      critical: this.flag(),
      junction: this.flag(),
      deadEnd: this.flag(),
      tag: this.string(),
      template: this.string(),
      mirrored: this.flag(),
      rotation: this.int(),
      origin: this.cell(),
      boxes: this.boxes(),
      mapPosition: [this.int(), this.int()],
      open: this.flag(),
      encounter: this.string(),
      gated: this.flag(),
    };
    const title = this.string();
    if (title !== null) room.title = title;
    const note = this.string();
    if (note !== null) room.note = note;
    return room;
  }

  door() {
    const at = this.cell();
    const side = this.string();
    const width = this.int();
    const type = this.string();
    const socket = this.int();
    return socket < 0 ? { at, side, width, type } : { at, side, width, type, socket };
  }

  link() {
    /** @type {Record<string, unknown>} */
    const link = {
      a: this.int(),
      b: this.int(),
      kind: this.string(),
      keys: this.indices(),
      doors: [this.door(), this.door()],
      corridor: this.boxes(),
    };
    if (this.flag()) link.doorway = { at: this.cell(), side: this.string() };
    const lock = this.string();
    if (lock !== null) link.lock = lock;
    const gate = this.string();
    if (gate !== null) link.gate = gate;
    return link;
  }

  sealed() {
    const room = this.int();
    const closedBy = this.string();
    const gate = this.string();
    const { at, side, width, type, socket } = this.door();
    return socket === undefined
      ? { room, closedBy, gate, at, side, width, type }
      : { room, closedBy, gate, at, side, width, type, socket };
  }

  marker() {
    return { name: this.string(), room: this.int(), at: this.cell() };
  }

  entity() {
    const name = this.string();
    const kind = this.string();
    const at = this.cell();
    const room = this.int();
    /** @type {Record<string, unknown>} */
    const entity = { name, kind, at, room: room < 0 ? null : room, blocks: this.flag() };
    const marker = this.string();
    if (marker !== null) entity.marker = marker;
    const loot = this.string();
    if (loot !== null) entity.loot = loot;
    const encounter = this.string();
    if (encounter !== null) entity.encounter = encounter;
    return entity;
  }
}

/**
 * @param {Uint8Array} bytes
 * @returns {import('./types.js').Dungeon}
 */
export function unpackDungeon(bytes) {
  const ints = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  const [dungeon, strings, uids] = JSON.parse(decoder.decode(bytes.subarray(ints[0] * 4)));
  const records = new Records(ints, strings, uids);
  const { rooms, links, sealed, closedExits, markers, entities } = dungeon;
  // The JSON has a 0 in place of each item that travels as a record.
  for (let i = 0; i < rooms.length; i++) rooms[i] ||= records.room();
  for (let i = 0; i < links.length; i++) links[i] ||= records.link();
  for (let i = 0; i < sealed.length; i++) sealed[i] ||= records.sealed();
  for (let i = 0; i < closedExits.length; i++) closedExits[i] ||= records.sealed();
  for (let i = 0; i < markers.length; i++) markers[i] ||= records.marker();
  for (let i = 0; i < entities.length; i++) entities[i] ||= records.entity();
  return dungeon;
}
