// Draws dungeons on canvases. The drawing, the camera and the input are C: see wasm/view.
import factory from '../dist/view.js';
import { Bridge } from './bridge.js';
import { toJson, UndercroftError, withoutPlaces } from './errors.js';
import { instantiate, sharedLoader } from './instantiate.js';
import { drawingExtras, lent } from './lent-module.js';
import { CanvasHost } from './view-canvas.js';
import { DARK_SYSTEM, readTheme } from './view-theme.js';

/**
 * @typedef {import('./types.js').Dungeon | import('./types.js').Sketch} Drawable
 * @typedef {{ room: number, link?: undefined } | { link: number, room?: undefined }} Target
 *
 * @typedef {object} PlayState
 * @property {readonly ('locked' | 'available' | 'current' | 'cleared')[]} [states] One for each room.
 * @property {readonly number[]} [seen] The rooms that are out of the fog. Without it there is no fog.
 * @property {readonly number[]} [found] The hidden links that have been found.
 * @property {readonly number[]} [keys] The keys that are held.
 * @property {readonly number[]} [taken] Other keys that no longer lie in their rooms, such as those that were spent.
 * @property {readonly number[]} [opened] The links that stay open: paid doors and shortcuts.
 * @property {readonly string[]} [switches] The switches that are on.
 * @property {readonly (readonly number[])[]} [trail] Walked cells, around which an open field shows through the fog.
 *
 * @typedef {(dungeon: import('./types.js').Dungeon, options: { level: number, player: boolean }) =>
 *   import('./view-canvas.js').LevelArt} ViewArt From `art` of undercroft/paint.
 *
 * @typedef {object} ViewSettings
 * @property {'layout' | 'graph'} [mode]
 * @property {'auto' | 'light' | 'dark'} [theme] Setting it reads the CSS variables again.
 * @property {number} [level]
 * @property {number | null} [step] An index into the dungeon's `steps`.
 * @property {boolean} [player] Leaves out secrets and keys.
 * @property {'mainPath' | 'depth' | 'lockZones' | 'walkthrough' | null} [overlay]
 * @property {number | null} [walked] The index in `mainPath` up to which the path is drawn.
 * @property {ViewArt | null} [art] Draws a dungeon that has painted rooms in its own tiles.
 * @property {boolean} [labels] Whether rooms are named.
 * @property {boolean} [numbers] Whether rooms show the numbers that a sheet gives them.
 * @property {Target | null} [selected]
 * @property {Target | null} [hovered]
 * @property {readonly number[]} [pinned] Rooms.
 * @property {readonly number[]} [faults] Rooms.
 * @property {PlayState | null} [play]
 * @property {readonly number[] | null} [token] The player's cell, which the camera and the level follow.
 * @property {readonly number[] | null} [avoid] Whole CSS pixels, `[w, h]`, at the bottom left that a fitted layout keeps clear of.
 * @property {boolean} [interactive]
 * @property {boolean} [arrowKeys] False leaves the arrows, Page Up and Page Down to the page.
 * @property {boolean} [selects] False leaves selecting to the page: a click only fires `tap`.
 * @property {boolean} [wheel] False lets the wheel scroll the page, unless Control is held or the canvas has the focus.
 */

/** @typedef {Record<'pigments' | 'events' | 'verbs', string[]>} Names The core's names for the values of its enums. */

const BELOW_ALL_LEVELS = -(2 ** 30);

/** @type {Bridge | undefined} */
let loaded;

const loadModule = sharedLoader(async (wasm) => {
  const ownFile = () => new URL('../dist/view.wasm', import.meta.url);
  loaded = (await lent.bridge) ?? new Bridge(await instantiate(factory, wasm, ownFile, drawingExtras()));
  return loaded;
});

/** @param {string} message */
const invalid = (message) => new UndercroftError({ code: 'invalid', message });

/** @type {(room: number, link: number) => Target | null} */
const toTarget = (room, link) => (room >= 0 ? { room } : link >= 0 ? { link } : null);

