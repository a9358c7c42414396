// What moves over the map: foes, glints, shut doors, opened chests, ways out and floating words. The map's view draws the dungeon and the hero.

import { h } from '../ui/dom.js';
import { STEPS } from '../ui/sides.js';
import { same } from './terrain.js';

/** @import { Cell, View } from './types.js' */
/** @import { Adventure, Feature } from './adventure.js' */
/** @import { Foe } from './foes.js' */

const POP_MS = 900;
const COLOURS = {
  good: '#ffd35c',
  bad: '#ff6b5e',
  plain: '#ffffff',
  outline: '#1c1512',
  wood: '#8a7a66',
  lid: '#c4b59c',
};
const FEATURE_COLOURS = { exit: '#2fbf71', landmark: '#e8963a', portal: '#a974ff' };
const FOE_COLOURS = { calm: '#b8372e', poised: '#ff7a1f', boss: '#7d2a8c' };

export class Overlay {
  element = h('canvas', { class: 'play-overlay', 'aria-hidden': true });
  /** @type {Adventure | null} */
  #adventure = null;
  /** @type {{ at: Cell, side: keyof typeof STEPS }[]} */
  #glints = [];
  /** @type {{ at: Cell, side: keyof typeof STEPS }[]} */
  #shutEdges = [];
  /** @type {{ at: Cell, text: string, colour: string, since: number }[]} */
  #pops = [];
  /** Where each foe is drawn, which trails where it is. @type {WeakMap<Foe, number[]>} */
  #drawnAt = new WeakMap();
  #pen = /** @type {CanvasRenderingContext2D} */ (this.element.getContext('2d'));
  #still = matchMedia('(prefers-reduced-motion: reduce)');
  #frame = 0;
  #painted = false;
  #view;

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
  }

  /** @param {Adventure | null} adventure */
  show(adventure) {
    this.#adventure = adventure;
    this.#glints = adventure?.glints() ?? [];
    this.#shutEdges = adventure?.ways.shutEdges(adventure.hero.seen, adventure.hero.at) ?? [];
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame((now) => this.#draw(now));
  }

  /** @param {Cell} at @param {string} text @param {'good' | 'bad' | 'plain'} tone */
  pop(at, text, tone) {
    this.#pops.push({ at, text, colour: COLOURS[tone], since: performance.now() });
  }

  destroy() {
    cancelAnimationFrame(this.#frame);
    this.element.remove();
  }

  /** @param {number} now */
  #draw(now) {
    const { element } = this;
    const [width, height] = [element.clientWidth, element.clientHeight].map((n) => Math.round(n * devicePixelRatio));
    if (element.width !== width || element.height !== height) Object.assign(element, { width, height });
    this.#pen.resetTransform();
    this.#pen.clearRect(0, 0, width, height);
    const adventure = this.#adventure;
    if (!adventure) return;
    this.#painted = false;
    const time = this.#still.matches ? 0 : now / 1000;
    for (const room of adventure.hero.seen) {
      const feature = adventure.feature(room);
      if (feature) this.#at(feature.at, () => this.#feature(feature, time));
    }
    for (const { at, side } of this.#shutEdges) this.#at(at, () => this.#bars(side));
    for (const index of adventure.hero.looted) {
      const { at } = adventure.dungeon.entities[index];
      if (!same(at, adventure.hero.at)) this.#at(at, () => this.#openedChest());
    }
    for (const { at, side } of this.#glints) this.#at(at, () => this.#glint(side, time));
    const foes = [adventure.hero.foes, ...Object.values(adventure.hero.foesLeft ?? {})].flat();
    for (const foe of foes) this.#at(foe.at, () => this.#foe(foe, time));
    this.#pops = this.#pops.filter(({ since }) => now - since < POP_MS);
    for (const pop of this.#pops) this.#at(pop.at, () => this.#words(pop, Math.max(0, now - pop.since) / POP_MS));
    if (this.#painted) this.#frame = requestAnimationFrame((next) => this.#draw(next));
  }

  /** Paints with the cell's middle at 0, 0 and its side as the unit. @param {Cell} cell @param {() => void} paint */
  #at(cell, paint) {
    this.#painted = true;
    const place = cell[2] === this.#view.level && this.#view.locate({ cell });
    if (!place) return;
    const scale = this.#view.camera.scale * devicePixelRatio;
    this.#pen.save();
    this.#pen.setTransform(scale, 0, 0, scale, place.x * devicePixelRatio, place.y * devicePixelRatio);
    Object.assign(this.#pen, { lineWidth: 0.06, lineJoin: 'round', lineCap: 'round', strokeStyle: COLOURS.outline });
    paint();
    this.#pen.restore();
  }

  /** @param {string} path SVG path data @param {string} colour */
  #shape(path, colour, outlined = true) {
    const shape = new Path2D(path);
    this.#pen.fillStyle = colour;
    this.#pen.fill(shape);
    if (outlined) this.#pen.stroke(shape);
  }

  /** @param {Feature} feature @param {number} time */
  #feature({ kind }, time) {
    const pen = this.#pen;
    Object.assign(pen, { strokeStyle: FEATURE_COLOURS[kind], lineWidth: 0.09 });
    for (const offset of [0, 0.5]) {
      const phase = (time * 0.6 + offset) % 1;
      pen.globalAlpha = 1 - phase;
      pen.beginPath();
      pen.arc(0, 0, 0.4 + phase * 0.45, 0, 2 * Math.PI);
      pen.stroke();
    }
  }

  /** @param {keyof typeof STEPS} side @param {number} time */
  #glint(side, time) {
    const size = 0.8 + 0.25 * Math.sin(time * 5);
    this.#pen.transform(size, 0, 0, size, STEPS[side][0] * 0.45, STEPS[side][1] * 0.45);
    this.#shape('M0 -.34Q0 0 .34 0Q0 0 0 .34Q0 0 -.34 0Q0 0 0 -.34Z', COLOURS.good);
  }

  /** A portcullis along one side of the cell, or across its stairs. @param {keyof typeof STEPS} side */
  #bars(side) {
    const [east, south] = STEPS[side];
    this.#pen.translate(east / 2, south / 2);
    if (east) this.#pen.rotate(Math.PI / 2);
    this.#pen.lineWidth = 0.04;
    this.#shape('M-.5 -.07H.5V.07H-.5Z', COLOURS.outline);
    this.#shape('M-.4 -.22h.14v.44h-.14ZM-.07 -.22h.14v.44h-.14ZM.26 -.22h.14v.44h-.14Z', COLOURS.bad);
  }

  /** Covers the map's container with an empty one whose lid is thrown back. */
  #openedChest() {
    this.#shape('M-.4 -.16L-.3 -.46H.3L.4 -.16Z', COLOURS.lid);
    this.#shape('M-.4 -.16H.4V.38H-.4Z', COLOURS.wood);
    this.#shape('M-.3 -.08H.3V.26H-.3Z', COLOURS.outline, false);
  }

  /** @param {Foe} foe @param {number} time */
  #foe(foe, time) {
    const pen = this.#pen;
    const drawn = (this.#drawnAt.get(foe) ?? foe.at).map((n, i) => n + (foe.at[i] - n) * (time ? 0.3 : 1));
    this.#drawnAt.set(foe, drawn);
    const size = (foe.boss ? 1.45 : 0.85 + 0.12 * foe.fullHealth) * (foe.poised ? 1.15 : 1);
    const bob = Math.sin(time * (foe.poised ? 30 : 4) + foe.at[0]) * 0.03;
    pen.transform(size, 0, 0, size, drawn[0] - foe.at[0], drawn[1] - foe.at[1] + bob);
    const colour = FOE_COLOURS[foe.poised ? 'poised' : foe.boss ? 'boss' : 'calm'];
    this.#shape('M-.32 .3V-.05L-.36 -.4L-.15 -.25Q0 -.31 .15 -.25L.36 -.4L.32 -.05V.3L.16 .2L0 .32L-.16 .2Z', colour);
    this.#shape('M-.22 -.12L-.05 -.03L-.19 .04ZM.22 -.12L.05 -.03L.19 .04Z', '#fff6d8', false);
    if (foe.poised) this.#shape('M-.07 -.86H.07L.04 -.6H-.04ZM-.05 -.52H.05V-.43H-.05Z', COLOURS.good);
    if (foe.fullHealth === 1) return;
    this.#shape('M-.34 .4H.34V.5H-.34Z', COLOURS.outline, false);
    this.#shape(`M-.32 .42h${(0.64 * foe.health) / foe.fullHealth}v.06H-.32Z`, COLOURS.bad, false);
  }

  /** @param {{ text: string, colour: string }} pop @param {number} age From 0 to 1. */
  #words({ text, colour }, age) {
    const pen = this.#pen;
    const pixel = 1 / this.#view.camera.scale;
    pen.transform(pixel, 0, 0, pixel, 0, -0.5 - (this.#still.matches ? 0 : age));
    Object.assign(pen, { font: '700 16px system-ui', textAlign: 'center', lineWidth: 4, fillStyle: colour });
    pen.globalAlpha = Math.min(1, 3 * (1 - age));
    pen.strokeText(text, 0, 0);
    pen.fillText(text, 0, 0);
  }
}
