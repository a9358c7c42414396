// <undercroft-map>: a dungeon in one tag. Importing this module defines it.
import { UndercroftError } from './errors.js';
import { sharedLoader } from './instantiate.js';
import { createView, loadView } from './view.js';

/** @import { WasmSource } from './instantiate.js' */
/** @import { ViewSettings } from './view.js' */

const STYLE = `
  :host { display: block; position: relative; aspect-ratio: 3 / 2; overflow: hidden; font: 14px system-ui, sans-serif; }
  :host([hidden]), [hidden] { display: none; }
  :host([theme='light']) { color-scheme: light; }
  :host([theme='dark']) { color-scheme: dark; }
  canvas { position: absolute; inset: 0; width: 100%; height: 100%; outline-offset: -2px; }
  select, p { position: absolute; padding: 0.4em 0.6em; border: 1px solid; border-radius: 4px; font: inherit;
    color: var(--undercroft-ink, CanvasText); background: var(--undercroft-floor, Canvas); }
  select { top: 0.6em; right: 0.6em; }
  :host([editable]) select { top: auto; bottom: 0.6em; }
  p { inset: auto 0.6em 0.6em; max-height: 70%; margin: 0; overflow: auto; white-space: pre-wrap; overflow-wrap: anywhere; }`;

const GENERATION = ['preset', 'seed', 'hq'];
const APPEARANCE = ['mode', 'player', 'overlay', 'theme', 'level', 'editable'];

/** The generator is fetched only by a page that needs it: one that sets `dungeon` never does. */
const loadGenerator = sharedLoader(async (wasm) => (await import('./index.js')).load({ wasm }));

/** @type {Set<() => void>} For each map that shows an error, a way to try again. */
const retries = new Set();

/**
 * Loads the modules that are named, for all maps, where a bundler doesn't bring them along.
 * @param {{ wasm?: WasmSource, viewWasm?: WasmSource }} [options] `generator.wasm` and `view.wasm`.
 */
export async function load({ wasm, viewWasm } = {}) {
  await Promise.all([
    wasm === undefined || loadGenerator(wasm),
    viewWasm === undefined || loadView({ wasm: viewWasm }),
  ]);
  for (const retry of [...retries]) retry();
}

/**
 * Reads a flag. Frameworks give a bare attribute as '', and may write `false` as "false".
 * @param {unknown} value
 */
const isOn = (value) => value === '' || (Boolean(value) && value !== 'false');

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 */
function create(tag, attributes) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * @param {unknown} config
 * @returns {string | undefined} Undefined if it is not JSON, which compiling will report.
 */
function textOf(config) {
  try {
    return JSON.stringify(config ?? null);
  } catch {
    return undefined;
  }
}

// A server that renders pages may import this module too.
const Base = globalThis.HTMLElement ?? Object;

/**
 * Fires `generated` with the dungeon, `selected` with `{ room }`, `{ link }` or null, `change` with an edit and its
 * dungeon, and `error` with the error.
 */
export class UndercroftMap extends Base {
  static observedAttributes = [...GENERATION, ...APPEARANCE];

  #canvas = create('canvas', { part: 'canvas', role: 'img', 'aria-label': 'Dungeon map' });
  #levels = create('select', { part: 'levels', 'aria-label': 'Level', hidden: '' });
  #message = create('p', { part: 'error', role: 'alert', hidden: '' });
  /** @type {import('./view.js').View | null} */
  #view = null;
  /** @type {import('./recipe.js').ConfigInput | null} */
  #config = null;
  /** @type {string | undefined} The config as it was when it was set, since its owner may change it in place. */
  #configText = textOf(null);
  /** @type {import('./types.js').Dungeon | null} */
  #dungeon = null;
  /** @type {import('./types.js').Dungeon | null} What the view has been given. */
  #shown = null;
  /** @type {import('./editor.js').Editor | null} */
  #editor = null;
  /** @type {import('./recipe.js').Recipe | null} Of the config or the preset, once it has been needed. */
  #recipe = null;
  #mustGenerate = false;
  /** The dungeon was set just now, so a config or a preset that comes with it is its own. */
  #justGiven = false;
  /** The `level` attribute has not been obeyed since it or the dungeon was set. */
  #mustChangeLevel = true;
  #updates = 0;
  #retry = () => void this.#schedule();

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    const root = this.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [sheet];
    root.append(this.#canvas, this.#levels, this.#message);
    this.#levels.addEventListener('change', () => this.#view?.set({ level: Number(this.#levels.value) }));
  }

  /** @returns {import('./recipe.js').ConfigInput | null} A config or its JSON text. It comes before the `preset` attribute. */
  get config() {
    return this.#config;
  }

