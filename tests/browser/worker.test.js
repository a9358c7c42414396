import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'undercroft';
import { launchChromium, root, serve } from '../support/browser.js';

test('in a browser the worker generates, and a newer call ends an endless one', async (t) => {
  const undercroft = await load();
  const config = undercroft.preset('gauntlet');
  const site = await serve(root);
  t.after(() => site.close());
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${site.url}package.json`);

  const outcome = await page.evaluate(async (config) => {
    const { createWorker } = await import('./wasm/js/worker.js');
    const worker = createWorker();
    let endless;
    await new Promise((onProgress) => {
      endless = worker.survey(config, { count: 1e7 }, { onProgress }).catch((error) => error.name);
    });
    const { hash } = await worker.generate(config, { seed: 3 });
    const { count } = await worker.survey(config, { count: 4 });
    const code = await worker.check('{').catch((error) => error.code);
    const missing = await createWorker({ url: 'missing.js' })
      .check(config)
      .catch((error) => error.message);
    worker.close();
    return { hash, count, code, missing, endless: await endless };
  }, config);

  assert.deepEqual(outcome, {
    hash: undercroft.compile(config).generate({ seed: 3 }).hash,
    count: 4,
    code: 'syntax',
    missing: "Could not load the worker's script, missing.js.",
    endless: 'AbortError',
  });
});
