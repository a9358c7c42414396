import { chromium } from 'playwright-core';
import { which } from '../../scripts/lib/shell.js';

export { serve } from '../../scripts/lib/serve.js';
export { root } from '../../scripts/lib/shell.js';

/** Starts a headless Chromium: the one that CHROMIUM names, else the one on PATH. */
export function launchChromium() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? which('chromium'),
    args: ['--disable-gpu', '--disable-quic'],
  });
}
