// A Node program that is bundled still finds the fonts for PNG.
import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import { loadExporter } from 'undercroft/export';
import { root } from '../../scripts/lib/shell.js';
import { twoRooms } from '../support/export-samples.js';
import { output, scratchFolder } from '../support/scratch.js';

const dungeon = twoRooms('Склеп');
const [{ data: expected }] = (await loadExporter()).files(dungeon, 'png');
const program = `
  import { loadExporter } from 'undercroft/export';
  loadExporter({ wasm: process.argv[2] }).then(({ files }) => {
    console.log(Buffer.from(files(${JSON.stringify(dungeon)}, 'png')[0].data).toString('base64'));
  });`;

for (const [title, file, options] of [
  ['an ES module', 'app.mjs', { format: 'esm' }],
  ['CommonJS', 'app.cjs', { format: 'cjs' }],
  ['built elsewhere', 'app.cjs', { format: 'cjs', define: { 'import.meta.url': '"file:///gone/export-text.js"' } }],
]) {
  test(`PNG has its text in a bundle that is ${title}`, async () => {
    const folder = scratchFolder();
    const outfile = join(folder, file);
    symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction');
    const stdin = { contents: program, resolveDir: root };
    await build({ ...options, stdin, outfile, bundle: true, platform: 'node', logLevel: 'error' });
    const printed = output([process.execPath, outfile, join(root, 'wasm/dist/export.wasm')]);
    assert.ok(Buffer.from(printed, 'base64').equals(expected));
  });
}
