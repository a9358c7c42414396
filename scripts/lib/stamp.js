// A module's script fits only the .wasm that was built with it, and users may host that file themselves. So both get
// the same stamp, which wasm/js/instantiate.js compares.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SECTION = 'undercroft';

/** A custom section of a WASM file. It is under 128 bytes, so each length takes one. @param {string} text */
function customSection(text) {
  const body = Buffer.from([SECTION.length, ...Buffer.from(SECTION + text)]);
  return Buffer.from([0, body.length, ...body]);
}

/**
 * Copies NAME.js and NAME.wasm.
 * @param {string} name
 * @param {string} from
 * @param {string} to
 */
export function copyStamped(name, from, to) {
  const wasm = readFileSync(join(from, `${name}.wasm`));
  const script = readFileSync(join(from, `${name}.js`), 'utf8');
  const stamp = `${name}.wasm ${createHash('sha256').update(wasm).digest('hex').slice(0, 12)}`;
  writeFileSync(join(to, `${name}.wasm`), Buffer.concat([wasm, customSection(stamp)]));
  writeFileSync(join(to, `${name}.js`), `${script}\nModule.stamp = '${stamp}';\n`);
}
