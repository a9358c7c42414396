import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { load } from 'undercroft';
import { launchChromium } from '../support/browser.js';
import { allWorks, CDN_POLICY, OWN_POLICY, visitHosted } from '../support/hosting.js';

const undercroft = await load();
const { hash } = undercroft.compile(undercroft.preset('crypt')).generate({ seed: 42 });
const browser = await launchChromium();
after(() => browser.close());
const page = await browser.newPage();

test("every entry works under the manual's Content Security Policy", async (t) => {
  assert.deepEqual(await visitHosted(t, page, { policy: OWN_POLICY }), allWorks(hash));
});

test("every entry works from a CDN, under the manual's policy for that", async (t) => {
  assert.deepEqual(await visitHosted(t, page, { policy: CDN_POLICY, fromCdn: true }), allWorks(hash));
});

test('a policy that forbids WASM is named as the cause', async (t) => {
  const { element } = await visitHosted(t, page, { policy: OWN_POLICY.replace("'wasm-unsafe-eval'", '') });
  assert.match(element, /Content Security Policy/i);
});
