// Editing a finished dungeon.
import { UndercroftError, toJson, withoutPlaces } from './errors.js';
import { seedText } from './recipe.js';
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
 */

/** @param {EditOptions} options */
function seedOf(options) {
  if (typeof options !== 'object' || options === null || Object.keys(options).some((name) => name !== 'seed')) {
    throw new UndercroftError({ code: 'invalid', message: 'The only option of an edit is its seed: { seed: 42 }.' });
  }
  return seedText(options.seed ?? 0);
}

/**
 * The methods that a recipe gets for editing.
 * @param {import('./bridge.js').Bridge} bridge
 * @param {<T>(action: (pointer: number) => T) => T} lend Runs an action on the recipe's C object.
 * @returns {Editing}
 */
export function editing(bridge, lend) {
  return {
    edit(dungeon, edits, options = {}) {
      const text = typeof dungeon === 'string' ? dungeon : toJson({ ...dungeon, steps: undefined }, 'dungeon');
      try {
        lend((recipe) => bridge.call('uc_js_edit', recipe, text, toJson(edits, 'list of edits'), seedOf(options)));
      } catch (error) {
        throw withoutPlaces(error);
      }
      return bridge.reply(unpackDungeon);
    },
  };
}