  set config(config) {
    const [before, text] = [this.#configText, textOf(config)];
    this.#config = config ?? null;
    this.#configText = text;
    // A framework sets it again at each render, which must not cost the user's edits.
    if (this.#dungeon?.edited && text !== undefined && text === before) return;
    this.#recipe = null;
    this.#regenerate();
  }

  /** @returns {import('./types.js').Dungeon | null} Setting it shows that dungeon and generates nothing. */
  get dungeon() {
    return this.#dungeon;
  }

  set dungeon(dungeon) {
    // A framework hands back what `change` gave it.
    if (!dungeon || dungeon !== this.#editor?.dungeon || dungeon !== this.#dungeon) this.#shown = null;
    this.#dungeon = dungeon ?? null;
    this.#mustGenerate = false;
    this.#justGiven = Boolean(dungeon);
    this.#schedule();
  }

  /** @returns {string | null} */
  get preset() {
    return this.getAttribute('preset');
  }

  set preset(name) {
    this.#reflect('preset', name);
  }

  /** @returns {string | null} */
  get seed() {
    return this.getAttribute('seed');
  }

  /** @param {string | number | null} seed */
  set seed(seed) {
    this.#reflect('seed', seed);
  }

  /** @returns {boolean} */
  get hq() {
    return isOn(this.getAttribute('hq'));
  }

  set hq(value) {
    this.#reflect('hq', isOn(value) ? '' : null);
  }

  /** @returns {boolean} */
  get player() {
    return isOn(this.getAttribute('player'));
  }

  set player(value) {
    this.#reflect('player', isOn(value) ? '' : null);
  }

  /** @returns {boolean} */
  get editable() {
    return isOn(this.getAttribute('editable'));
  }

  set editable(value) {
    this.#reflect('editable', isOn(value) ? '' : null);
  }

  /** @returns {NonNullable<ViewSettings['mode']> | null} */
  get mode() {
    return /** @type {any} */ (this.getAttribute('mode'));
  }

  set mode(value) {
    this.#reflect('mode', value);
  }

  /** @returns {NonNullable<ViewSettings['overlay']> | null} */
  get overlay() {
    return /** @type {any} */ (this.getAttribute('overlay'));
  }

  set overlay(value) {
    this.#reflect('overlay', value);
  }

  /** @returns {NonNullable<ViewSettings['theme']> | null} */
  get theme() {
    return /** @type {any} */ (this.getAttribute('theme'));
  }

  set theme(value) {
    this.#reflect('theme', value);
  }

  /** @returns {number | null} */
  get level() {
    return this.hasAttribute('level') ? Number(this.getAttribute('level')) : null;
  }

  set level(value) {
    this.#reflect('level', value);
  }

  /** The view, for all that attributes don't reach. Null until it has loaded, and while the element is on no page. */
  get view() {
    return this.#view;
  }

  /** The editor, for a selection of several rooms and for edits of your own. Null until the map has been editable. */
  get editor() {
    return this.#editor;
  }

  get canUndo() {
    return this.#editor?.dungeon === this.#dungeon && Boolean(this.#editor?.canUndo);
  }

  get canRedo() {
    return this.#editor?.dungeon === this.#dungeon && Boolean(this.#editor?.canRedo);
  }

  undo() {
    if (this.canUndo) this.#editor?.undo();
  }

  redo() {
    if (this.canRedo) this.#editor?.redo();
  }

  connectedCallback() {
    // A property that was set before the element was defined hides the accessor.
    for (const name of [...UndercroftMap.observedAttributes, 'config', 'dungeon']) {
      if (!Object.hasOwn(this, name)) continue;
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#schedule();
  }

  disconnectedCallback() {
    this.#updates++;
    retries.delete(this.#retry);
    this.#editor?.close();
    this.#view?.destroy();
    this.#view = this.#editor = this.#shown = null;
    this.#canvas.width = this.#canvas.height = 0;
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    // The user may have left the level that the attribute names.
    const same = name === 'hq' ? isOn(before) === isOn(after) : before === after && name !== 'level';
    if (same) return;
    if (name === 'preset') this.#recipe = null;
    if (name === 'level') this.#mustChangeLevel = true;
    if (GENERATION.includes(name)) this.#regenerate();
    else this.#schedule();
  }

  /**
   * @param {string} name
   * @param {string | number | null} value
   */
  #reflect(name, value) {
    if (value == null) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
  }

  #regenerate() {
    this.#mustGenerate = true;
    this.#schedule();
  }

  /** Changes that come together make one update, and a later update overtakes an earlier one. */
  async #schedule() {
    const update = ++this.#updates;
    const isCurrent = () => update === this.#updates && this.isConnected;
    retries.delete(this.#retry);
    await null;
    if (this.#justGiven && this.editable) this.#mustGenerate = false;
    this.#justGiven = false;
    try {
      if (isCurrent()) await this.#update(isCurrent);
    } catch (error) {
      if (!isCurrent()) return;
      this.#message.textContent = error instanceof Error ? error.message : String(error);
      this.#message.hidden = false;
      retries.add(this.#retry);
      this.dispatchEvent(new CustomEvent('error', { detail: error }));
    }
  }

  /** @param {() => boolean} isCurrent */
  async #update(isCurrent) {
    const wanted = this.#mustGenerate && (this.#config !== null || this.preset !== null);
    const [undercroft, view] = await Promise.all([wanted ? loadGenerator() : null, this.#ensureView(isCurrent)]);
    if (!view || !isCurrent()) return;
    const edits = this.editable && !this.player && this.mode !== 'graph';
    if (!edits || undercroft || this.#dungeon !== this.#shown) this.#editor?.close();
    this.#dress(view);
    if (undercroft) {
      this.#dungeon = this.#compile(undercroft).generate({ seed: this.seed ?? undefined, hq: this.hq });
      this.#mustGenerate = false;
    }
    if (this.#dungeon !== this.#shown || !this.#dungeon) {
      view.show(this.#dungeon);
      this.#mustChangeLevel = true;
    }
    this.#shown = this.#dungeon;
    this.#obeyLevel(view);
    this.#showLevels(view);
    this.#message.hidden = true;
    view.draw();
    if (undercroft) this.#announce('generated', this.#dungeon);
    if (edits) await this.#startEditing(view, isCurrent);
  }

  /** @param {import('./index.js').Undercroft} undercroft */
  #compile(undercroft) {
    return (this.#recipe ??= undercroft.compile(this.#config ?? undercroft.preset(String(this.preset))));
  }

  /**
   * The editor is fetched only by a page that has an editable map.
   * @param {import('./view.js').View} view
   * @param {() => boolean} isCurrent
   */
  async #startEditing(view, isCurrent) {
    const [undercroft, { createEditor }] = await Promise.all([loadGenerator(), import('./editor.js')]);
    if (!isCurrent() || !this.#dungeon) return;
    const isNamed = this.#config !== null || this.preset !== null;
    const own = isNamed ? null : undercroft.presetOf(this.#dungeon);
    if (!isNamed && !own)
      throw new UndercroftError({ code: 'invalid', message: 'To edit this dungeon, set its config too.' });
    const recipe = own ? undercroft.compile(undercroft.presetText(own)) : this.#compile(undercroft);
    if (!this.#editor) {
      this.#editor = createEditor(view);
      this.#editor.addEventListener('change', ({ detail }) => {
        this.#dungeon = this.#shown = detail.dungeon;
        this.#showLevels(view);
        this.#announce('change', detail);
      });
    }
    this.#editor.open(this.#dungeon, recipe);
  }

  /** @param {() => boolean} isCurrent */
  async #ensureView(isCurrent) {
    if (this.#view) return this.#view;
    const view = await createView(this.#canvas, { wheel: false, interactive: false });
    if (!isCurrent()) return view.destroy();
    view.set({ interactive: true });
    view.addEventListener('select', (event) => this.#announce('selected', event.detail));
    view.addEventListener('level', () => (this.#levels.value = String(view.level)));
    return (this.#view = view);
  }

  /** @param {import('./view.js').View} view */
  #dress(view) {
    // This is set separately, so that a mistake in another attribute can't leave secrets showing.
    view.set({ player: this.player });
    view.set({ mode: this.mode ?? undefined, overlay: this.overlay ?? undefined, theme: this.theme ?? undefined });
  }

  /** @param {import('./view.js').View} view */
  #obeyLevel(view) {
    const { levels } = view;
    const level = this.getAttribute('level');
    if (this.#mustChangeLevel && level !== null && levels.length) {
      if (!levels.includes(Number(level))) {
        throw new UndercroftError({
          code: 'invalid',
          message: `There is no level ${level}, only ${levels.join(', ')}.`,
        });
      }
      view.set({ level: Number(level) });
    }
    this.#mustChangeLevel = false;
  }

  /** @param {import('./view.js').View} view */
  #showLevels(view) {
    const { levels } = view;
    this.#levels.replaceChildren(...levels.reverse().map((z) => new Option(`Level ${z}`, String(z))));
    this.#levels.value = String(view.level);
    this.#levels.hidden = levels.length < 2;
  }

  /**
   * @param {string} type
   * @param {unknown} detail
   */
  #announce(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}

if (globalThis.customElements && !customElements.get('undercroft-map')) {
  customElements.define('undercroft-map', UndercroftMap);
}
