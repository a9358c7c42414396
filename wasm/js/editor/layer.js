// The element that lies over the canvas, and holds all that the editor shows.
import { h } from './dom.js';
import { Handles } from './handles.js';
import { Marks } from './marks.js';
import { STYLE } from './style.js';
import { Toolbar } from './toolbar.js';

/** @import { Desk } from './desk.js' */

const KEYS = 'N and P select rooms, arrows move them, and Tab leads to the tools.';

export class Layer {
  element = h('div', { part: 'editor', 'data-undercroft-editor': '' });
  handles = new Handles();
  #marks = new Marks();
  #message = h('p', { class: 'message', role: 'status' });
  /** @type {Desk['message'] | null} */
  #said = null;
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.toolbar = new Toolbar(desk);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    const root = this.element.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [sheet];
    const dock = h('div', { class: 'dock' }, this.toolbar.element, this.toolbar.menu, this.#message);
    root.append(this.#marks.element, dock, this.handles.element);
  }

  /** @param {AbortSignal} signal Takes it off the page again. */
  mount(signal) {
    const desk = this.#desk;
    const { canvas } = desk.view;
    const { role, ariaDescription } = canvas;
    const observer = new ResizeObserver(() => this.#cover());
    Object.assign(canvas, { role: 'application', ariaDescription: KEYS });
    canvas.after(this.element);
    observer.observe(canvas);
    desk.addEventListener('update', () => this.#update(), { signal });
    desk.addEventListener('move', () => this.#draw(), { signal });
    desk.addEventListener('snap', () => this.#marks.snapBack(), { signal });
    desk.view.addEventListener('draw', () => this.#draw(), { signal });
    signal.addEventListener('abort', () => {
      if (this.element.matches(':focus-within')) canvas.focus({ preventScroll: true });
      observer.disconnect();
      this.toolbar.closeMenu();
      this.element.remove();
      Object.assign(canvas, { role, ariaDescription });
    });
    this.#cover();
    this.#update();
  }

  #cover() {
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = this.#desk.view.canvas;
    const [left, top, width, height] = [offsetLeft, offsetTop, offsetWidth, offsetHeight].map((size) => `${size}px`);
    Object.assign(this.element.style, { left, top, width, height });
  }

  #draw() {
    const desk = this.#desk;
    this.element.style.colorScheme = desk.view.dark ? 'dark' : 'light';
    this.element.toggleAttribute('data-busy', Boolean(desk.ghost || desk.thread || desk.question));
    this.#marks.draw(desk);
    this.handles.draw(desk);
  }

  #update() {
    const { message, question } = this.#desk;
    this.toolbar.draw();
    this.#draw();
    // A refusal that stands through a drag is not read out again at each cell.
    const isRepeat =
      message.tone === 'refusal' && message.text === this.#said?.text && message.offer === this.#said.offer;
    if (message === this.#said || isRepeat) return;
    this.#said = message;
    const { text, tone, offer } = message;
    if (this.#message.matches(':focus-within')) this.#desk.view.canvas.focus({ preventScroll: true });
    const button = offer && h('button', { onclick: offer.act }, offer.label);
    this.#message.replaceChildren(h('span', { class: tone }, text || question?.prompt, button));
  }
}
