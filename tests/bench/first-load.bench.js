// What the playground downloads before its first dungeon shows, gzipped as a web server would send it.
import { join } from 'node:path';
import { launchChromium, root, serve } from '../support/browser.js';
import { firstLoad, MOST_KB } from '../support/first-load.js';

const [browser, site] = await Promise.all([launchChromium(), serve(join(root, 'build/site'))]);

/** Visits in a clean profile, prints what was asked for until the map was drawn, and returns the page's share link. */
async function measure(title, url) {
  const page = await browser.newPage();
  await page.goto(url);
  const { total, parts } = await firstLoad(page);
  console.log(`${title}: ${total.toFixed(1)} kB gzipped, ${total < MOST_KB ? 'under' : 'OVER'} ${MOST_KB} kB`);
  for (const [kind, size] of parts) console.log(`  ${kind.padEnd(16)}${size.toFixed(1).padStart(6)} kB`);
  const link = page.url();
  await page.close();
  return link;
}

try {
  await measure('A visit by share link', await measure('A first visit', site.url));
  await measure('A visit by preset and seed, which takes a search', `${site.url}#preset=crypt&seed=1`);
} finally {
  site.close();
  await browser.close();
}
