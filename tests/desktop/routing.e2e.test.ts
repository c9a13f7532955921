// Chrome and other apps on one desktop, through the command line.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startDesktop } from '../support/desktop.ts';
import { serve, startProduct, until } from '../support/product.ts';

const { origin } = await serve(path.join(import.meta.dirname, 'pages'));
let desktop, product, page;

beforeAll(async () => {
  desktop = await startDesktop();
  product = await startProduct({ env: desktop.env });
  page = await product.openBrowser({ headless: false });
  await page.goto(`${origin}/upload.html`);
  await until('Chrome', 30, () => title().includes('Upload'));
});
afterAll(async () => {
  await product.close();
  await desktop.close();
});

const title = () => desktop.run('xdotool', 'getactivewindow', 'getwindowname');
const done = async (utterance) =>
  expect(await product.say(utterance)).toMatchObject({
    status: expect.stringMatching(/verified|delivered/),
  });

test('both Surfaces are connected', async () => {
  expect((await product.status()).surfaces).toEqual(['browser', 'desktop']);
});

test('what the page has beats an app of that name', async () => {
  await done('open mousepad');
  await expect.poll(() => page.textContent('output')).toBe('mousepad');
});

test('one sentence leaves the page for an app, and another comes back', async () => {
  await done('open galculator, then click seven');
  expect(title()).toBe('galculator');
  await done('quit this app');
  await expect.poll(title).toContain('Upload');
  await done('click seven');
  await expect.poll(() => page.textContent('output')).toBe('7');
});

test('a file picker is worked on the desktop', async () => {
  const file = path.join(desktop.home, 'receipt.txt');
  writeFileSync(file, 'paid');
  await done('click attach');
  await expect.poll(title).toBe('Open File');
  // Without a portal, Chrome's picker describes no controls, and takes only keys.
  await done(`type "${file}"`);
  // Nor does it show when it has looked the name up, before which its Open button is deaf.
  await until('the picker to close', 30, async () => {
    await done('press alt O');
    return title() !== 'Open File';
  });
  await expect.poll(() => page.inputValue('input')).toContain('receipt.txt');
});

test('Chrome’s own toolbar is reached when the page has no such control', async () => {
  await expect.poll(title).toContain('Upload');
  const loaded = page.waitForEvent('load');
  await done('click reload');
  await loaded;
});
