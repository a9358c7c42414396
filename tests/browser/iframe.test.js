import assert from 'node:assert/strict';
import { test } from 'node:test';
import { pixels, press, settled, usePlayground } from '../support/playground.js';

const visit = usePlayground();

/** The view draws in a later frame than the one in which it gets its input. */
async function changesFrom(frame, before) {
  for (let looks = 0; (await pixels(frame)) === before; looks++) assert.ok(looks < 50, 'the picture stays the same');
}

test('a 640 by 480 iframe has its zoom buttons, and leaves the wheel to its host until it is clicked', async () => {
  const host = await visit();
  const body = `<!doctype html><link rel="icon" href="data:,"><body style="height: 4000px; margin: 0">
    <iframe src="./?embed#preset=crypt&seed=1" width="640" height="480"></iframe>`;
  await host.route('**/host', (route) => route.fulfill({ contentType: 'text/html', body }));
  await host.goto(new URL('host', host.url()).href);
  const frame = host.frameLocator('iframe');
  await settled(frame);

  const fitted = await pixels(frame);
  // Over bare paper, where nothing lights up.
  await host.mouse.move(8, 150);
  await host.mouse.wheel(0, 50);
  await host.waitForFunction(() => scrollY === 50);
  assert.equal(await pixels(frame), fitted);

  for (const name of ['Zoom in', 'Zoom out']) {
    const before = await pixels(frame);
    await press(frame, name);
    await changesFrom(frame, before);
  }

  // On bare paper, as a room would open the inspector under the pointer.
  await host.mouse.click(120, 390);
  const [before, scrolled] = [await pixels(frame), await host.evaluate(() => scrollY)];
  await host.mouse.wheel(0, 50);
  await changesFrom(frame, before);
  assert.equal(await host.evaluate(() => scrollY), scrolled);
});
