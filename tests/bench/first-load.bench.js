// What the playground downloads before its first dungeon shows, gzipped as a web server would send it.
import { readFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launchChromium, root, serve } from '../support/browser.js';

const TARGET_KB = 250;

const folder = join(root, 'build/site');
const [browser, site] = await Promise.all([launchChromium(), serve(folder)]);

/** Visits in a clean profile, prints what was asked for until the map was drawn, and returns the page's link. */
async function measure(title, url) {
  const page = await browser.newPage();
  await page.goto(url);
  await page.locator('body:not(.loading)').waitFor();
  const paths = await page.evaluate(() => {
    const [drawn] = performance.getEntriesByName('dungeon-drawn');
    const asked = performance.getEntriesByType('resource').filter((entry) => entry.startTime < drawn.startTime);
    return asked.map((entry) => new URL(entry.name).pathname);
  });
  const sizes = new Map();
  for (const path of ['index.html', ...paths]) {
    const kind = { '.wasm': basename(path), '.js': 'scripts' }[extname(path)] ?? 'the rest';
    sizes.set(kind, (sizes.get(kind) ?? 0) + gzipSync(readFileSync(join(folder, path))).length / 1000);
  }
  const total = [...sizes.values()].reduce((sum, size) => sum + size);
  console.log(`${title}: ${total.toFixed(1)} kB gzipped, ${total < TARGET_KB ? 'under' : 'OVER'} ${TARGET_KB} kB`);
  for (const [kind, size] of sizes) console.log(`  ${kind.padEnd(16)}${size.toFixed(1).padStart(6)} kB`);
  const link = page.url();
  await page.close();
  return link;
}

try {
  await measure('A visit by link', await measure('A first visit', site.url));
} finally {
  site.close();
  await browser.close();
}
