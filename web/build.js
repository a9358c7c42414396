// Bundles the playground into static files that work from any path: node web/build.js [FOLDER]
import { build } from 'esbuild';
import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const site = process.argv[2] ? resolve(process.argv[2]) : join(root, 'build/site');
const MODULES = ['generator', 'view', 'export'];

/**
 * Lets the browser fetch all that the first dungeon needs at once, rather than as each import comes to light.
 * @param {import('esbuild').Metafile} metafile
 */
function preloads({ outputs }) {
  const needed = new Set(Object.keys(outputs).filter((file) => outputs[file].entryPoint === 'web/app.js'));
  for (const file of needed) {
    for (const { path, kind } of outputs[file].imports) if (kind === 'import-statement') needed.add(path);
  }
  return [
    ...[...needed].map((file) => `<link rel="modulepreload" href="js/${file.split('/').at(-1)}" />`),
    ...['generator', 'view'].map((name) => `<link rel="preload" href="dist/${name}.wasm" as="fetch" crossorigin />`),
  ];
}

await rm(join(site, 'js'), { recursive: true, force: true });
const common = { absWorkingDir: root, bundle: true, minify: true, logLevel: /** @type {const} */ ('warning') };
// The package looks for its WASM in ../dist and for its worker beside itself, so the site has the same shape.
const { metafile } = await build({
  ...common,
  entryPoints: { main: 'web/main.js', 'worker-thread': 'wasm/js/worker-thread.js' },
  outdir: join(site, 'js'),
  format: 'esm',
  splitting: true,
  target: 'es2022',
  metafile: true,
});
await build({ ...common, entryPoints: ['web/styles/page.css'], outdir: site, target: ['chrome111', 'safari16.4'] });
for (const name of MODULES) await cp(join(root, `wasm/dist/${name}.wasm`), join(site, `dist/${name}.wasm`));
await cp(join(root, 'web/icon.svg'), join(site, 'icon.svg'));
const page = await readFile(join(root, 'web/index.html'), 'utf8');
await writeFile(join(site, 'index.html'), page.replace('</head>', `  ${preloads(metafile).join('\n    ')}\n  </head>`));
