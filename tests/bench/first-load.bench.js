// What the playground downloads before its first dungeon shows, gzipped as a web server would send it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { launchChromium, root, serve } from '../support/browser.js';

const TARGET_KB = 250;

const folder = join(root, 'build/site');
const [browser, site] = await Promise.all([launchChromium(), serve(folder)]);
try {
  const page = await browser.newPage();
  await page.goto(site.url);
  await page.locator('#stage:not([data-hash=""])[data-hash]').waitFor();
  const { shownAt, paths } = await page.evaluate(() => {
    const [mark] = performance.getEntriesByName('first-dungeon');
    const asked = performance.getEntriesByType('resource').filter((entry) => entry.startTime <= mark.startTime);
    return { shownAt: mark.startTime, paths: asked.map((entry) => new URL(entry.name).pathname) };
  });
  const kinds = new Map();
  for (const path of ['/index.html', ...paths]) {
    const kind = path.endsWith('.wasm') ? path.split('/').at(-1) : path.endsWith('.js') ? 'scripts' : 'page and styles';
    kinds.set(kind, (kinds.get(kind) ?? 0) + gzipSync(readFileSync(join(folder, path))).length / 1000);
  }
  const total = [...kinds.values()].reduce((sum, size) => sum + size);
  console.log(
    `The playground before its first dungeon: ${paths.length + 1} requests, ${shownAt.toFixed(0)} ms on loopback`,
  );
  for (const [kind, size] of [...kinds, ['in all', total]])
    console.log(`  ${kind.padEnd(16)}${size.toFixed(1).padStart(7)} kB gzipped`);
  console.log(`  ${total < TARGET_KB ? 'under' : 'OVER'} the target of ${TARGET_KB} kB`);
} finally {
  site.close();
  await browser.close();
}
