// Following a mouse, a pen or a finger from press to release.

/**
 * @param {PointerEvent} press
 * @param {object} handlers
 * @param {(event: PointerEvent) => void} handlers.move
 * @param {(event: PointerEvent) => void} handlers.drop
 * @param {() => void} handlers.cancel The browser took the gesture over.
 */
export function follow(press, { move, drop, cancel }) {
  const listening = new AbortController();
  /** @type {(type: 'pointermove' | 'pointerup' | 'pointercancel', react: (event: PointerEvent) => void) => void} */
  const on = (type, react) =>
    addEventListener(type, (event) => event.pointerId === press.pointerId && react(event), {
      signal: listening.signal,
    });
  on('pointermove', move);
  on('pointerup', (event) => {
    listening.abort();
    drop(event);
  });
  on('pointercancel', () => {
    listening.abort();
    cancel();
  });
}

/**
 * An event's place in an element, in pixels.
 * @param {Element} element
 * @param {MouseEvent} event
 */
export function pointIn(element, event) {
  const { left, top } = element.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/**
 * The cells from one to another, with none skipped however fast the pointer moved.
 * @param {{ x: number, y: number }} from
 * @param {{ x: number, y: number }} to
 */
export function lineOfCells(from, to) {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const at = (/** @type {'x' | 'y'} */ axis, /** @type {number} */ step) =>
    Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  return Array.from({ length: steps }, (_, step) => ({ x: at('x', step + 1), y: at('y', step + 1) }));
}
