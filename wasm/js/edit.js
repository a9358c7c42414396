// Editing a finished dungeon.
import { UndercroftError, toJson, withoutPlaces } from './errors.js';
import { createGrower } from './grower.js';
import { seedText } from './recipe.js';
import { recordsOf } from './records.js';
import { unpackDungeon } from './unpack.js';

/** @import { Dungeon } from './types.js' */

/**
 * @typedef {'north' | 'east' | 'south' | 'west' | 'up' | 'down'} Side
 *
 * @typedef {object} WingFields Where new rooms go, and what they are.
 * @property {string} [slot] The pool to draw from. The default is the config's ordinary rooms.
 * @property {string} [template]
 * @property {Side | Side[]} [side] Of the door in the room that they hang from.
 * @property {number[]} [at] A cell of that room's wall, with `side`.
 *
 * @typedef {object} LinkFields As those of an edge in a graph.
 * @property {'open' | 'locked' | 'oneWay' | 'hidden' | 'shortcut'} [kind]
 * @property {string} [lock]
 * @property {string[]} [keys]
 * @property {string[]} [backKeys]
 * @property {Record<string, boolean>} [when]
 * @property {Side | Side[]} [side]
 * @property {string} [doorType]
 * @property {unknown} [data]
 *
 * @typedef {{ op: 'move', room: number, by: number[] }
 *   | { op: 'turn', room: number, by?: number, mirror?: boolean }
 *   | { op: 'replace', room: number, template: string }
 *   | { op: 'add', beside?: number, door?: number } & WingFields
 *   | { op: 'grow', from?: number, door?: number, count: number } & WingFields
 *   | { op: 'remove', room: number }
 *   | { op: 'link', a: number, b: number } & LinkFields
 *   | { op: 'unlink', a: number, b: number }
 *   | { op: 'key', key: number, room: number | null }
 *   | { op: 'key', name: string, room: number }
 *   | { op: 'reroll', rooms: number[] }} Edit
 *
 * @typedef {object} EditOptions
 * @property {string | number | bigint} [seed] Varies what is drawn. The default is 0.
 *
 * @typedef {object} Editing
 * @property {(dungeon: Dungeon | string, edits: Edit[], options?: EditOptions) => Dungeon} edit
 *   Applies the edits as one, and gives a new dungeon that is proved sound.
 * @property {(dungeon: Dungeon | string, options?: EditOptions) => import('./grower.js').Grower} grower
 *   Keeps a dungeon ready for wings, each of which then costs the same however large it grows.
 * @property {() => Record<string, string[]>} pools The names of the templates, by slot, that edits can ask for.
 */

/** @param {EditOptions} options */
function seedOf(options) {
  if (typeof options !== 'object' || options === null || Object.keys(options).some((name) => name !== 'seed')) {
    throw new UndercroftError({ code: 'invalid', message: 'The only option of an edit is its seed: { seed: 42 }.' });
  }
  return seedText(options.seed ?? 0);
}

/** @param {Dungeon | string} dungeon */
const textOf = (dungeon) =>
  typeof dungeon === 'string' ? dungeon : toJson({ ...dungeon, steps: undefined }, 'dungeon');

/**
 * The dungeon as a C object, which the caller destroys.
 * @param {import('./bridge.js').Bridge} bridge
 * @param {Dungeon | string} dungeon
 */
function loadDungeon(bridge, dungeon) {
  try {
    if (typeof dungeon !== 'string') return bridge.call('uc_js_load_records', ...recordsOf(dungeon));
  } catch {
    // The file's reader fills in what may be left out, and says what is wrong with the rest.
  }
  return bridge.call('uc_js_load_dungeon', textOf(dungeon));
}

/**
 * The methods that a recipe gets for editing.
 * @param {import('./bridge.js').Bridge} bridge
 * @param {<T>(action: (pointer: number) => T) => T} lend Runs an action on the recipe's C object.
 * @param {string | Uint8Array} config
 * @returns {Editing}
 */
export function editing(bridge, lend, config) {
  return {
    edit(dungeon, edits, options = {}) {
      const [list, seed] = [toJson(edits, 'list of edits'), seedOf(options)];
      let loaded = 0;
      try {
        loaded = loadDungeon(bridge, dungeon);
        lend((recipe) => bridge.call('uc_js_edit', recipe, loaded, list, seed));
      } catch (error) {
        throw withoutPlaces(error);
      } finally {
        bridge.module._uc_js_destroy_dungeon(loaded);
      }
      return bridge.reply(unpackDungeon);
    },
    grower: (dungeon, options = {}) => createGrower(bridge, config, textOf(dungeon), seedOf(options)),
    pools() {
      lend((recipe) => bridge.call('uc_js_pools', recipe));
      return Object.fromEntries(bridge.json().map((/** @type {string[]} */ [slot, ...names]) => [slot, names]));
    },
  };
}
