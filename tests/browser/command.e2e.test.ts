import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import pino from 'pino';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { findHome } from '../../runtime/home.ts';
import { startBrowserSurface } from '../../runtime/surfaces/browser.ts';
import { findChrome } from '../../runtime/surfaces/browser/installations.ts';
import { createProduct, OFFLINE_FLAGS, until } from '../support/product.ts';

const PAGE = path.join(import.meta.dirname, 'pages/contract.html');
const LOOK = { reach: 'named' as const, words: [], include: [] };

async function setUp(env = {}) {
  const product = createProduct({ env });
  const surface = await startBrowserSurface({
    home: findHome(product.home),
    log: pino({ enabled: false }),
  });
  onTestFinished(async () => {
    await surface.close();
    await product.close();
  });
  const seesPage = () =>
    until('the page', 40, async () =>
      (await surface.observe(LOOK)).controls.some(({ name }) => name === 'Save'),
    );
  return { product, surface, seesPage };
}

test('`sayso browser` opens its page alone, refuses to open twice, and closes on a signal', async () => {
  const { product, surface, seesPage } = await setUp();
  const { child } = product.keep(['browser', '--headless', PAGE, '--', ...OFFLINE_FLAGS]);
  await seesPage();
  await expect.poll(async () => (await surface.observe(LOOK)).tabs).toHaveLength(1);

  const second = await product.run('browser', '--headless', '--', ...OFFLINE_FLAGS);
  expect(second).toMatchObject({ code: 1, stderr: expect.stringMatching(/open already/) });

  child.kill('SIGTERM');
  expect(await once(child, 'exit')).toEqual([0, null]);
  await until('the extension to go', 10, () => !surface.connected());
});

test('a missing Chrome or a bad port gets one sentence', async () => {
  const { product } = await setUp({ SAYSO_CHROME: '/nowhere' });
  expect(await product.run('browser')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^.*Chrome was not found.*\n$/),
  });
  expect((await product.run('browser', '--debug-port', 'x')).stderr).toMatch(/not a port/);
});

test('`--connect` joins a Chrome that Sayso did not start, and its tabs that were already open', async () => {
  const user = mkdtempSync(path.join(tmpdir(), 'sayso-user-'));
  onTestFinished(() => rmSync(user, { recursive: true, force: true, maxRetries: 10 }));
  const data = path.join(
    user,
    process.platform === 'darwin' ? 'Library/Application Support/Chromium' : 'chromium',
  );
  mkdirSync(data, { recursive: true });
  writeFileSync(path.join(data, 'Local State'), '{}');
  const { product, seesPage } = await setUp({ HOME: user, XDG_CONFIG_HOME: user });
  const { extension } = findHome(product.home);
  expect((await product.run('browser', '--connect')).stdout).toContain(extension);

  const everyday = await chromium.launchPersistentContext(data, {
    executablePath: findChrome(),
    args: [...OFFLINE_FLAGS, '--enable-unsafe-extension-debugging'],
    ignoreDefaultArgs: ['--disable-extensions'],
  });
  onTestFinished(() => everyday.close());
  await everyday.pages()[0].goto(`file://${PAGE}`);
  // What "Load unpacked" does.
  const devtools = await everyday.browser()!.newBrowserCDPSession();
  await devtools.send('Extensions.loadUnpacked', { path: extension });
  await seesPage();
});