/** @type {(target: Target | null) => number[]} */
const fromTarget = (target) => [target?.room ?? -1, target?.link ?? -1];

/**
 * @typedef {object} ViewEvents The `detail` of each event.
 * @property {Target | null} hover
 * @property {Target | null} select
 * @property {{ cell: [number, number, number] | null, room: number | null, link: number | null }} tap
 * @property {number} level
 * @property {null} draw
 *
 * @typedef {<Type extends keyof ViewEvents>(type: Type, listener: (event: CustomEvent<ViewEvents[Type]>) => void,
 *   options?: boolean | AddEventListenerOptions) => void} Listen
 */

/** @type {new () => { addEventListener: Listen, removeEventListener: Listen } & EventTarget} */
const ViewEventTarget = /** @type {any} */ (EventTarget);

/**
 * One canvas that shows a dungeon. It fires `hover`, `select`, `tap` and `level`, only in answer to the user's input,
 * and `draw` after each picture.
 */
export class View extends ViewEventTarget {
  #bridge;
  /** @type {Names} */
  #names;
  #pointer;
  #host;
  #stop = new AbortController();
  #observer = new ResizeObserver(() => this.#measure());
  #listening = false;
  /** @type {Drawable | null} */
  #dungeon = null;
  /** @type {ViewSettings} The settings so far. Those that the user can change too, such as the level, are kept in C. */
  #settings = { theme: 'auto', step: null };
  /** @type {{ dark?: boolean }} */
  #theme = {};

