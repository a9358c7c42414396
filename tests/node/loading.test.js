import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { load } from 'undercroft';
import { loadExporter } from 'undercroft/export';
import { load as loadLean } from 'undercroft/generate';
import { createWorker } from 'undercroft/worker';
import { serve } from '../../scripts/lib/serve.js';
import { root } from '../../scripts/lib/shell.js';

const fileOf = (name) => new URL(import.meta.resolve(`undercroft/${name}.wasm`));
const config = (await load()).preset('crypt');
const generate = (undercroft) => undercroft.compile(config).generate({ seed: 42 });
const dungeon = generate(await load());

test('load takes an address, a path or bytes', async (t) => {
  const site = await serve(root);
  t.after(site.close);
  const url = fileOf('generator');
  const bytes = new Uint8Array(readFileSync(url));
  const inLargerBuffer = new DataView(Uint8Array.from([0, ...bytes, 0]).buffer, 1, bytes.length);
  const served = `${site.url}wasm/dist/generator.wasm`;
  for (const wasm of [url, url.href, fileURLToPath(url), served, bytes, bytes.buffer, inLargerBuffer]) {
    assert.equal(generate(await load({ wasm })).hash, dungeon.hash);
  }
});

test('the other entries take theirs', async () => {
  assert.equal(generate(await loadLean({ wasm: fileOf('lean') })).hash, dungeon.hash);
  const exporter = await loadExporter({ wasm: readFileSync(fileOf('export')) });
  assert.match(exporter.files(dungeon, 'svg')[0].data, /<svg/);
  for (const wasm of [fileOf('generator'), readFileSync(fileOf('generator'))]) {
    const worker = createWorker({ wasm });
    assert.equal((await worker.generate(config, { seed: 42 })).hash, dungeon.hash);
    worker.close();
  }
});

test('every loader names a file that is missing, and refuses what is no source', async () => {
  const inWorker = async (options) => createWorker(options).check(config);
  for (const loader of [load, loadLean, loadExporter, inWorker]) {
    await assert.rejects(loader({ wasm: 'missing.wasm' }), /Could not load missing\.wasm/);
    for (const wasm of [7, {}, '', null]) await assert.rejects(loader({ wasm }), { code: 'invalid' });
  }
});

test("another entry's module, another release's and a page of HTML are refused", async () => {
  await assert.rejects(load({ wasm: fileOf('lean') }), {
    code: 'invalid',
    message: /generator\.wasm .* got lean\.wasm/,
  });
  const ofAnotherRelease = readFileSync(fileOf('generator'));
  ofAnotherRelease[ofAnotherRelease.length - 1] ^= 1;
  await assert.rejects(load({ wasm: ofAnotherRelease }), { code: 'invalid', message: /of its own release/ });
  await assert.rejects(load({ wasm: Buffer.from('<!doctype html>') }), { code: 'invalid', message: /no WASM module/ });
});

test("nothing that the worker's script imports starts a worker, on which Turbopack would hang", async () => {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: ['wasm/js/worker-thread.js'],
    bundle: true,
    format: 'esm',
    treeShaking: false,
    write: false,
  });
  assert.doesNotMatch(outputFiles[0].text, /new [\w.]*Worker\(/);
});
