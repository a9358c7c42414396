// The playground's Play mode: ties a game to the two views, the panel and the keyboard.

import { byId, fill, h } from '../ui/dom.js';
import { FightCamera } from './camera.js';
import { Game } from './game.js';
import { Overlay } from './overlay.js';
import { display, questionCard, sidePanel } from './panel.js';
import { Redraw } from './redraw.js';
import { read, write } from './storage.js';
import { worldMap } from './world-map.js';

/** @import { Dungeon, Undercroft, View } from './types.js' */
/** @import { Side } from './terrain.js' */

/**
 * @typedef {object} Host
 * @property {Undercroft} undercroft
 * @property {Dungeon} dungeon
 * @property {HTMLElement} panel
 * @property {HTMLElement} stage Lies over the canvases.
 * @property {View} layout
 * @property {View} graph
 */

const CELL_PIXELS = 30;
/** By `code`, so that WASD keeps its shape on any keyboard. @type {Record<string, Side>} */
const MOVES = {
  ArrowUp: 'north',
  ArrowRight: 'east',
  ArrowDown: 'south',
  ArrowLeft: 'west',
  KeyW: 'north',
  KeyD: 'east',
  KeyS: 'south',
  KeyA: 'west',
  PageUp: 'up',
  PageDown: 'down',
};

/** @param {KeyboardEvent} event @param {Game} game @returns {(() => void) | undefined} */
function commandFor(event, game) {
  const target = /** @type {Element} */ (event.target);
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code);
  if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
  if (game.question && event.key === 'Escape') return () => game.answer(false);
  if (game.question || game.atWorldMap) return;
  if (target.closest('input, textarea, select, [contenteditable], dialog')) return;
  if (event.code in MOVES) return () => game.move(MOVES[event.code]);
  if (digit) return () => game.takeExit(game.adventure?.exits()[Number(digit[1]) - 1]);
  if (event.key.toLowerCase() === 'f') return () => game.search();
  // A key that is held down must not spend key after key, or flip a switch to and fro.
  if (event.key.toLowerCase() === 'u' && !event.repeat) return () => game.unlock();
  if (event.key.toLowerCase() === 'e' && !event.repeat) return () => game.flip();
  if ((event.key === ' ' || event.key === 'Enter') && !target.closest('button, a, summary')) return () => game.act();
}

const focusMap = () => byId('layout').focus({ preventScroll: true });

class PlayMode {
  #host;
  #dungeon;
  #overlay;
  #camera;
  #redraw;
  #hud = h('div', { class: 'play-hud' });
  #toast = h('p', { class: 'play-toast', role: 'status' });
  #listening = new AbortController();
  /** @type {Dungeon | undefined} */
  #shown;
  #game;

  /** @param {Host} host */
  constructor(host) {
    const { panel, stage, layout, graph } = (this.#host = host);
    this.#dungeon = { ...host.dungeon, steps: undefined };
    this.#overlay = new Overlay(layout);
    this.#camera = new FightCamera(layout, byId('layout'));
    const { signal } = this.#listening;
    this.#redraw = new Redraw([panel, this.#hud], () => this.#renderControls(), signal);
    byId('layout').after(this.#overlay.element);
    stage.append(this.#hud, this.#toast);
    for (const view of [layout, graph]) view.set({ arrowKeys: false, selected: null, hovered: null, overlay: null });
    layout.set({ labels: false });
    this.#game = this.#open(read('mode') === `campaign ${host.dungeon.hash}`);
    this.#render();

    const tap = (/** @type {Event} */ event) => {
      const { cell, room } = /** @type {CustomEvent} */ (event).detail;
      if (cell) this.#game.goToCell(cell);
      else if (room !== null) this.#game.goToRoom(room);
    };
    layout.addEventListener('tap', tap, { signal });
    graph.addEventListener('tap', tap, { signal });
    addEventListener('keydown', (event) => this.#press(event), { signal });
    for (const part of [panel, this.#hud]) part.addEventListener('click', () => this.#focus(), { signal });
    // The page's own buttons keep the focus for those who reach them by keyboard.
    const clicked = (/** @type {MouseEvent} */ event) => event.detail > 0 && this.#focus();
    for (const id of ['canvases', 'tab-play']) byId(id).addEventListener('click', clicked, { signal });
    addEventListener('storage', () => this.#game.catchUp(), { signal });
    addEventListener('pagehide', () => this.#game.flush(), { signal });
    document.addEventListener('visibilitychange', () => this.#game.flush(), { signal });
  }

  /** @param {boolean} campaign */
  #open(campaign) {
    const { undercroft, dungeon } = this.#host;
    write('mode', `${campaign ? 'campaign' : 'run'} ${dungeon.hash}`);
    return new Game(undercroft, campaign ? null : this.#dungeon, {
      say: (text) => fill(this.#toast, h('span', {}, text)),
      pop: (at, text, tone) => this.#overlay.pop(at, text, tone),
      changed: () => this.#render(),
    });
  }

  /** @param {boolean} campaign */
  #choose(campaign) {
    this.#game.destroy();
    this.#game = this.#open(campaign);
    this.#render();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const command = commandFor(event, this.#game);
    if (!command) return;
    event.preventDefault();
    command();
    this.#focus();
  }

  /** Keys should answer the question or steer the hero, not work the button that was last used. */
  #focus() {
    this.#redraw.release();
    const question = /** @type {HTMLElement | null} */ (this.#hud.querySelector('.play-question'));
    if (question) question.focus({ preventScroll: true });
    else if (!this.#game.atWorldMap) focusMap();
  }

  #render() {
    const game = this.#game;
    const adventure = game.atWorldMap ? null : game.adventure;
    const { layout, graph } = this.#host;
    const fresh = adventure?.dungeon !== this.#shown;
    this.#shown = adventure?.dungeon;
    if (fresh) for (const view of [layout, graph]) view.show(this.#shown ?? null);
    if (adventure) {
      const { run, hero } = adventure;
      const play = {
        states: run.states(),
        seen: hero.seen,
        found: run.foundDoors(),
        keys: run.keys(),
        taken: run.spentKeys(),
        opened: run.openedDoors(),
        switches: run.switchesOn(),
        trail: hero.trail,
      };
      layout.set({ play, token: hero.at, selected: null });
      graph.set({ play, selected: null });
      if (fresh) layout.centre(hero.at, CELL_PIXELS);
      if (fresh) focusMap();
    }
    this.#overlay.show(adventure);
    this.#redraw.request();
  }

  #renderControls() {
    const game = this.#game;
    const adventure = game.atWorldMap ? null : game.adventure;
    const shown = adventure
      ? display(game, adventure)
      : game.campaign && worldMap(game.campaign, (id) => game.travel(id));
    fill(this.#hud, shown, game.question && questionCard(game, game.question));
    fill(
      this.#host.panel,
      sidePanel(game, (campaign) => this.#choose(campaign)),
    );
    if (adventure && !game.question) this.#camera.frame(adventure.hero.at, adventure.foesAtHand);
  }

  destroy() {
    const { panel, layout, graph } = this.#host;
    this.#listening.abort();
    this.#game.destroy();
    this.#overlay.destroy();
    this.#hud.remove();
    this.#toast.remove();
    panel.replaceChildren();
    for (const view of [layout, graph]) view.set({ play: null, token: null, arrowKeys: true, labels: true });
  }
}

/** The views are the game's until it is destroyed. @param {Host} host @returns {{ destroy(): void }} */
export function mountPlay(host) {
  return new PlayMode(host);
}
