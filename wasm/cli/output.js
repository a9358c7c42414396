import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { Socket } from 'node:net';
import { cannot } from './failure.js';

/** @param {string | Uint8Array} data */
export async function print(data) {
  const { stdout } = process;
  if (stdout instanceof Socket) {
    if (!stdout.write(data)) await once(stdout, 'drain');
    return;
  }
  // Node's stream for a file takes a short write for a whole one.
  try {
    writeFileSync(1, data);
  } catch (error) {
    throw cannot('write the output', error);
  }
}
