// What lies at a cell, where cells lie in a game's world, and which locks lie before each room.
import { toJson, withoutPlaces } from './errors.js';
import { ObjectCache } from './object-cache.js';
import { asCell, asPosition, worldNumbers } from './world.js';

/**
 * @typedef {import('./types.js').Dungeon} Dungeon
 * @typedef {import('./world.js').Triple} Triple
 * @typedef {import('./world.js').Point} Point
 * @typedef {import('./world.js').World} World
 *
 * @typedef {object} CellContent
 * @property {'empty' | 'room' | 'corridor' | 'doorway'} kind
 * @property {number | null} room
 * @property {number | null} link Whose corridor or doorway it is.
 *
 * @typedef {object} Lookup
 * @property {(cell: Point) => CellContent} cell What lies at a cell.
 * @property {(position: Point) => CellContent} at What lies at a position in the world.
 * @property {(cell: Point) => Triple} cellToWorld The middle of the cell's floor.
 * @property {(position: Point) => Triple} worldToCell The cell that holds the position.
 *
 * @typedef {object} LockZones
 * @property {number[]} ofRoom Each room's zone. Zone 0 lies before every lock.
 * @property {{ link: number | null, parent: number | null, depth: number }[]} zones For each zone: a door of its lock,
 *   the zone in which that door stands, and how many locks lie before it.
 */

const MOST_LOOKUPS = 64;
const MOST_TEXT = 2 ** 27;

/** @param {import('./bridge.js').Bridge} bridge */
export function lookupApi(bridge) {
  const cache = new ObjectCache(MOST_LOOKUPS, MOST_TEXT);

  /** @type {(name: string, ...values: number[]) => Triple} */
  const ask = (name, ...values) => {
    const pointer = bridge.call(name, ...values);
    const answer = new Float64Array(bridge.module.HEAPU8.buffer, pointer, 3);
    return [answer[0], answer[1], answer[2]];
  };

  /** @type {(name: string, dungeonText: string) => number} */
  const callWithDungeon = (name, dungeonText) => {
    try {
      return bridge.call(name, dungeonText);
    } catch (error) {
      throw withoutPlaces(error);
    }
  };

  return {
    /**
     * Indexes a dungeon's cells once, for any number of quick questions.
     * @param {Dungeon} dungeon
     * @param {World} [world]
     * @returns {Lookup}
     */
    lookup(dungeon, world = {}) {
      const numbers = worldNumbers(world);
      const text = toJson(dungeon, 'dungeon');
      bridge.call('uc_js_cell_kinds');
      /** @type {CellContent['kind'][]} */
      const kinds = bridge.json();
      /** @type {import('./object-cache.js').CachedObject} */
      const cached = {
        create: () => callWithDungeon('uc_js_create_lookup', text),
        destroy: (pointer) => bridge.call('uc_js_destroy_lookup', pointer),
        size: text.length,
      };
      // A broken dungeon is refused here rather than at the first question.
      cache.use(cached, () => {});

      /** @type {Lookup['cell']} */
      const cell = (point) => {
        const [kind, room, link] = cache.use(cached, (index) => ask('uc_js_lookup_cell', index, ...asCell(point)));
        return { kind: kinds[kind], room: room < 0 ? null : room, link: link < 0 ? null : link };
      };
      /** @type {Lookup['worldToCell']} */
      const worldToCell = (position) => ask('uc_js_world_to_cell', ...asPosition(position), ...numbers);
      return {
        cell,
        at: (position) => cell(worldToCell(position)),
        cellToWorld: (point) => ask('uc_js_cell_to_world', ...asCell(point), ...numbers),
        worldToCell,
      };
    },

    /**
     * Which locks lie before each room, for a player who opens one only when nothing else is left.
     * @param {Dungeon} dungeon
     * @returns {LockZones}
     */
    lockZones(dungeon) {
      callWithDungeon('uc_js_lock_zones', toJson(dungeon, 'dungeon'));
      return bridge.json();
    },
  };
}
