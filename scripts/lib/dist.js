// What wasm/dist holds beside the compiler's output.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.js';

export const MODULES = ['generator', 'lean', 'view', 'export'];
export const dist = join(root, 'wasm/dist');

/** Declares the built scripts, so that tsc needs no build and reads no generated code. */
export function declareDist() {
  mkdirSync(dist, { recursive: true });
  const factory = 'export default function factory(settings?: object): Promise<any>;\n';
  for (const name of MODULES) writeFileSync(join(dist, `${name}.d.ts`), factory);
  const encode = 'export function encode(image: { width: number; height: number; data: Uint8Array }): Uint8Array;\n';
  writeFileSync(join(dist, 'png.d.ts'), encode);
}

/** Bundles the PNG library, since a page with no bundler can't import a package by its name. */
export async function bundlePngEncoder() {
  // Imported late, since set-up may have only just installed it.
  const { build } = await import('esbuild');
  await build({
    stdin: { contents: "export { encode } from 'fast-png';", resolveDir: root },
    outfile: join(dist, 'png.js'),
    bundle: true,
    format: 'esm',
    minify: true,
  });
}
