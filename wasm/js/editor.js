// undercroft/editor: editing a dungeon by hand on a view. It turns gestures into edits, and the core judges them.
import { Desk } from './editor/desk.js';
import { listenToKeys } from './editor/keyboard.js';
import { Layer } from './editor/layer.js';
import { listenToPointers } from './editor/pointer.js';
import { UndercroftError } from './errors.js';

/** @import { Recipe } from './recipe.js' */
/** @import { Dungeon } from './types.js' */
/** @import { Target, View } from './view.js' */

/**
 * @typedef {import('./editor/desk.js').Change} Change
 *
 * @typedef {object} EditorEvents The `detail` of each event.
 * @property {Change} change
 * @property {UndercroftError} refused
 *
 * @typedef {<Type extends keyof EditorEvents>(type: Type, listener: (event: CustomEvent<EditorEvents[Type]>) => void,
 *   options?: boolean | AddEventListenerOptions) => void} Listen
 */

/** @type {new () => { addEventListener: Listen, removeEventListener: Listen } & EventTarget} */
const EditorEventTarget = /** @type {any} */ (EventTarget);

/** Fires `change` after each edit, undo and redo, and `refused` for an edit that can't be made. */
export class Editor extends EditorEventTarget {
  #desk;
  #layer;
  /** @type {AbortController | null} Set while the editor is on. */
  #listening = null;

  /**
   * Use createEditor.
   * @param {View} view
   * @param {boolean} history
   */
  constructor(view, history) {
    super();
    this.#desk = new Desk(view, history, (type, detail) => this.dispatchEvent(new CustomEvent(type, { detail })));
    this.#layer = new Layer(this.#desk);
  }

  /**
   * Shows a dungeon and lets the user edit it. The camera holds still. Any dungeon but the editor's own starts a new
   * history.
   * @param {Dungeon} dungeon
   * @param {Recipe} recipe The one that it was generated from.
   */
  open(dungeon, recipe) {
    if (typeof recipe?.edit !== 'function' || !dungeon?.rooms) {
      throw new UndercroftError({ code: 'invalid', message: 'An editor opens a dungeon, with its compiled recipe.' });
    }
    this.#desk.open(dungeon, recipe);
    if (this.#listening) return;
    const { signal } = (this.#listening = new AbortController());
    this.#desk.view.set({ selects: false });
    this.#layer.mount(signal);
    listenToPointers(this.#desk, this.#layer, signal);
    listenToKeys(this.#desk, this.#layer, signal);
  }

  /** Gives the view its input back. The history is kept, for when the same dungeon is opened again. */
  close() {
    if (!this.#listening) return;
    this.#listening.abort();
    this.#listening = null;
    this.#desk.cancel();
    this.#desk.view.set({ selects: true });
  }

  /** @returns {Dungeon | null} With all edits so far. */
  get dungeon() {
    return this.#desk.dungeon;
  }

  /** @returns {number[]} The selected rooms. */
  get rooms() {
    return [...this.#desk.rooms];
  }

  /** @param {Target | readonly number[] | null} target A room, a link, a list of rooms, or nothing. */
  select(target) {
    this.#desk.follow(target);
  }

  /**
   * Makes edits as if the user had: as one step for undo, with a `change` event, or with the refusal on the map.
   * @param {import('./editor/desk.js').Edits} edits
   * @returns {boolean} Whether they were made.
   */
  apply(edits) {
    return Boolean(this.#desk.dungeon) && this.#desk.apply('Edited the dungeon.', edits);
  }

  get canUndo() {
    return this.#desk.past.length > 0;
  }

  get canRedo() {
    return this.#desk.future.length > 0;
  }

  undo() {
    this.#desk.travel('undo');
  }

  redo() {
    this.#desk.travel('redo');
  }
}

/**
 * Makes an editor for a view of the layout. Its tools lie over the view's canvas, in an element that follows it.
 * @param {View} view
 * @param {{ history?: boolean }} [options] With `history: false`, undo and redo are left to the page.
 * @returns {Editor}
 */
export function createEditor(view, { history = true } = {}) {
  return new Editor(view, history);
}
