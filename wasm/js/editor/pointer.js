// Tells the presses that edit from those that pan and pinch, which are left to the view.
import { dragHandle, dragKey, dragRooms } from './drags.js';
import { roomAt, toCells } from './geometry.js';
import { addAt } from './handles.js';

/** @import { Desk } from './desk.js' */
/** @import { Drag } from './drags.js' */
/** @import { Point } from './geometry.js' */

/**
 * @typedef {object} Press
 * @property {number} pointer
 * @property {number[]} began In the window's pixels.
 * @property {Point} [at] On the canvas, once it has moved.
 * @property {() => void} tap
 * @property {() => Drag} start
 * @property {Drag} [drag]
 */

/** In CSS pixels: how far a press moves before it is a drag, and from how far it takes a door or a key. */
const MOUSE = { slop: 4, door: 6, key: 11 };
const FINGER = { slop: 10, door: 12, key: 18 };

/** @param {PointerEvent} event */
const reachOf = ({ pointerType }) => (pointerType === 'touch' ? FINGER : MOUSE);

/**
 * @param {Desk} desk
 * @param {Point} point
 * @param {number} reach
 * @returns {number | undefined} The nearest key that is within reach.
 */
function keyAt({ view, dungeon }, { x, y }, reach) {
  let nearest;
  let least = Math.max(reach, 0.7 * view.camera.scale);
  for (const key of dungeon.keys.keys()) {
    const at = view.locate({ key });
    const distance = at ? Math.hypot(at.x - x, at.y - y) : Infinity;
    if (distance < least) [nearest, least] = [key, distance];
  }
  return nearest;
}

/**
 * @param {Desk} desk
 * @param {import('./layer.js').Layer} layer
 * @param {AbortSignal} signal
 */
export function listenToPointers(desk, { handles, toolbar }, signal) {
  const { view } = desk;
  const { canvas } = view;
  /** @type {Press | null} */
  let press = null;
  let frame = 0;
  let adding = false;

  /** @param {PointerEvent} event */
  function pointOf({ offsetX, offsetY }) {
    const zoom = canvas.currentCSSZoom ?? 1;
    return { x: offsetX / zoom, y: offsetY / zoom };
  }

  /**
   * What a press would drag. A finger drags only what is selected, so that it can pan from anywhere else.
   * @param {PointerEvent} event
   * @returns {(() => Drag) | null}
   */
  function grabbed(event) {
    const point = pointOf(event);
    const from = toCells(view, point);
    const room = roomAt(desk.dungeon, from);
    const key = desk.question ? undefined : keyAt(desk, point, reachOf(event).key);
    const isFree = (/** @type {number | null} */ index) =>
      index !== null && (desk.rooms.includes(index) || (event.pointerType !== 'touch' && !desk.question));
    if (key !== undefined && isFree(desk.dungeon.keys[key].room)) return () => dragKey(desk, key, from);
    if (room === null || !isFree(room) || (desk.question && !desk.question.repeats)) return null;
    return () => {
      if (!desk.rooms.includes(room)) desk.select(adding ? [...desk.rooms, room] : [room]);
      return dragRooms(desk, from);
    };
  }

  /**
   * @param {PointerEvent} event
   * @param {Press['tap']} tap
   * @param {Press['start']} start
   */
  function take(event, tap, start) {
    // Without the mouse events that would follow, the view doesn't pan.
    event.preventDefault();
    canvas.focus({ preventScroll: true });
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    press = { pointer: event.pointerId, began: [event.clientX, event.clientY], tap, start };
  }

  function letGo() {
    cancelAnimationFrame(frame);
    press = null;
    canvas.style.cursor = '';
  }

  function abandon() {
    if (press?.drag) desk.cancel();
    letGo();
  }

  /** Escape, Undo or another dungeon ends a drag from outside. */
  const wasEnded = () => press?.drag && !desk.ghost && !desk.thread;

  function follow() {
    if (!press?.at || wasEnded()) return letGo();
    frame = requestAnimationFrame(follow);
    press.drag?.follow(toCells(view, press.at));
  }

  /** @param {PointerEvent} event */
  function down(event) {
    toolbar.closeMenu();
    // A second finger makes it a pinch.
    if (press || !event.isPrimary) return abandon();
    adding = event.shiftKey || event.ctrlKey || event.metaKey;
    const start = event.button === 0 && grabbed(event);
    const target = view.targetAt(pointOf(event), desk.question || adding ? 0 : reachOf(event).door);
    if (start) take(event, () => desk.choose(target, adding), start);
  }

  /** @param {PointerEvent} event */
  function downOnHandle(event) {
    const wall = event.composedPath().flatMap((node) => handles.walls.get(node) ?? [])[0];
    if (!wall || event.button !== 0 || !event.isPrimary) return;
    toolbar.closeMenu();
    take(
      event,
      () => addAt(desk, wall),
      () => dragHandle(desk, wall),
    );
  }

  /** @param {PointerEvent} event */
  function moved(event) {
    if (press?.pointer !== event.pointerId) return;
    press.at = pointOf(event);
    const [x, y] = press.began;
    if (press.drag || Math.hypot(event.clientX - x, event.clientY - y) <= reachOf(event).slop) return;
    press.drag = press.start();
    canvas.style.cursor = 'grabbing';
    frame = requestAnimationFrame(follow);
  }

  /** @param {PointerEvent} event */
  function up(event) {
    if (press?.pointer !== event.pointerId) return;
    const { drag, tap } = press;
    const ended = wasEnded();
    letGo();
    if (ended) return;
    drag?.follow(toCells(view, pointOf(event)));
    (drag?.drop ?? tap)();
  }

  const options = { signal, capture: true };
  canvas.addEventListener('pointerdown', down, options);
  canvas.addEventListener('pointermove', moved, options);
  canvas.addEventListener('pointerup', up, options);
  canvas.addEventListener('pointercancel', abandon, options);
  handles.element.addEventListener('pointerdown', downOnHandle, options);
  for (const type of ['touchstart', 'touchmove'])
    canvas.addEventListener(type, (event) => press && event.stopImmediatePropagation(), { ...options, passive: true });
  view.addEventListener(
    'tap',
    ({ detail: { room, link } }) => desk.choose(room !== null ? { room } : link !== null ? { link } : null, adding),
    { signal },
  );
  signal.addEventListener('abort', letGo);
}
