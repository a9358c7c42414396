import { chromium } from 'playwright-core';
import { locate } from '../../scripts/lib/setup.js';

export { serve } from '../../scripts/lib/serve.js';
export { root } from '../../scripts/lib/shell.js';

/** Starts a headless Chromium: the one that CHROMIUM names, else the one on PATH. */
export function launchChromium() {
  return chromium.launch({
    executablePath: locate('chromium'),
    args: ['--disable-gpu', '--disable-quic'],
  });
}

/** Starts a headless Firefox: the one that FIREFOX names, else firefox-esr. Playwright can drive only its own build. */
export async function launchFirefox() {
  const { launch } = await import('puppeteer-core');
  return launch({ browser: 'firefox', executablePath: locate('firefox-esr'), timeout: 120_000 });
}
