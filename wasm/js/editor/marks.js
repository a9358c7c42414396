// What the editor draws over the map: the selection, a ghost on the move, what is in the way, and a thread to a room.
import { keyMark } from '../view.js';
import { h, svg } from './dom.js';
import { shapeOf, toPixels } from './geometry.js';

/** @import { Desk } from './desk.js' */

const SNAP_MS = 220;

/** @param {string} name */
const outline = (name) => svg('g', { class: name }, svg('path', { class: 'floor' }), svg('path', { class: 'walls' }));

/**
 * @param {Element} group
 * @param {import('./geometry.js').Floor[]} rooms
 * @param {number} level
 */
function trace(group, rooms, level) {
  const shapes = rooms.map((room) => shapeOf(room, level));
  for (const [i, part] of /** @type {const} */ (['floor', 'walls']).entries()) {
    const path = shapes.map((shape) => shape[part]).join('');
    if (group.children[i].getAttribute('d') !== path) group.children[i].setAttribute('d', path);
  }
}

/**
 * The corridors that lead to some rooms.
 * @param {import('../types.js').Dungeon} dungeon
 * @param {number[]} rooms
 */
function corridorsOf({ links }, rooms) {
  const ends = new Set(rooms);
  return links.filter(({ a, b }) => ends.has(a) || ends.has(b)).map(({ corridor }) => ({ boxes: corridor }));
}

/**
 * A key's letter on its colour, as on the map.
 * @param {import('../types.js').Dungeon} dungeon
 * @param {number} key
 */
export function keyBadge(dungeon, key) {
  const { letters, colour } = keyMark(key, dungeon);
  const badge = h('span', { class: 'badge', 'aria-hidden': true }, letters);
  badge.style.background = colour;
  return badge;
}

export class Marks {
  #selected = outline('selected');
  #obstacles = outline('obstacles');
  #cursor = outline('cursor');
  #ghost = outline('ghost');
  #corridors = outline('corridors');
  #thread = svg('path', { class: 'thread' });
  #world = svg('g', {}, this.#selected, this.#obstacles, this.#cursor, this.#corridors, this.#ghost, this.#thread);
  #carried = h('div', { class: 'carried' });
  element = h('div', { class: 'marks', 'aria-hidden': true }, svg('svg', {}, this.#world), this.#carried);

  /** @param {Desk} desk */
  draw({ view, dungeon, trial, sketch, rooms, refusal, cursor, ghost, thread }) {
    const { level } = view;
    const corner = toPixels(view, [0, 0]);
    const roomsOf = (/** @type {readonly number[]} */ list, from = dungeon) => list.flatMap((i) => from.rooms[i] ?? []);
    this.#world.setAttribute('transform', `translate(${corner.x} ${corner.y}) scale(${view.camera.scale})`);
    // The view draws the last of the selection.
    trace(this.#selected, roomsOf(rooms.slice(0, -1), trial ?? dungeon), level);
    const corridors = (refusal?.links ?? []).map((link) => ({ boxes: dungeon.links[link]?.corridor ?? [] }));
    trace(
      this.#obstacles,
      [...roomsOf(refusal?.rooms?.filter((room) => !rooms.includes(room)) ?? []), ...corridors],
      level,
    );
    trace(this.#cursor, roomsOf(cursor === null ? [] : [cursor]), level);
    trace(this.#corridors, sketch ? corridorsOf(sketch, rooms) : [], level);
    trace(this.#ghost, roomsOf(ghost ? rooms : []), level - (ghost?.by[2] ?? 0));
    this.#ghost.classList.toggle('refused', Boolean(ghost?.refused));
    if (ghost) this.#ghost.style.translate = `${ghost.by[0]}px ${ghost.by[1]}px`;
    this.#thread.setAttribute('d', thread ? `M${thread.from.slice(0, 2)}L${thread.to.slice(0, 2)}` : '');
    this.#carried.replaceChildren(thread?.key === undefined ? '' : keyBadge(dungeon, thread.key));
    if (!thread) return;
    const { x, y } = toPixels(view, thread.to);
    this.#carried.style.translate = `${x}px ${y}px`;
  }

  /** Sends a copy of the ghost back to where its rooms are. */
  snapBack() {
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const copy = /** @type {SVGElement} */ (this.#world.appendChild(this.#ghost.cloneNode(true)));
    copy.classList.add('refused');
    copy.animate({ translate: '0px 0px' }, { duration: SNAP_MS, easing: 'ease-out' }).onfinish = () => copy.remove();
  }
}
