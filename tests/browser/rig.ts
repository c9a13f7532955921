// The Chrome Surface with a real Chromium and the built extension, and no runtime above it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium } from 'playwright-core';
import pino from 'pino';
import { findHome } from '../../runtime/home.ts';
import { startBrowserSurface } from '../../runtime/surfaces/browser.ts';
import { launchChrome } from '../../runtime/surfaces/browser/launch.ts';
import { freePort, OFFLINE_FLAGS, until } from '../support/product.ts';

export async function startRig() {
  const home = findHome(mkdtempSync(path.join(tmpdir(), 'sayso-')));
  const context = { home, log: pino({ enabled: false }) };
  const debugPort = await freePort();
  const surface = await startBrowserSurface(context);
  const chrome = await launchChrome(home, { headless: true, debugPort, flags: OFFLINE_FLAGS });
  const address = `http://127.0.0.1:${debugPort}`;
  const browser = await until('Chrome', 60, () => chromium.connectOverCDP(address));
  const page = await until('a page', 60, () => browser.contexts()[0].pages()[0]);
  await page.setViewportSize({ width: 1280, height: 800 });
  await until('the extension', 60, surface.connected);

  const rig = {
    context,
    surface,
    browser,
    page,
    async close() {
      await browser.close();
      await chrome.close();
      await rig.surface.close();
      rmSync(home.root, { recursive: true, force: true, maxRetries: 10 });
    },
  };
  return rig;
}

export type Rig = Awaited<ReturnType<typeof startRig>>;
