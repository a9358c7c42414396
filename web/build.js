// Bundles the playground into static files that work from any path, in build/site.
import { build } from 'esbuild';
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { load } from 'undercroft';
import { buildManual } from './build-manual.js';
import { PAINTED_FILE } from './files/dropped.js';
import { FIRST_FILE, FIRST_PRESET } from './state/first.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const site = join(root, 'build/site');
const OPENING_SEEDS = 99;
const SCREEN = { aspect: 1.5, inset: 0.26 };
const MODULES = ['generator', 'opener', 'view', 'export', 'paint'];

/**
 * Lets the browser fetch all that the first dungeon needs at once, rather than as each import comes to light.
 * @param {import('esbuild').Metafile} metafile
 */
function preloads({ outputs }) {
  const needed = new Set(Object.keys(outputs).filter((file) => outputs[file].entryPoint === 'web/shell.js'));
  for (const file of needed) {
    for (const { path, kind } of outputs[file].imports) if (kind === 'import-statement') needed.add(path);
  }
  return [...needed].map((file) => `<link rel="modulepreload" href="js/${basename(file)}" />`);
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

/**
 * The share of a wide screen that a dungeon's rooms fill, or 0 if the graph's inset would push them aside.
 * @param {import('undercroft').Dungeon} dungeon
 */
function screenShare({ rooms }) {
  const boxes = rooms.flatMap((room) => room.boxes).map(([x, y, , w, h]) => ({ x, y, w, h }));
  const [left, right] = [Math.min(...boxes.map(({ x }) => x)), Math.max(...boxes.map(({ x, w }) => x + w))];
  const [top, bottom] = [Math.min(...boxes.map(({ y }) => y)), Math.max(...boxes.map(({ y, h }) => y + h))];
  const width = Math.max(right - left, (bottom - top) * SCREEN.aspect);
  const insetRight = (left + right - width) / 2 + width * SCREEN.inset;
  const insetTop = (top + bottom + width / SCREEN.aspect) / 2 - width * SCREEN.inset;
  if (boxes.some(({ x, y, h }) => x < insetRight && y + h > insetTop)) return 0;
  return (boxes.reduce((sum, { w, h }) => sum + w * h, 0) * SCREEN.aspect) / width ** 2;
}

/** The best to open with, of the first preset's early seeds. */
async function openingDungeon() {
  const undercroft = await load();
  const recipe = undercroft.compile(undercroft.preset(FIRST_PRESET));
  const dungeons = Array.from({ length: OPENING_SEEDS }, (_, index) => recipe.generate({ seed: index + 1 }));
  return dungeons.reduce((best, next) => (screenShare(next) > screenShare(best) ? next : best));
}

/** The starter kit, with a list of its files, which the page keeps as if they had been dropped on it. */
async function copyStarter() {
  const [from, to] = [join(root, 'starter'), join(site, 'starter')];
  const all = await readdir(from, { recursive: true });
  const files = all.map((path) => path.replaceAll(sep, '/')).filter((path) => PAINTED_FILE.test(path));
  for (const path of files) await cp(join(from, path), join(to, path));
  const config = await readFile(join(from, 'dungeon.json'), 'utf8');
  await writeFile(join(to, 'index.json'), JSON.stringify({ config, files }));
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
await build({ ...common, entryPoints: ['web/styles/page.css', 'web/styles/manual.css'], outdir: site });
await buildManual(root, join(site, 'manual'));
for (const name of MODULES) await cp(join(root, `wasm/dist/${name}.wasm`), join(site, `dist/${name}.wasm`));
await copyStarter();
await cp(join(root, 'web/icon.svg'), join(site, 'icon.svg'));
await writeFile(join(site, 'licences.txt'), await licences(metafile));
await writeFile(join(site, FIRST_FILE), JSON.stringify(await openingDungeon()));
const page = await readFile(join(root, 'web/index.html'), 'utf8');
await writeFile(join(site, 'index.html'), page.replace('</head>', `  ${preloads(metafile).join('\n    ')}\n  </head>`));
