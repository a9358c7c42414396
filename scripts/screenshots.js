// node scripts/screenshots.js: takes the pictures of docs/images that need a browser. The site must have been built.
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { load } from 'undercroft';
import { loadExporter } from 'undercroft/export';
import { savePicture } from './lib/pictures.js';
import { serve } from './lib/serve.js';
import { locate } from './lib/setup.js';
import { root } from './lib/shell.js';

/** @import { Page } from 'playwright-core' */

/**
 * @param {string} name
 * @param {Buffer} png
 */
async function saveScreenshot(name, png) {
  const image = await loadImage(png);
  const { width, height } = image;
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0);
  savePicture(name, { width, height, data: new Uint8Array(context.getImageData(0, 0, width, height).data) });
}

/**
 * @param {Page} page
 * @param {string} site
 */
async function shootEditor(page, site) {
  await page.goto(`${site}#preset=crypt&seed=2`);
  await page.locator('body:not(.loading) #stage[aria-busy="false"]').waitFor();
  await page.getByRole('button', { name: 'Edit', exact: true }).click();
  await page.getByRole('toolbar', { name: 'Edit the map' }).waitFor();
  for (let i = 0; i < 3; i++) await page.locator('#layout').press('n');
  await saveScreenshot('playground', await page.screenshot());
}

/** @param {Page} page */
async function shootSheet(page) {
  const undercroft = await load();
  const dungeon = undercroft.compile(undercroft.preset('temple')).generate({ seed: 7 });
  const [{ data }] = (await loadExporter()).files(dungeon, 'sheet', { parts: ['master'], paper: 'a4' });
  await page.setContent(String(data));
  await saveScreenshot('sheet', await page.locator('section').first().screenshot());
}

const [browser, server] = await Promise.all([
  chromium.launch({ executablePath: locate('chromium') }),
  serve(join(root, 'build/site')),
]);
try {
  const settings = { viewport: { width: 1360, height: 820 }, reducedMotion: /** @type {const} */ ('reduce') };
  await shootEditor(await browser.newPage(settings), server.url);
  await shootSheet(await browser.newPage(settings));
} finally {
  server.close();
  await browser.close();
}
