// What the playground downloads before its dungeon shows, gzipped as a web server would send it.
import { readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { root } from './browser.js';

export const MOST_KB = 250;

/** Counts every file that a page had asked for when it first drew the map, whether or not the file had arrived. */
export async function firstLoad(page) {
  await page.locator('body:not(.loading)').waitFor();
  // The browser lists a request only once it has ended.
  await page.waitForLoadState('networkidle');
  const paths = await page.evaluate(() => {
    const [drawn] = performance.getEntriesByName('dungeon-drawn');
    const asked = performance.getEntriesByType('resource').filter((entry) => entry.startTime < drawn.startTime);
    return asked.map((entry) => new URL(entry.name).pathname.slice(location.pathname.length));
  });
  const parts = new Map();
  for (const path of ['index.html', ...paths]) {
    const kind = { '.wasm': basename(path), '.js': 'scripts' }[extname(path)] ?? 'the rest';
    parts.set(kind, (parts.get(kind) ?? 0) + gzipSync(readFileSync(join(root, 'build/site', path))).length / 1000);
  }
  return { total: [...parts.values()].reduce((sum, size) => sum + size), parts };
}
