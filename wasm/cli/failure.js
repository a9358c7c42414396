import { UndercroftError } from '../js/index.js';

/** A failure of the command line's own, with the exit status that it calls for. */
export class Failure extends Error {
  status = 1;
}

export class UsageError extends Failure {
  status = 2;
}

/** @type {Record<string, string>} */
const SYSTEM_REASONS = {
  EACCES: 'permission denied',
  EFBIG: 'the file is past the size that the system allows',
  EISDIR: 'it is a folder',
  ENOENT: 'no such file or folder',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of the path is not a folder',
  EROFS: 'the file system is read-only',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'it is not UTF-8 text. Save it with the UTF-8 encoding',
};

/**
 * Puts a file system error in a user's terms.
 * @param {string} action Such as "read map.json".
 * @param {any} error
 */
export function cannot(action, error) {
  return new Failure(`can't ${action}: ${SYSTEM_REASONS[error.code] ?? error.message}`, { cause: error });
}

/** Keeps users' text in a line from starting another or steering the terminal. @param {string} line */
export function plain(line) {
  return line.replace(/\p{Cc}/gu, '\ufffd');
}

/** Prints one line on standard error. @param {string} message */
export function tell(message) {
  console.error(plain(message));
}

/**
 * Prints each fault as `file:line:column: message`, or with its JSON Pointer where it has no place in the text.
 * @param {UndercroftError} error
 * @param {string} source The input's name.
 * @param {string} [context] Goes before each message.
 */
export function tellFaults(error, source, context = '') {
  if (error.faults.length === 0) tell(`${source}: ${context}${error.message}`);
  for (const { message, path, line, column } of error.faults) {
    if (line) tell(`${source}:${line}:${column}: ${context}${message}`);
    else tell(`${source}: ${context}${message}${path ? ` (at ${path})` : ''}`);
  }
}

/**
 * Runs `work` on an input, and reports the library's errors against it.
 * @param {string} source
 * @param {() => Promise<number>} work
 * @returns {Promise<number>} The exit status.
 */
export async function blaming(source, work) {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof UndercroftError)) throw error;
    tellFaults(error, source);
    return 1;
  }
}
