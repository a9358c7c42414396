// What wasm/dist holds beside the compiler's output.
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.js';

export const MODULES = ['generator', 'lean', 'opener', 'view', 'export', 'paint'];
export const dist = join(root, 'wasm/dist');

/** Declares the built scripts, so that tsc needs no build and reads no generated code. */
export function declareDist() {
  mkdirSync(dist, { recursive: true });
  const factory = 'export default function factory(settings?: object): Promise<any>;\n';
  for (const name of MODULES) writeFileSync(join(dist, `${name}.d.ts`), factory);
  const encode = `export function startEncoder(): Promise<unknown>;
export function encode(rgba: Uint8Array, width: number, height: number, bitDepth: 8): Uint8Array;
export function decode(png: Uint8Array): { width: number; height: number; data: Uint8ClampedArray };
`;
  writeFileSync(join(dist, 'png.d.ts'), encode);
  const texts = 'export const presetTexts: Record<string, () => Promise<{ default: string }>>;\n';
  writeFileSync(join(dist, 'preset-texts.d.ts'), texts);
}

/** Each version's text as a script, and an index that imports them on demand, for `undercroft/open`. */
function writePresetScripts() {
  const folder = join(dist, 'presets');
  const names = readdirSync(folder).flatMap((file) => /^.*@\d+(?=\.json$)/.exec(file) ?? []);
  const rows = names.map((name) => {
    const text = readFileSync(join(folder, `${name}.json`), 'utf8');
    const script = `${name.replace('@', '-')}.js`;
    writeFileSync(join(folder, script), `export default ${JSON.stringify(text)};\n`);
    return `  '${name}': () => import('./presets/${script}'),\n`;
  });
  writeFileSync(join(dist, 'preset-texts.js'), `export const presetTexts = {\n${rows.join('')}};\n`);
}

/** Writes what `undercroft/presets/*.json` imports: each preset under its name alone, and under each of its versions. */
export function copyPresets() {
  const [from, to] = [join(root, 'core/presets'), join(dist, 'presets')];
  rmSync(to, { recursive: true, force: true });
  mkdirSync(to, { recursive: true });
  for (const newest of readdirSync(from).filter((file) => file.endsWith('.json'))) {
    const named = (/** @type {number} */ version) => newest.replace(/\.json$/, `@${version}.json`);
    let version = 1;
    for (; existsSync(join(from, 'earlier', named(version))); version++) {
      copyFileSync(join(from, 'earlier', named(version)), join(to, named(version)));
    }
    for (const file of [newest, named(version)]) copyFileSync(join(from, newest), join(to, file));
  }
  writePresetScripts();
}

const PNG_ENCODER = `
import start, { decode, encode } from '@jsquash/png/codec/pkg/squoosh_png.js';
import bytes from '@jsquash/png/codec/pkg/squoosh_png_bg.wasm';
let started;
export const startEncoder = () => (started ??= start(bytes));
export { decode, encode };`;

/**
 * Bundles the PNG library, since a page with no bundler can't import a package by its name. Its WASM goes inside, so
 * that users have only the exporter's own to serve.
 */
export async function bundlePngEncoder() {
  // Imported late, since set-up may have only just installed it.
  const { build } = await import('esbuild');
  await build({
    stdin: { contents: PNG_ENCODER, resolveDir: root },
    outfile: join(dist, 'png.js'),
    bundle: true,
    format: 'esm',
    target: 'es2022',
    minify: true,
    loader: { '.wasm': 'binary' },
    // Left as they are, these would send users' bundlers after the .wasm file, and add an ImageData to Node's globals.
    define: { 'import.meta.url': 'bundledUrl', process: 'undefined', ImageData: 'Decoded' },
    banner: { js: 'class Decoded{constructor(data,width,height){Object.assign(this,{data,width,height})}}' },
  });
}
