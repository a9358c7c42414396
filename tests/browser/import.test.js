import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { build } from 'esbuild';
import { importRooms } from 'undercroft/import';
import { launchChromium, root, serve } from '../support/browser.js';
import * as made from '../support/editor-files.js';
import { scratchFolder } from '../support/scratch.js';

const bundle = (entry) =>
  build({ entryPoints: [join(root, 'wasm/js', entry)], bundle: true, format: 'esm', write: false, metafile: true });

test('a page imports the files that are chosen in it, as Node does', async (t) => {
  const ground = made.tileLayer('ground', made.BOX);
  const files = { ...made.STONE, 'p.ldtk': made.ldtk([made.ldtkLevel('Cave')]) };
  for (const compression of ['gzip', 'zstd']) {
    const data = `<data encoding="base64" compression="${compression}">${made.base64(ground.data, compression)}</data>`;
    files[`${compression}.tmx`] = made.tmx(`<layer name="ground" width="5" height="4">${data}</layer>`);
  }
  const folder = scratchFolder({
    'index.html': '<input type="file" multiple>',
    'import.js': (await bundle('import.js')).outputFiles[0].contents,
    'generator.wasm': readFileSync(join(root, 'wasm/dist/generator.wasm')),
  });
  const [site, browser] = await Promise.all([serve(folder), launchChromium()]);
  t.after(() => browser.close().then(site.close));
  const page = await browser.newPage();
  await page.goto(site.url);
  const chosen = Object.entries(files).map(([name, data]) => ({ name, mimeType: '', buffer: Buffer.from(data) }));
  await page.setInputFiles('input', chosen);
  const text = await page.evaluate(async () => {
    const { importRooms } = await import('/import.js');
    const read = async (file) => [file.name, await file.arrayBuffer()];
    const handed = new Map(await Promise.all([...document.querySelector('input').files].map(read)));
    return (await importRooms(handed, { wasm: '/generator.wasm' })).text;
  });
  assert.deepEqual(Object.keys(JSON.parse(text).templates), ['Cave', 'gzip', 'zstd']);
  assert.equal(text, (await importRooms(files)).text);
});

test('no other entry holds the importer or its libraries', async () => {
  for (const entry of ['index.js', 'generate.js', 'open.js', 'view.js', 'element.js', 'worker.js', 'export.js']) {
    const inputs = Object.keys((await bundle(entry)).metafile.inputs);
    assert.deepEqual(
      inputs.filter((path) => /js\/import|parse-xml|fzstd|jsonc/.test(path)),
      [],
      entry,
    );
  }
});
