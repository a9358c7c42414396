/**
 * @typedef {'syntax' | 'invalid' | 'impossible' | 'exhausted' | 'limit'} ErrorCode
 *
 * @typedef {object} Fault
 * @property {string} message
 * @property {string} path A JSON Pointer into the input.
 * @property {string} [file] In an import, the file at fault.
 * @property {number} [line] From 1, for input given as text.
 * @property {number} [column] From 1, in characters.
 *
 * @typedef {object} StoryEvent One step of a play that loses.
 * @property {'take' | 'open' | 'drop' | 'flip' | 'stuck'} event
 * @property {number} room Where it happens, as an index among the graph's rooms.
 * @property {string | null} node That room's node.
 * @property {number} [to] The room beyond the door, for `open` and `drop`.
 * @property {string | null} [toNode]
 * @property {string} [key] For `take`, with its `count`.
 * @property {number} [count]
 * @property {string} [switch] For `flip`, with whether it is then `on`.
 * @property {boolean} [on]
 *
 * @typedef {object} ErrorData
 * @property {ErrorCode} code
 * @property {string} message
 * @property {Fault[]} [faults]
 * @property {string[]} [nodes]
 * @property {number[]} [rooms]
 * @property {number[]} [links]
 * @property {StoryEvent[]} [story]
 * @property {import('./types.js').Sketch} [partial]
 */

/** Every failure of the package. */
export class UndercroftError extends Error {
  /** @param {ErrorData} data */
  constructor({ code, message, faults = [{ message, path: '' }], nodes, rooms, links, story, partial }) {
    super(message);
    this.name = 'UndercroftError';
    this.code = code;
    this.faults = faults;
    /** The ids of the nodes at fault, where there are any. */
    this.nodes = nodes;
    /** The rooms and the links that a refused edit names, numbered as the edits number them. */
    this.rooms = rooms;
    this.links = links;
    /** The shortest play that loses, for a graph that can trap the player. */
    this.story = story;
    /** The best layout that an exhausted search found. */
    this.partial = partial;
  }

  /** @returns {ErrorData} Plain data, from which the constructor makes the same error. */
  toJSON() {
    const { code, message, faults, nodes, rooms, links, story, partial } = this;
    return { code, message, faults, nodes, rooms, links, story, partial };
  }
}

/**
 * Lines and columns mean nothing to a caller who gave an object rather than text.
 * @param {unknown} error
 * @returns {unknown} The same error.
 */
export function withoutPlaces(error) {
  if (error instanceof UndercroftError) error.faults = error.faults.map(({ message, path }) => ({ message, path }));
  return error;
}

/**
 * A caller's value as JSON text.
 * @param {unknown} value
 * @param {string} what Such as "config", for the message.
 * @returns {string}
 */
export function toJson(value, what) {
  try {
    return JSON.stringify(value) ?? 'null';
  } catch (error) {
    const reason = error instanceof Error ? error.message : error;
    throw new UndercroftError({ code: 'invalid', message: `The ${what} is not plain JSON data: ${reason}` });
  }
}
