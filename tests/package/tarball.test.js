// The npm package as users get it: packed, and installed outside the checkout.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, test } from 'node:test';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';
import { load } from 'undercroft';
import { build, createServer } from 'vite';
import webpack from 'webpack';
import { npmProgram, which } from '../../scripts/lib/shell.js';
import { launchChromium, root, serve } from '../support/browser.js';
import { output, scratchFolder } from '../support/scratch.js';

const undercroft = await load();
const { hash } = undercroft.compile(undercroft.preset('crypt')).generate({ seed: 42 });

/** Packs a copy without its `prepare` script, which would rebuild files that other tests are reading. */
function pack() {
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const cwd = scratchFolder({
    'package.json': JSON.stringify({ ...manifest, scripts: { ...manifest.scripts, prepare: undefined } }),
  });
  for (const name of readdirSync(root)) {
    if (!['.git', 'build', 'node_modules', 'package.json'].includes(name))
      cpSync(join(root, name), join(cwd, name), { recursive: true });
  }
  output(['npm', 'pack'], { cwd });
  return join(cwd, `undercroft-${manifest.version}.tgz`);
}

const tarball = pack();
const app = scratchFolder({ 'package.json': '{ "type": "module" }' });
const installed = join(app, 'node_modules/undercroft');
cpSync(join(root, 'tests/package/app'), app, { recursive: true });

const programs = scratchFolder();
for (const name of ['node', 'npm', 'sh']) symlinkSync(which(name), join(programs, name));
const withNoCompiler = { cwd: app, env: { PATH: programs } };
output(['npm', 'install', '--prefer-offline', '--no-audit', tarball], withNoCompiler);

describe('the tarball', () => {
  test('generates, exports and runs a worker in Node', () => {
    const script =
      "import { useEverything } from './everything.js'; console.log(JSON.stringify(await useEverything()));";
    const printed = output(['node', '--input-type=module', '--eval', script], withNoCompiler);
    assert.deepEqual(JSON.parse(printed), { hash, fromWorker: hash, signature: 'PNG' });
  });

  test('has the command', () => {
    const printed = output(['node_modules/.bin/undercroft', 'generate', 'crypt', '--seed', '42'], withNoCompiler);
    assert.equal(JSON.parse(printed).hash, hash);
  });

  test('ships the schemas and the notices, and brings no package but those for pictures and for importing', () => {
    for (const name of ['config', 'dungeon']) {
      assert.match(
        output(
          ['node', '--input-type=commonjs', '-p', `require('undercroft/${name}.schema.json').$schema`],
          withNoCompiler,
        ),
        /json-schema/,
      );
    }
    assert.match(readFileSync(join(installed, 'LICENSE'), 'utf8'), /^MIT License/);
    assert.match(readFileSync(join(installed, 'NOTICE'), 'utf8'), /Dave Gamble and cJSON contributors/);
    assert.deepEqual(
      readdirSync(join(app, 'node_modules')).filter((name) => !name.startsWith('.')),
      [
        '@napi-rs',
        '@rgrove',
        'dejavu-fonts-ttf',
        'fast-png',
        'fflate',
        'fzstd',
        'iobuffer',
        'jsonc-parser',
        'undercroft',
      ],
    );
  });

  test("keeps the lean generator's WASM under 255 kB gzipped", () => {
    const size = gzipSync(readFileSync(join(installed, 'wasm/dist/lean.wasm'))).length;
    assert.ok(size < 255_000, `${size} bytes`);
  });

  for (const [module, moduleResolution] of [
    ['nodenext', 'nodenext'],
    ['esnext', 'bundler'],
  ]) {
    test(`has complete types for ${moduleResolution} resolution`, () => {
      const settings = [
        '--strict',
        '--noEmit',
        '--target',
        'es2022',
        '--module',
        module,
        '--moduleResolution',
        moduleResolution,
      ];
      output([npmProgram('tsc'), ...settings, 'typed.ts'], { cwd: app });
    });
  }

  test('passes publint', () => void output([npmProgram('publint'), 'run', '--strict', tarball]));
  test('passes attw', () => void output([npmProgram('attw'), '--profile', 'esm-only', tarball]));
});

describe('the tarball in Chromium', async () => {
  const browser = await launchChromium();
  after(() => browser.close());

  /** What the page's program makes, and the WASM files that it fetched. */
  async function visit(url) {
    const page = await browser.newPage();
    const wasm = new Set();
    const errors = [];
    page.on('request', (request) => wasm.add(request.url().match(/\/(generator|lean|view|export)[^/]*\.wasm/)?.[1]));
    page.on('pageerror', (error) => errors.push(error.message));
    await page.goto(url);
    const result = await (await page.waitForFunction('window.result')).jsonValue();
    assert.deepEqual(errors, []);
    return { result, wasm: [...wasm].filter(Boolean) };
  }

  async function visitBuild(t, folder) {
    const site = await serve(folder);
    t.after(site.close);
    return (await visit(site.url)).result;
  }

  const everything = { hash, fromWorker: hash, signature: 'PNG', fromOwnWorker: hash, fromElement: hash };

  for (const [file, module] of Object.entries({ 'plain.html': 'generator', 'lean.html': 'lean' })) {
    test(`generates from a plain module script, and fetches ${module}.wasm alone`, async (t) => {
      const site = await serve(app);
      t.after(site.close);
      const { result, wasm } = await visit(`${site.url}${file}`);
      assert.equal(result.hash, hash);
      assert.deepEqual(wasm, [module]);
    });
  }

  test("works in Vite's development server", async (t) => {
    const server = await createServer({ root: app, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
    t.after(() => server.close());
    await server.listen();
    assert.deepEqual((await visit(server.resolvedUrls.local[0])).result, everything);
  });

  test("works in Vite's build", async (t) => {
    await build({ root: app, logLevel: 'error' });
    assert.deepEqual(await visitBuild(t, join(app, 'dist')), everything);
  });

  const withPage = () => scratchFolder({ 'index.html': readFileSync(join(app, 'index.html')) });

  test("works in webpack's build, which has no warning", async (t) => {
    const path = withPage();
    const stats = await promisify(webpack)({
      mode: 'production',
      context: app,
      entry: './page.js',
      output: { path, filename: 'page.js', chunkFilename: '[id].js', publicPath: '/' },
      optimization: { minimize: false },
      // Its advice on sizes is the same for any file of over 244 kB.
      performance: false,
    });
    const { errors, warnings } = stats.toJson({ all: false, errors: true, warnings: true });
    assert.deepEqual([...errors, ...warnings], []);
    assert.deepEqual(await visitBuild(t, path), everything);
  });

  for (const [format, loader] of [
    ['esm', 'file'],
    ['iife', 'binary'],
  ]) {
    test(`works in esbuild's ${format} build, with the ${loader} loader`, async (t) => {
      const outdir = withPage();
      const { warnings } = await esbuild.build({
        absWorkingDir: app,
        entryPoints: { page: 'named-files.js', 'worker-thread': 'undercroft/worker-thread' },
        outdir,
        format,
        bundle: true,
        loader: { '.wasm': loader },
      });
      assert.deepEqual(warnings, []);
      const expected = { hash, fromWorker: hash, signature: 'PNG', fromElement: hash, unaided: true };
      assert.deepEqual(await visitBuild(t, outdir), expected);
    });
  }
});
