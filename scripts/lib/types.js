import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.js';

/** Adapts a part of a schema to the compiler. @param {string} key @param {any} value */
function adapt(key, value) {
  // A description beside a reference would make a numbered copy of the type.
  if (typeof value?.$ref === 'string') return { $ref: value.$ref };
  // Users' data may be any JSON, but a schema with no type would become an object.
  return key === 'data' ? { ...value, tsType: 'unknown' } : value;
}

/** @param {string} name @param {{ tuples: boolean }} style */
async function declarations(name, { tuples }) {
  // Imported late, since set-up may have only just installed it.
  const { compile } = await import('json-schema-to-typescript');
  const schema = JSON.parse(readFileSync(join(root, 'core/schemas', `${name}.schema.json`), 'utf8'), adapt);
  return compile(schema, name, { bannerComment: '', format: false, ignoreMinAndMaxItems: !tuples });
}

/** Writes wasm/js/types.ts, which JSDoc imports as './types.js', from the JSON Schemas. */
export async function writeTypes() {
  const parts = [
    '// Made from core/schemas by scripts/lib/types.js. Do not edit.',
    // A list that a user writes is inferred as number[], which a tuple would refuse.
    await declarations('config', { tuples: false }),
    await declarations('dungeon', { tuples: true }),
  ];
  writeFileSync(join(root, 'wasm/js/types.ts'), parts.join('\n'));
}
