import { launchChromium, root, serve } from './browser.js';

const BLANK = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script type="importmap">{ "imports": {
  "undercroft": "/wasm/js/index.js", "undercroft/view": "/wasm/js/view.js", "undercroft/element": "/wasm/js/element.js",
  "undercroft/paint": "/wasm/js/paint.js"
} }</script>
<body style="margin: 0">`;

/** Starts Chromium and a server of the repository, for pages that use the package and nothing else. */
export async function startBlankPages() {
  const [site, browser] = await Promise.all([serve(root), launchChromium()]);
  return {
    /** Opens a page. `problems` gathers its uncaught errors and what its console complains of. */
    async open(options = {}, path = 'blank') {
      const page = await browser.newPage({ viewport: { width: 1000, height: 700 }, ...options });
      const problems = [];
      page.on('pageerror', (error) => problems.push(error.message));
      page.on('console', (message) => ['error', 'warning'].includes(message.type()) && problems.push(message.text()));
      await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: BLANK }));
      await page.goto(site.url + path);
      return { page, problems };
    },
    async close() {
      await browser.close();
      site.close();
    },
  };
}
