// A user's page under the manual's Content Security Policies, with the package on its own origin or on a CDN.
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { root, serve } from './browser.js';
import { pages } from './docs.js';
import { scratchFolder, writeFiles } from './scratch.js';

const HEADER = 'Content-Security-Policy:';

export const [OWN_POLICY, CDN_POLICY] = pages
  .find(({ path }) => path === 'docs/bundling.md')
  .blocks.filter(({ code }) => code.startsWith(HEADER))
  .map(({ code }) => code.slice(HEADER.length).replace(/\s+/g, ' ').trim());

/** Runs in the page, and writes what each entry made, or the error, into its <output>. */
async function useEverything(folder) {
  const refused = [];
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => refused.push(violatedDirective));
  const entry = (name) => import(`${folder}js/${name}.js`);
  const attempt = (work) => work().catch((error) => `${error}`);
  const map = document.querySelector('undercroft-map');
  const config = await attempt(async () => (await (await entry('index')).load()).preset('crypt'));
  const made = {
    element: await attempt(async () => {
      const shown = new Promise((resolve, reject) => {
        map.addEventListener('generated', resolve);
        map.addEventListener('error', ({ detail }) => reject(detail));
      });
      await entry('element');
      await shown;
      return [map.dungeon.hash, getComputedStyle(map).display];
    }),
    worker: await attempt(
      async () => (await (await entry('worker')).createWorker().generate(config, { seed: 42 })).hash,
    ),
    png: await attempt(async () => {
      const [{ data }] = (await (await entry('export')).loadExporter()).files(map.dungeon, 'png', { cellSize: 4 });
      return String.fromCharCode(...data.slice(1, 4));
    }),
    refused,
  };
  document.body.appendChild(document.createElement('output')).textContent = JSON.stringify(made);
}

/** What `visitHosted` gives when all works. */
export const allWorks = (hash) => ({ element: [hash, 'block'], worker: hash, png: 'PNG', refused: [] });

/**
 * Opens the user's page in a page of Playwright or Puppeteer, and gives what it made.
 * With `fromCdn` the package comes from a second server, which stands for the manual's https://cdn.example.
 */
export async function visitHosted(t, page, { policy, fromCdn = false }) {
  const folder = scratchFolder();
  const cdn = await serve(join(root, 'wasm'), 0, { 'access-control-allow-origin': '*' });
  t.after(cdn.close);
  if (!fromCdn) symlinkSync(join(root, 'wasm'), join(folder, 'undercroft'));
  writeFiles(folder, {
    'index.html': `<!doctype html><meta charset="utf-8"><undercroft-map preset="crypt" seed="42"></undercroft-map>
      <script type="module" src="page.js"></script>`,
    'page.js': `(${useEverything})('${fromCdn ? cdn.url : './undercroft/'}')`,
  });
  const headers = policy && {
    'content-security-policy': policy.replaceAll('https://cdn.example', cdn.url.slice(0, -1)),
  };
  const site = await serve(folder, 0, headers);
  t.after(site.close);
  await page.goto(site.url);
  const output = await page.waitForSelector('output', { timeout: 120_000 });
  return JSON.parse(await output.evaluate(({ textContent }) => textContent));
}
