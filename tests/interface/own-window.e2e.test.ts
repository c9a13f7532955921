// The interface in the very Chrome that Sayso works.
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { addressOf, check } from '../support/interface.ts';
import { type Product, serve, startProduct } from '../support/product.ts';

let product: Product;
let order, page;
const line = { sockets: [], isCut: false };

beforeAll(async () => {
  product = await startProduct();
  order = await product.openBrowser();
  await order.goto(`${(await serve(path.join(import.meta.dirname, 'pages'))).origin}/order.html`);
  await product.say('put Tromsø in the shipping city');
  page = await order.context().newPage();
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.routeWebSocket(/./, (socket) => {
    if (line.isCut) return socket.close();
    line.sockets.push(socket);
    socket.connectToServer();
  });
});
afterAll(() => product.close());

const heard = () =>
  page.getByRole('listbox', { name: 'History' }).locator('strong').allTextContents();
const heading = (name) => page.getByRole('heading', { name, exact: true }).waitFor();
const done = async (words) =>
  expect(await product.say(words)).toMatchObject({
    status: expect.stringMatching(/^(verified|delivered)$/),
  });

test('a visitor without the secret sees nothing, and the secret leaves the address', async () => {
  const address = await addressOf(product);
  await page.goto(new URL(address).origin);
  await heading('This page is private');
  expect(await page.content()).not.toContain('Tromsø');
  await check(page, 'locked');

  await page.goto(address);
  await expect.poll(heard).toEqual(['put Tromsø in the shipping city']);
  expect(page.url()).not.toContain('key');
});

test('Undo and the palette give way to the tab that was in front', async () => {
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(() => order.inputValue('#shipCity')).toBe('');

  await expect.poll(async () => (await product.status()).state).toBe('ready');
  await page.bringToFront();
  await page.getByRole('button', { name: 'Palette' }).click();
  await page.getByText('Acts on Order 1042').waitFor();
  await page.getByRole('option', { name: 'turn on “Gift wrap”' }).click();
  await expect.poll(() => order.isChecked('#wrap')).toBe(true);
  await expect.poll(async () => (await product.status()).state).toBe('ready');
  await page.bringToFront();
});

test('Sayso operates its own interface by commands', async () => {
  await done('click Settings');
  await heading('Appearance');
  await done('set the theme to dark');
  await page.locator('html[data-theme=dark]').waitFor();
  await done('click Voice');
  await heading('Keys');
  await done('turn on start hands-free');
  await page.getByRole('switch', { name: 'Start hands-free', checked: true }).waitFor();
  await done('click Timeline');
  await heading('Timeline');
  await done('choose Verified for the result');
  await done('put shipping in search history');
  await expect.poll(heard).toContain('put Tromsø in the shipping city');
});

test('a task that is forgotten leaves no words in the tasks that saw it on the timeline', async () => {
  // The commands since were for this window, so the task on show is still the one before them.
  await heading('“put Tromsø in the shipping city”');
  await done('click the Forget button');
  await heading('Forget this task?');
  await done('click the Forget button');
  await expect.poll(heard).not.toContain('put Tromsø in the shipping city');

  const { stdout } = await product.run('journal', 'export', '--all', '--keep-private');
  expect(stdout).toContain('Timeline · Sayso');
  expect(stdout).not.toContain('put Tromsø in the shipping');
  expect(await product.run('replay', '--all')).toMatchObject({ code: 0 });
});

test('after a lost connection it says so, disables what cannot work, and catches up', async () => {
  await page.reload();
  await expect.poll(heard).toContain('click Timeline');
  line.isCut = true;
  await line.sockets.at(-1).close();
  await page.getByRole('alert').getByText('Reconnecting').waitFor();
  expect(await page.getByRole('button', { name: 'Stop' }).isDisabled()).toBe(true);
  await check(page, 'reconnecting');

  await product.run('journal', 'forget', '--all');
  for (const words of ['never mind this', 'stop']) await product.say(words);
  line.isCut = false;
  await expect.poll(heard).toEqual(['stop', 'never mind this']);
});
