// What an editor's parts share: the dungeon, its history, the selection, and the edit that is being tried.
import { UndercroftError } from '../errors.js';
import { counted, nameOfTarget, reasonOf } from './words.js';

/** @import { Recipe } from '../recipe.js' */
/** @import { Dungeon } from '../types.js' */
/** @import { Target, View } from '../view.js' */

/**
 * @typedef {import('../edit.js').Edit[]} Edits
 *
 * @typedef {object} Change
 * @property {Dungeon} dungeon
 * @property {'edit' | 'undo' | 'redo'} cause
 * @property {Edits} edits With `seed`, what `recipe.edit` was given. Empty for undo and redo.
 * @property {number} [seed]
 *
 * @typedef {{ edits: Edits, seed: number, dungeon?: Dungeon, error?: UndercroftError }} Outcome
 * @typedef {{ prompt: string, take: (room: number) => void, repeats?: boolean }} Question It asks for a room.
 * @typedef {{ text: string, tone: 'quiet' | 'plain' | 'refusal', offer?: { label: string, act: () => void } }} Message
 *   A quiet one is for screen readers alone.
 * @typedef {{ by: number[], refused: boolean }} Ghost The selected rooms' outline, on its way to another place.
 * @typedef {{ from: number[], to: number[], key?: number }} Thread A line that is drawn out to a room, in cells.
 */

const MOST_STEPS = 200;
/** Up to this many rooms, an edit is quick enough to try without being asked. */
const FEW_ROOMS = 120;

const newSeed = () => crypto.getRandomValues(new Uint32Array(1))[0];

/** Fires `update` when the tools must be drawn again, `move` when only the marks must, and `snap` as a ghost returns. */
export class Desk extends EventTarget {
  dungeon = /** @type {Dungeon} */ (/** @type {unknown} */ (null));
  recipe = /** @type {Recipe} */ (/** @type {unknown} */ (null));
  /** @type {Dungeon | null} What an edit would give, while the view shows that. */
  trial = null;
  /** @type {Dungeon | null} What an edit would give, while only the marks show that. */
  sketch = null;
  /** @type {Dungeon[]} */
  past = [];
  /** @type {Dungeon[]} */
  future = [];
  /** @type {number[]} The selected rooms. The last is the view's own selection. */
  rooms = [];
  /** @type {number | null} */
  link = null;
  /** @type {Question | null} */
  question = null;
  /** @type {number | null} The room that would answer a question or take a thread. */
  cursor = null;
  /** @type {Ghost | null} */
  ghost = null;
  /** @type {Thread | null} */
  thread = null;
  /** @type {UndercroftError | undefined} Why the last edit failed, with the rooms and links in its way. */
  refusal;
  /** @type {Message} */
  message = { text: '', tone: 'quiet' };
  /** It stays until an edit is made or refused, so that what a trial shows is what the user then gets. */
  #seed = newSeed();
  #emit;

  /**
   * @param {View} view
   * @param {boolean} hasHistory
   * @param {(type: 'change' | 'refused', detail: unknown) => void} emit
   */
  constructor(view, hasHistory, emit) {
    super();
    this.view = view;
    this.hasHistory = hasHistory;
    this.#emit = emit;
  }

  /** @returns {Target | null} */
  get target() {
    if (this.link !== null) return { link: this.link };
    return this.rooms.length ? { room: this.rooms[this.rooms.length - 1] } : null;
  }

  get isSmall() {
    return this.dungeon.rooms.length <= FEW_ROOMS;
  }

  /** @param {'update' | 'move' | 'snap'} type */
  tell(type = 'update') {
    this.dispatchEvent(new Event(type));
  }

  /**
   * @param {string} text
   * @param {Message['tone']} tone
   * @param {Message['offer']} [offer] A way out of a refusal.
   */
  say(text, tone = 'plain', offer) {
    this.message = { text, tone, offer };
    this.tell();
  }

  /**
   * @param {Dungeon} dungeon
   * @param {Recipe} recipe
   */
  open(dungeon, recipe) {
    this.recipe = recipe;
    if (dungeon === this.dungeon && dungeon === this.view.dungeon) return this.follow(this.view.selected);
    if (dungeon !== this.dungeon) [this.past, this.future] = [[], []];
    const isShown = dungeon === this.view.dungeon;
    const { selected } = this.view;
    this.#settle(dungeon);
    if (isShown) this.follow(selected);
    this.say('', 'quiet');
  }

  /**
   * Takes a selection from the page, which needs no telling.
   * @param {Target | readonly number[] | null} target
   */
  follow(target) {
    const one = /** @type {Target | null} */ (target);
    if (!Array.isArray(target) && one?.room === this.target?.room && one?.link === this.target?.link) return;
    const { rooms = [], links = [] } = this.dungeon ?? {};
    this.cancel();
    this.rooms = [...new Set(Array.isArray(target) ? target : [one?.room])].filter((room) => rooms[room]);
    this.link = one?.link !== undefined && links[one.link] ? one.link : null;
    this.view.set({ selected: this.target });
    this.tell();
  }

  /**
   * Selects for the user.
   * @param {number[]} rooms
   * @param {number | null} link
   */
  select(rooms, link = null) {
    this.#dropTrial();
    [this.rooms, this.link] = [rooms, link];
    this.#announceSelection();
    const { target } = this;
    const name = rooms.length > 1 ? counted(rooms.length, 'room') : target && nameOfTarget(this.dungeon, target);
    this.say(`Selected ${name ?? 'nothing'}.`, 'quiet');
  }

