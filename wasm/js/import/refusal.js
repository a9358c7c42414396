// Why an import fails, and the limits that it keeps to.
import { UndercroftError } from '../errors.js';

export const LIMITS = {
  fileBytes: 32 * 2 ** 20,
  configBytes: 16 * 2 ** 20,
  /** XML tags, or JSON objects and lists, in one file. */
  parts: 2 ** 20,
  /** In one XML tag. */
  attributes: 64,
  depth: 64,
  rooms: 4096,
  roomSide: 512,
  layers: 256,
  tilesets: 256,
  objects: 2048,
  doorTiles: 2 ** 14,
  /** Positions in one map's layers, empty ones included. */
  mapTiles: 2 ** 22,
  allTiles: 2 ** 25,
};

/** A fault in a user's file. */
export class Refusal extends Error {
  /** @type {string | undefined} */
  file;

  /** @param {string} message @param {import('../errors.js').ErrorCode} [code] */
  constructor(message, code = 'invalid') {
    super(message);
    this.code = code;
  }
}

/** @param {string} what Such as "The map". @param {number} most @param {string} unit */
export function pastLimit(what, most, unit) {
  return new Refusal(`${what} is past the limit of ${most.toLocaleString('en')} ${unit}.`, 'limit');
}

/**
 * Runs `work`, and lays its refusal on `file` unless another file has it already.
 * @template T
 * @param {string} file
 * @param {() => T} work
 * @param {string} [context] Goes before the message.
 */
export function within(file, work, context = '') {
  try {
    return work();
  } catch (error) {
    // The readers take the editors' formats on trust, so a field that is missing or of the wrong type ends here.
    const refusal =
      error instanceof TypeError ? new Refusal(`It is not as its editor saves it (${error.message}).`) : error;
    if (refusal instanceof Refusal && !refusal.file) {
      Object.assign(refusal, { file, message: context + refusal.message });
    }
    throw refusal;
  }
}

/** @param {{ file?: string, message: string, code: import('../errors.js').ErrorCode }[]} refusals */
export function importError(refusals) {
  const lines = new Map(refusals.map((each) => [each.file ? `${each.file}: ${each.message}` : each.message, each]));
  return new UndercroftError({
    code: refusals[0].code,
    message: [...lines.keys()].slice(0, 10).join('\n'),
    faults: [...lines.values()].slice(0, 100).map(({ file, message }) => ({ file, message, path: '' })),
  });
}

/** @param {unknown} value @param {string} what @param {number} [least] @returns {number} */
export function whole(value, what, least = -Infinity) {
  if (typeof value === 'number' && Number.isSafeInteger(value) && value >= least) return value;
  throw new Refusal(`${what} must be a whole number${least > -Infinity ? ` from ${least} up` : ''}, not ${value}.`);
}
