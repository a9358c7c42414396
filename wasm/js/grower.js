// A dungeon that a game adds wings to as it is played.
import { UndercroftError, toJson, withoutPlaces } from './errors.js';
import { ObjectCache } from './object-cache.js';
import { unpackDungeon } from './unpack.js';

/** @import { Bridge } from './bridge.js' */
/** @import { Side, WingFields } from './edit.js' */
/** @import { Dungeon, Room } from './types.js' */

/**
 * A place where a wing may grow, in the fields that `grow` takes.
 * @typedef {{ from: number, at: number[], side: Side }} OpenDoor
 */

/**
 * What a wing adds. Rooms are numbered as in the whole dungeon.
 * @typedef {object} WingChanges
 * @property {number} firstRoom The number of `rooms[0]`.
 * @property {number} firstLink
 * @property {Omit<Room, 'mapPosition'>[]} rooms
 * @property {OpenDoor[]} doors Those of its rooms.
 * @property {number[][]} cleared The host's cells whose entity or blocking ground has made way for the door.
 * @property {number[][]} unblocked Those whose entity stays, and no longer blocks.
 *
 * @typedef {WingChanges & Pick<Dungeon, 'links' | 'sealed' | 'closedExits' | 'markers' | 'entities' | 'tiles'>} Wing
 *
 * @typedef {object} Grower
 * @property {(room?: number) => OpenDoor[]} openDoors Those of one room, or of all.
 * @property {(wing: { from: number, count: number } & WingFields) => Wing} grow Takes the fields of a `grow` edit.
 * @property {() => Dungeon} dungeon The whole, as it now is.
 */

const MOST_LIVE_GROWERS = 16;

/** @type {WeakMap<Bridge, ObjectCache>} */
const caches = new WeakMap();

/**
 * @param {Bridge} bridge
 * @param {string | Uint8Array} config
 * @param {string} dungeon
 * @param {string} seed
 * @returns {Grower}
 */
export function createGrower(bridge, config, dungeon, seed) {
  const cache = caches.get(bridge) ?? new ObjectCache(MOST_LIVE_GROWERS, Infinity);
  caches.set(bridge, cache);
  /** @type {string[]} A grower that was evicted grows these again. */
  const wings = [];
  const cached = {
    size: 0,
    create() {
      const pointer = bridge.call('uc_js_grower_create', config, dungeon, seed);
      try {
        for (const wing of wings) bridge.call('uc_js_grower_grow', pointer, wing);
      } catch (error) {
        cached.destroy(pointer);
        throw error;
      }
      return pointer;
    },
    destroy: (/** @type {number} */ pointer) => void bridge.module._uc_js_grower_destroy(pointer),
  };
  /** @type {<T>(action: (pointer: number) => T) => T} */
  const use = (action) => {
    try {
      return cache.use(cached, action);
    } catch (error) {
      throw withoutPlaces(error);
    }
  };
  use(() => {});
  return {
    openDoors(room) {
      if (room !== undefined && (room !== (room | 0) || room < 0)) {
        throw new UndercroftError({ code: 'invalid', message: 'openDoors takes the index of a room, or nothing.' });
      }
      use((pointer) => bridge.call('uc_js_grower_open_doors', pointer, room ?? -1));
      return bridge.json();
    },
    grow(fields) {
      const wing = toJson(fields, 'wing');
      return use((pointer) => {
        bridge.call('uc_js_grower_grow', pointer, wing);
        wings.push(wing);
        const changes = bridge.json();
        bridge.call('uc_js_grower_last_wing', pointer);
        const { rooms, links, sealed, closedExits, markers, entities, tiles } = bridge.reply(unpackDungeon);
        const own = rooms.map(({ mapPosition: _, ...room }) => room);
        return { ...changes, rooms: own, links, sealed, closedExits, markers, entities, ...(tiles && { tiles }) };
      });
    },
    dungeon() {
      use((pointer) => bridge.call('uc_js_grower_dungeon', pointer));
      return bridge.reply(unpackDungeon);
    },
  };
}