  /** @param {number} room */
  toggle(room) {
    this.select(this.rooms.includes(room) ? this.rooms.filter((other) => other !== room) : [...this.rooms, room]);
  }

  /**
   * What a click, a tap or Enter does.
   * @param {Target | null} target
   * @param {boolean} adding
   */
  choose(target, adding = false) {
    const { question } = this;
    const room = target?.room;
    if (question) {
      if (room === undefined) return;
      if (!question.repeats) this.question = this.cursor = null;
      question.take(room);
    } else if (!adding) this.select(room === undefined ? [] : [room], target?.link);
    else if (room !== undefined) this.toggle(room);
  }

  /** @param {Question} question */
  ask(question) {
    this.cancel();
    this.question = question;
    this.view.canvas.focus({ preventScroll: true });
    this.say('', 'quiet');
  }

  /** Drops whatever is under way. */
  cancel() {
    this.#dropTrial();
    this.question = this.cursor = null;
    this.say('', 'quiet');
  }

  /**
   * Asks the core, and changes nothing.
   * @param {Edits} edits
   * @returns {Outcome}
   */
  attempt(edits) {
    const seed = this.#seed;
    try {
      return { edits, seed, dungeon: this.recipe.edit(this.dungeon, edits, { seed }) };
    } catch (error) {
      if (!(error instanceof UndercroftError)) throw error;
      return { edits, seed, error };
    }
  }

  /**
   * Shows what an edit would give, or why it can't be made.
   * @param {Outcome | null} outcome Null shows the dungeon as it is.
   * @param {{ roughly?: boolean }} [how] `roughly` leaves the map as it is drawn, and sketches the new corridors over it.
   */
  preview(outcome, { roughly = false } = {}) {
    const { dungeon = null, error } = outcome ?? {};
    this.sketch = roughly ? dungeon : null;
    if (!roughly) {
      this.#show(dungeon ?? this.dungeon);
      this.trial = dungeon;
    }
    this.refusal = error;
    if (this.ghost) this.ghost.refused = Boolean(error);
    this.view.set({ selected: this.target });
    this.say(reasonOf(this.dungeon, error), error ? 'refusal' : 'quiet');
  }

  /**
   * Makes the first of some choices that the core accepts. If it takes none, the first one's refusal shows.
   * @param {string} done What to tell the user.
   * @param {...Edits} choices
   */
  apply(done, ...choices) {
    let outcome = this.attempt(choices[0]);
    for (let i = 1; i < choices.length && outcome.error; i++) {
      const other = this.attempt(choices[i]);
      if (other.dungeon) outcome = other;
    }
    return this.conclude(done, outcome);
  }

  /**
   * @param {string} done
   * @param {Outcome} outcome
   */
  conclude(done, { edits, seed, dungeon, error }) {
    this.#seed = newSeed();
    if (!dungeon) {
      if (this.ghost) this.tell('snap');
      this.#dropTrial();
      this.refusal = error;
      this.say(reasonOf(this.dungeon, error), 'refusal');
      this.#emit('refused', error);
      return false;
    }
    if (this.hasHistory) this.past = [...this.past.slice(1 - MOST_STEPS), this.dungeon];
    this.future = [];
    this.#change(done, { dungeon, cause: 'edit', edits, seed });
    return true;
  }

  /** @param {'undo' | 'redo'} cause */
  travel(cause) {
    const [from, to] = cause === 'undo' ? [this.past, this.future] : [this.future, this.past];
    const dungeon = from.pop();
    if (!dungeon) return;
    to.push(this.dungeon);
    this.#change(cause === 'undo' ? 'Undone.' : 'Redone.', { dungeon, cause, edits: [] });
  }

  /**
   * @param {string} done
   * @param {Change} change
   */
  #change(done, change) {
    const before = JSON.stringify(this.target);
    this.#settle(change.dungeon);
    this.say(done);
    const renumbered = JSON.stringify(this.target) !== before;
    this.#emit('change', change);
    if (renumbered) this.#announceSelection();
  }

  /**
   * Goes on to another dungeon. What was selected stays so, if it is still there.
   * @param {Dungeon} dungeon
   */
  #settle(dungeon) {
    const before = this.dungeon;
    const indices = new Map(dungeon.rooms.map(({ uid }, index) => [uid, index]));
    const heir = (/** @type {number} */ room) => indices.get(before.rooms[room].uid);
    const ends = this.link === null ? [] : [before.links[this.link].a, before.links[this.link].b].map(heir);
    const link = dungeon.links.findIndex(({ a, b }) => ends.includes(a) && ends.includes(b));
    this.rooms = this.rooms.flatMap((room) => heir(room) ?? []);
    this.link = link < 0 ? null : link;
    this.dungeon = dungeon;
    this.trial = this.sketch = this.ghost = this.thread = this.question = this.cursor = null;
    this.refusal = undefined;
    this.#show(dungeon);
    this.view.set({ selected: this.target });
  }

  #dropTrial() {
    // The page may have given the view something else meanwhile.
    if (this.trial && this.view.dungeon === this.trial) {
      this.#show(this.dungeon);
      this.view.set({ selected: this.target });
    }
    this.trial = this.sketch = this.ghost = this.thread = null;
    this.refusal = undefined;
  }

  /** @param {Dungeon} dungeon */
  #show(dungeon) {
    const { view } = this;
    if (view.dungeon !== dungeon) view.show(dungeon, { keepCamera: view.dungeon ? 'still' : false });
  }

  /** The view selects nothing by itself while it is edited, so its listeners hear from here. */
  #announceSelection() {
    this.view.set({ selected: this.target });
    this.view.dispatchEvent(new CustomEvent('select', { detail: this.target }));
  }
}
