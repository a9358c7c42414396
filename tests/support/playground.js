// Driving the built playground in Chromium, as its users do.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { rewrite } from '../../web/config/rewrite.js';
import { parseConfig } from '../../web/config/parse.js';
import { launchChromium, root, serve } from './browser.js';

export const DESKTOP = { viewport: { width: 1360, height: 860 } };
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

/**
 * Sets up a test file. The site is served from a sub-path, and a test fails if its pages log an error, other than
 * being offline, or ask another host for anything.
 * @returns {(address?: string, settings?: object) => Promise<import('playwright-core').Page>} Visits in a clean profile.
 */
export function usePlayground() {
  let browser, server;
  const complaints = [];
  before(async () => ([browser, server] = await Promise.all([launchChromium(), serve(join(root, 'build'))])));
  after(() => (server.close(), browser.close()));
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    assert.deepEqual(complaints.splice(0), []);
  });
  return async (address = '#preset=crypt&seed=1', settings = DESKTOP) => {
    const context = await browser.newContext({ reducedMotion: 'reduce', ...settings });
    context.setDefaultTimeout(60_000);
    context.on('console', (message) => {
      if (message.type() === 'error' && !message.text().includes('ERR_INTERNET_DISCONNECTED'))
        complaints.push(message.text());
    });
    context.on('weberror', (event) => complaints.push(event.error().stack));
    context.on('request', (request) => request.url().includes(server.url) || complaints.push(request.url()));
    const page = await context.newPage();
    await page.goto(new URL(address, `${server.url}site/`).href);
    await settled(page);
    return page;
  };
}

/** Waits until no generation is under way, and gives the hash of the dungeon on the map. */
export async function settled(page) {
  await page.locator('body:not(.loading) #stage[aria-busy="false"]').waitFor();
  return page.locator('#stage').getAttribute('data-hash');
}

/** Waits for the map to show the dungeon with this hash. */
export function shows(page, { hash }) {
  return page.locator(`#stage[data-hash="${hash}"][aria-busy="false"]`).waitFor();
}

export const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
export const openTab = (page, name) => page.getByRole('tab', { name }).click();

/** Unfolds Explore's further settings, unless they are open. */
export async function moreSettings(page) {
  const summary = page.locator('summary', { hasText: 'More settings' });
  if (!(await summary.evaluate((element) => element.parentElement.open))) await summary.click();
}

/** The files that an action downloads. */
export async function downloads(page, action, count = 1) {
  const begun = [];
  const all = page.waitForEvent('download', (download) => begun.push(download) === count);
  await action();
  await all;
  return Promise.all(
    begun.map(async (file) => ({ name: file.suggestedFilename(), data: await readFile(await file.path()) })),
  );
}

/** The file that Save config writes. */
export async function savedFile(page) {
  await press(page, 'Export');
  await settled(page);
  const [file] = await downloads(page, () => page.getByRole('dialog').getByText('Save config').click());
  await press(page, 'Close');
  return file.data.toString();
}

/** The config's text as the page saves it, less the field that holds the seed, options and layout. */
export async function savedConfig(page) {
  const text = await savedFile(page);
  if (!parseConfig(text)) return text.replace(/\n\/\/ playground: .*\n$/, '');
  return rewrite(text, (config) => delete config.playground);
}

/** Opens a file through the Open button's picker. */
export async function openFile(page, name, content) {
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open')]);
  const buffer = Buffer.from(
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  await picker.setFiles({ name, mimeType: 'application/json', buffer });
  await page.waitForFunction(() => document.querySelector('input[type=file]').value === '');
  return settled(page);
}

/** What a canvas shows once it has caught up. */
export function pixels(page, id = 'layout') {
  return page.locator(`#${id}`).evaluate(async (canvas) => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return canvas.toDataURL();
  });
}

/** Selects the next room on the map by keyboard. */
export async function selectNextRoom(page) {
  await page.locator('#layout').press('n');
  return selectedName(page);
}

/** A room that has a title is headed by that, and gives its name among its facts. */
export const selectedName = (page) => page.locator('#inspector :is(h2, dt:text-is("Room") + dd)').last().textContent();