  /**
   * Use createView.
   * @param {Bridge} bridge
   * @param {HTMLCanvasElement} canvas
   * @param {ViewSettings} settings
   */
  constructor(bridge, canvas, settings) {
    super();
    this.#bridge = bridge;
    bridge.call('uc_view_names');
    this.#names = bridge.json();
    this.#host = new CanvasHost(canvas, this.#names.verbs, (...event) => queueMicrotask(() => this.#emit(...event)));
    this.#host.onShow = () => queueMicrotask(() => this.#pointer && this.dispatchEvent(new CustomEvent('draw')));
    this.#pointer = bridge.call('uc_view_create');
    bridge.module.hosts.set(this.#pointer, this.#host);
    this.#call('attach');
    try {
      this.set({ ...settings, theme: settings.theme ?? 'auto', interactive: settings.interactive ?? true });
    } catch (error) {
      this.destroy();
      throw error;
    }
    this.#watchPage(canvas);
  }

  /**
   * Shows a dungeon, a step or a partial layout, on its start's level and with nothing selected.
   * @param {Drawable | null} dungeon
   * @param {{ keepCamera?: boolean | 'still' }} [options] `keepCamera` keeps the level too, if the dungeon has it. With
   *   `'still'`, even a fitted camera stays where it is, until the canvas changes size.
   */
  show(dungeon, { keepCamera = false } = {}) {
    this.#load(dungeon, false, this.#settings);
    if (keepCamera === 'still') this.#call('hold_camera');
    this.#dungeon = dungeon;
    this.#settings.step = null;
    this.#configure(this.#settings);
    this.#chooseArt(this.#settings);
    this.set({ selected: null, hovered: null });
    if (!keepCamera || !this.levels.includes(this.level)) this.#call('set_level', this.#call('home_level'));
    if (!keepCamera) this.fit();
  }

  /**
   * Changes the settings that are given. If one is wrong it throws, and none changes.
   * @param {ViewSettings} changes
   */
  set(changes) {
    const { level, selected, hovered, token, interactive, ...lasting } = changes;
    if (level !== undefined && !Number.isInteger(level)) throw invalid('A level must be a whole number.');
    if (token && !(token.length === 3 && token.every(Number.isInteger)))
      throw invalid('A token must be a cell, [x, y, z].');
    if ([selected, hovered].some((target) => target != null && !Number.isInteger(target.room ?? target.link))) {
      throw invalid('A target must be { room } or { link }, with an index, or null.');
    }
    if (Object.keys(lasting).length) this.#change(lasting);
    if (selected !== undefined) this.#call('set_target', 1, ...fromTarget(selected));
    if (hovered !== undefined) this.#call('set_target', 0, ...fromTarget(hovered));
    if (token !== undefined) this.#call('set_token', token ? 1 : 0, ...(token ?? []));
    if (level !== undefined) this.#call('set_level', level);
    if (interactive !== undefined) this.#listen(interactive);
  }

  /** @returns {HTMLCanvasElement} */
  get canvas() {
    return this.#host.canvas;
  }

  /** @returns {Drawable | null} What `show` was last given. */
  get dungeon() {
    return this.#dungeon;
  }

  /** @returns {boolean} Whether the theme came out dark. */
  get dark() {
    return Boolean(this.#theme.dark);
  }

  /** @returns {number[]} The z of each level that has something to show, rising. */
  get levels() {
    const levels = [];
    for (let last = BELOW_ALL_LEVELS, next; (next = this.#call('level_above', last)) !== last; last = next) {
      levels.push(next);
    }
    return levels;
  }

  /** @returns {number} */
  get level() {
    return this.#call('level');
  }

  /** @returns {Target | null} */
  get selected() {
    const [room, link] = this.#numbers(this.#call('selected'));
    return toTarget(room, link);
  }

  /** @returns {{ x: number, y: number, scale: number }} The point in the middle, in cells, and CSS pixels to a cell. */
  get camera() {
    const [x, y, scale] = this.#numbers(this.#call('camera'));
    return { x, y, scale };
  }

  set camera({ x, y, scale }) {
    if (![x, y, scale].every(Number.isFinite)) throw invalid('A camera needs the numbers x, y and scale.');
    this.#call('move_camera', x, y, scale);
  }

  fit() {
    this.#call('fit');
  }

  /** @param {number} factor Above 1 zooms in. */
  zoomBy(factor) {
    this.#call('zoom', factor);
  }

  /**
   * Puts a cell in the middle, on its level.
   * @param {readonly number[]} cell
   * @param {number} [scale] CSS pixels to a cell.
   */
  centre([x, y, level], scale = this.camera.scale) {
    this.camera = { x: x + 0.5, y: y + 0.5, scale };
    this.set({ level });
  }

  /**
   * Goes to the level of a room or link, and pans if it is out of sight.
   * @param {Target | null} target
   */
  reveal(target) {
    this.#call('reveal', ...fromTarget(target));
  }

  /**
   * @param {Target | { cell: readonly number[] } | { key: number }} target
   * @returns {{ x: number, y: number } | null} Its centre in CSS pixels from the canvas's corner, if it is drawn.
   */
  locate(target) {
    const found =
      'cell' in target
        ? this.#call('locate_point', target.cell[0] + 0.5, target.cell[1] + 0.5)
        : 'key' in target
          ? this.#call('locate_key', target.key)
          : this.#call('locate', ...fromTarget(target));
    if (!found) return null;
    const [x, y] = this.#numbers(found);
    return { x, y };
  }

  /**
   * @param {{ x: number, y: number }} point In CSS pixels from the canvas's corner.
   * @param {number} [reach] From how many pixels away a door counts.
   * @returns {Target | null} What is drawn there.
   */
  targetAt({ x, y }, reach = 0) {
    const [room, link] = this.#numbers(this.#call('target_at', x, y, reach));
    return toTarget(room, link);
  }

  /**
   * What the marks mean, of those that show on any level. Each is drawn on a new canvas of 48 by 36 CSS pixels.
   * @returns {{ label: string, mark: HTMLCanvasElement }[]}
   */
  legend() {
    this.#host.marks = [];
    this.#bridge.call('uc_view_paint_legend', this.#live);
    return this.#host.marks.splice(0);
  }

  /** Draws now rather than in the next frame. */
  draw() {
    this.#measure();
    this.#call('draw');
  }

  /** Frees the view's memory and listeners. The canvas keeps its picture. */
  destroy() {
    if (!this.#pointer) return;
    this.#listen(false);
    this.#stop.abort();
    this.#observer.disconnect();
    this.#call('destroy');
    this.#bridge.module.hosts.delete(this.#pointer);
    this.#host.release();
    this.#pointer = 0;
    this.#dungeon = null;
  }

  get #live() {
    if (!this.#pointer) throw invalid('This view has been destroyed.');
    return this.#pointer;
  }

  /**
   * Calls an export that can't fail.
   * @param {string} name
   * @param {...number} values
   * @returns {number}
   */
  #call(name, ...values) {
    return this.#bridge.module[`_uc_view_${name}`](this.#live, ...values);
  }

  /** @param {number} pointer */
  #numbers(pointer) {
    return new Float64Array(this.#bridge.module.HEAPU8.buffer, pointer, 3);
  }

  /**
   * @param {Drawable | null | undefined} drawable
   * @param {boolean} isStep
   * @param {ViewSettings} settings
   */
  #load(drawable, isStep, { player, play }) {
    const text = drawable ? toJson({ ...drawable, steps: undefined, art: undefined }, 'dungeon') : '';
    try {
      this.#bridge.call('uc_view_load', this.#live, text, isStep, Boolean(player && !play));
    } catch (error) {
      throw withoutPlaces(error);
    }
  }

  /** @param {ViewSettings} settings */
  #configure({ theme: _theme, step: _step, player: _player, art: _art, ...read }) {
    try {
      this.#bridge.call('uc_view_configure', this.#live, toJson({ ...read, ...this.#theme }, 'settings'));
    } catch (error) {
      throw withoutPlaces(error);
    }
  }

  /** @param {ViewSettings} changes */
  #change(changes) {
    const [before, themeBefore] = [this.#settings, this.#theme];
    const after = { ...before, ...changes };
    const { theme = 'auto', step } = after;
    if (!['auto', 'light', 'dark'].includes(theme)) throw invalid('A theme must be "auto", "light" or "dark".');
    if (after.art && typeof after.art !== 'function') throw invalid('"art" must come from undercroft/paint.');
    if (step != null && !this.#stepAt(step)) throw invalid(`The dungeon has no step ${step}.`);
    if ('theme' in changes) this.#theme = readTheme(this.#host.canvas, theme, this.#names.pigments);
    try {
      this.#go(before, after);
    } catch (error) {
      this.#theme = themeBefore;
      this.#go(after, before);
      throw error;
    }
    this.#settings = after;
  }

  /** @param {number | null | undefined} step */
  #stepAt(step) {
    return step != null && this.#dungeon && 'steps' in this.#dungeon ? this.#dungeon.steps?.[step] : null;
  }

  /**
   * @param {ViewSettings} from
   * @param {ViewSettings} to
   */
  #go(from, to) {
    const reload = Boolean(from.player && !from.play) !== Boolean(to.player && !to.play);
    if (reload) this.#load(this.#dungeon, false, to);
    if (reload || from.step !== to.step) this.#load(this.#stepAt(to.step), true, to);
    this.#configure(to);
    const chosen = (/** @type {ViewSettings} */ { art, step, player, play }) => [art, step, player, Boolean(play)];
    if (chosen(from).some((value, i) => value !== chosen(to)[i])) this.#chooseArt(to);
  }

