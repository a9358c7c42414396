// Bundles the playground into static files that work from any path, in build/site.
import { build } from 'esbuild';
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { load } from 'undercroft';
import { FIRST_FILE, FIRST_PRESET, FIRST_SEED } from './state/first.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const site = join(root, 'build/site');
const MODULES = ['generator', 'view', 'export'];

/**
 * Lets the browser fetch all that the first dungeon needs at once, rather than as each import comes to light.
 * @param {import('esbuild').Metafile} metafile
 */
function preloads({ outputs }) {
  const needed = new Set(Object.keys(outputs).filter((file) => outputs[file].entryPoint === 'web/shell.js'));
  for (const file of needed) {
    for (const { path, kind } of outputs[file].imports) if (kind === 'import-statement') needed.add(path);
  }
  const scripts = [...needed].map((file) => `<link rel="modulepreload" href="js/${basename(file)}" />`);
  return [...scripts, '<link rel="preload" href="dist/view.wasm" as="fetch" crossorigin />'];
}

/**
 * The licences of all that the bundle holds, which minifying would drop.
 * @param {import('esbuild').Metafile} metafile
 */
async function licences({ inputs }) {
  const packages = Object.keys(inputs).flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
  const texts = [];
  for (const folder of ['.', ...new Set(packages)]) {
    const names = (await readdir(join(root, folder))).filter((name) => /^(licen[sc]e|notice)/i.test(name));
    const title = folder === '.' ? 'undercroft' : folder.split('node_modules/').at(-1);
    for (const name of names) texts.push(`${title}\n\n${await readFile(join(root, folder, name), 'utf8')}`);
  }
  return texts.join('\n\n');
}

await rm(site, { recursive: true, force: true });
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
await build({ ...common, entryPoints: ['web/styles/page.css'], outdir: site });
for (const name of MODULES) await cp(join(root, `wasm/dist/${name}.wasm`), join(site, `dist/${name}.wasm`));
await cp(join(root, 'web/icon.svg'), join(site, 'icon.svg'));
await writeFile(join(site, 'licences.txt'), await licences(metafile));
const undercroft = await load();
const first = undercroft.compile(undercroft.preset(FIRST_PRESET)).generate({ seed: FIRST_SEED });
await writeFile(join(site, FIRST_FILE), JSON.stringify(first));
const page = await readFile(join(root, 'web/index.html'), 'utf8');
await writeFile(join(site, 'index.html'), page.replace('</head>', `  ${preloads(metafile).join('\n    ')}\n  </head>`));
