// Editing by keyboard. The tools' own shortcuts are in toolbar.js, and keys that mean nothing here go on to the view.
import { goToLevel, mirror, move, moves, reveal, selectSeveral } from './commands.js';
import { roomName } from './words.js';

/** @import { Desk } from './desk.js' */
/** @import { Layer } from './layer.js' */

/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowUp: [0, -1, 0], ArrowRight: [1, 0, 0], ArrowDown: [0, 1, 0], ArrowLeft: [-1, 0, 0] };
/** @type {Record<string, number[] | undefined>} */
const CLIMBS = { PageUp: [0, 0, 1], PageDown: [0, 0, -1] };

/**
 * Moves the selection by a step. Where it can't stand its ghost does, so that further steps take it past the obstacle.
 * @param {Desk} desk
 * @param {number[]} step
 */
function nudge(desk, step) {
  const by = step.map((cells, axis) => cells + (desk.ghost?.by[axis] ?? 0));
  if (!by.some(Boolean)) return desk.cancel();
  const outcome = desk.attempt(moves(desk, by));
  if (outcome.dungeon) return move(desk, by, outcome);
  desk.ghost = { by, refused: true };
  desk.preview(outcome);
  const level = desk.view.level + step[2];
  if (step[2] && desk.view.levels.includes(level)) goToLevel(desk, level);
}

/**
 * Selects the next room, or while a room is asked for, points at it.
 * @param {Desk} desk
 * @param {number} direction
 */
function stepRoom(desk, direction) {
  const { dungeon, link } = desk;
  const from = desk.cursor ?? (link === null ? desk.target?.room : dungeon.links[link].a) ?? (direction > 0 ? -1 : 0);
  const room = (from + direction + dungeon.rooms.length) % dungeon.rooms.length;
  reveal(desk, { room });
  if (!desk.question) return desk.select([room]);
  desk.cursor = room;
  desk.say(`${roomName(dungeon, room)}${desk.rooms.includes(room) ? ', selected' : ''}. Enter chooses it.`);
}

/**
 * @param {Desk} desk
 * @param {Layer} layer
 * @param {AbortSignal} signal
 */
export function listenToKeys(desk, { element, toolbar }, signal) {
  const { canvas } = desk.view;
  /** The room whose doors D goes round. */
  let hub = -1;

  function stepDoor() {
    const { links } = desk.dungeon;
    const ends = desk.link === null ? desk.rooms.slice(-1) : [links[desk.link].a, links[desk.link].b];
    if (!ends.includes(hub)) [hub] = ends;
    const doors = links.flatMap(({ a, b }, link) => (a === hub || b === hub ? link : []));
    const link = doors[(doors.indexOf(desk.link ?? -1) + 1) % doors.length];
    if (link === undefined) return;
    reveal(desk, { link });
    desk.select([], link);
  }

  /** Steps back by one thing. @param {boolean} onCanvas */
  function escape(onCanvas) {
    if (toolbar.closeMenu()) return true;
    if (desk.ghost || desk.thread || desk.question) desk.cancel();
    else if (!onCanvas) canvas.focus();
    else if (desk.target) desk.select([]);
    else return false;
    return true;
  }

  /** @param {KeyboardEvent} event */
  function withControl({ key, shiftKey }) {
    const letter = key.toLowerCase();
    if (letter === 'a') desk.select([...desk.dungeon.rooms.keys()]);
    else if (desk.hasHistory && (letter === 'z' || letter === 'y'))
      desk.travel(letter === 'y' || shiftKey ? 'redo' : 'undo');
    else return false;
    return true;
  }

  /** @param {KeyboardEvent} event */
  function onMap({ key, shiftKey }) {
    const step = shiftKey ? CLIMBS[key] : ARROWS[key];
    if (step && desk.rooms.length && !desk.question) nudge(desk, step);
    else if (key !== 'Enter' && key !== ' ') return false;
    else if (desk.question && desk.cursor !== null) desk.choose({ room: desk.cursor });
    else if (desk.ghost) move(desk, desk.ghost.by);
    else return false;
    return true;
  }

  /** @param {string} key */
  function shortcut(key) {
    const letter = key.toLowerCase();
    if (letter === 'n' || letter === 'p') stepRoom(desk, letter === 'n' ? 1 : -1);
    else if (letter === 'm') selectSeveral(desk);
    // A page may have its own use for a letter, which must not strike in the middle of an edit.
    else if (desk.question) return /^[a-z]$/.test(letter);
    else if (letter === 'd' && desk.target) stepDoor();
    else if (letter === 'f' && desk.rooms.length) mirror(desk);
    else return toolbar.press(key === 'Backspace' ? 'Delete' : key) || /^[a-z]$/.test(letter);
    return true;
  }

  /** @param {KeyboardEvent} event */
  function obey(event) {
    const [origin] = event.composedPath();
    if (event.key === 'Escape') return escape(origin === canvas);
    if (event.altKey || origin instanceof HTMLInputElement || origin instanceof HTMLSelectElement) return false;
    if (event.ctrlKey || event.metaKey) return withControl(event);
    return (origin === canvas && onMap(event)) || shortcut(event.key);
  }

  /** @param {KeyboardEvent} event */
  function listener(event) {
    const isTyping = event.composedPath()[0] !== canvas && toolbar.menu.matches(':has(input:focus, select:focus)');
    if (obey(event)) event.preventDefault();
    else if (!isTyping) return;
    event.stopImmediatePropagation();
  }
  for (const target of /** @type {HTMLElement[]} */ ([canvas, element]))
    target.addEventListener('keydown', listener, { signal, capture: true });
}