  /** Steps have no art, and it would show what play hides. @param {ViewSettings} settings */
  #chooseArt({ art, step, player = false, play }) {
    const dungeon = this.#dungeon;
    const painted = art && step == null && !play && dungeon && 'art' in dungeon && dungeon.art?.kit;
    this.#host.setArt(painted ? (level) => art(dungeon, { level, player }) : null);
  }

  /** @param {boolean} on */
  #listen(on) {
    if (on === this.#listening) return;
    this.#listening = on;
    this.#call('listen', Number(on));
    const { canvas } = this.#host;
    canvas.style.touchAction = on ? 'none' : '';
    if (on && !canvas.hasAttribute('tabindex')) canvas.tabIndex = 0;
  }

  #measure() {
    // A hidden canvas keeps the size it had; one that is on no page has the size of its pixels.
    const { isConnected, width, height } = this.#host.canvas;
    this.#call('measure', isConnected ? 0 : width, isConnected ? 0 : height);
  }

  /** @param {HTMLCanvasElement} canvas */
  #watchPage(canvas) {
    const { signal } = this.#stop;
    // Without this, a canvas that CSS doesn't size would grow each time that its pixels are matched to the screen's.
    canvas.style.contain = 'size';
    canvas.style.containIntrinsicSize ||= `${canvas.width}px ${canvas.height}px`;
    if (getComputedStyle(canvas).aspectRatio.startsWith('auto'))
      canvas.style.aspectRatio = `${canvas.width} / ${canvas.height}`;
    this.#observer.observe(canvas);
    this.#measure();
    // Capturing the pointer lets a drag go on outside the canvas.
    const capture = (/** @type {PointerEvent} */ event) => {
      if (this.#listening && event.isTrusted) canvas.setPointerCapture(event.pointerId);
    };
    canvas.addEventListener('pointerdown', capture, { signal });
    matchMedia(DARK_SYSTEM).addEventListener('change', () => this.set({ theme: this.#settings.theme }), { signal });
    const watchRatio = () => {
      this.#measure();
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchRatio, {
        signal,
        once: true,
      });
    };
    watchRatio();
  }

  /**
   * @param {number} event
   * @param {number} room
   * @param {number} link
   * @param {number[] | null} cell
   */
  #emit(event, room, link, cell) {
    if (!this.#pointer) return;
    const type = this.#names.events[event];
    const target = toTarget(room, link);
    const tap = { cell, room: target?.room ?? null, link: target?.link ?? null };
    if (type === 'hover') this.#host.canvas.style.cursor = target ? 'pointer' : '';
    this.dispatchEvent(new CustomEvent(type, { detail: type === 'tap' ? tap : type === 'level' ? cell?.[2] : target }));
  }
}

/**
 * Loads the views' module ahead of the first view.
 * @param {import('./instantiate.js').LoadOptions} [options]
 */
export async function loadView({ wasm } = {}) {
  await loadModule(wasm);
}

/**
 * Takes over a canvas, whose size is for CSS to set. All views share one WASM module, which the first one loads.
 * @param {HTMLCanvasElement} canvas
 * @param {ViewSettings & import('./instantiate.js').LoadOptions} [settings]
 * @returns {Promise<View>}
 */
export async function createView(canvas, { wasm, ...settings } = {}) {
  return new View(await loadModule(wasm), canvas, settings);
}

/**
 * How a key and its locks are drawn, for a legend. It needs a view to have been created.
 * @param {number} key An index into a dungeon's `keys`.
 * @param {Partial<Pick<import('./types.js').Dungeon, 'keys' | 'style'>>} [dungeon] Its style may colour the key.
 * @returns {{ letters: string, colour: string }}
 */
export function keyMark(key, { keys, style } = {}) {
  if (!(key >= 0 && key < 2 ** 31)) throw invalid('A key is an index from 0.');
  if (!keys?.[key]) return markOf(key, { style });
  const names = keys.map(({ name }, index) => name || index);
  const { name, kind } = keys[names.indexOf(names[key])];
  return markOf([...new Set(names)].indexOf(names[key]), { style, name, kind });
}

/**
 * The number and colour by which the map marks a switch and its doors. A view must have been created first.
 * @param {string} name
 * @param {{ rooms: readonly { switch?: string }[], style?: import('./types.js').Dungeon['style'] }} dungeon
 * @returns {{ letters: string, colour: string }}
 */
export function switchMark(name, { rooms, style }) {
  const names = new Set([...rooms.flatMap((room) => room.switch ?? []), name]);
  return markOf([...names].indexOf(name), { style, switch: name });
}

/**
 * @param {number} number
 * @param {object} about
 */
function markOf(number, about) {
  if (!loaded) throw invalid('Create a view before asking for a key mark.');
  try {
    loaded.call('uc_view_key_mark', number, toJson(about, 'style'));
  } catch (error) {
    throw withoutPlaces(error);
  }
  const { letters, colour } = loaded.json();
  return { letters, colour: `#${colour.toString(16).padStart(6, '0')}` };
}
