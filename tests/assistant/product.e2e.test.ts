import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fetchModel, isFetched } from '../../runtime/language/local-download.ts';
import { openInterface } from '../support/interface.ts';
import { serve, startProduct } from '../support/product.ts';
import { modelServer } from './model-server.ts';

const LOCAL = 'smollm2-135m';
const script = {};
let product, server, ui;

beforeAll(async () => {
  server = await modelServer(script);
  product = await startProduct({
    settings: { language: { ...server.settings.language, local: LOCAL } },
  });
});

afterAll(async () => {
  await ui?.close();
  await product?.close();
  server?.close();
});

test('a goal crosses screens in Chrome, stops at a login, and replays', async () => {
  const { origin } = await serve(path.join(import.meta.dirname, 'pages'));
  const page = await product.openBrowser();
  await page.goto(`${origin}/shop.html`);
  script.choose = (options) =>
    [/^finish/, /Reorder/, /Past orders/]
      .map((wanted) => options.findIndex((option) => wanted.test(option)))
      .find((at) => at >= 0);

  expect((await product.say('find the cheapest lamp and reorder it')).status).toBe(
    'needs_approval',
  );
  expect((await product.say('confirm')).status).toBe('verified');
  await page.evaluate(() => (location.hash = 'login'));
  await page.getByLabel('Password').waitFor();
  expect((await product.say('goal: sign in and reorder the rug')).message).toContain('a login');
  expect(await page.evaluate('done')).toEqual(['Reorder Paper lamp']);
  expect((await product.run('replay', '--all')).code).toBe(0);
  await page.goto('about:blank');
});

test('the Conversation view streams an answer, stops it, and clears only when confirmed', async () => {
  script.chat = async function* () {
    yield 'Jane Austen wrote it';
    await new Promise(() => {});
  };
  ui = await openInterface(product, 'conversation');
  const press = (name) => ui.page.getByRole('button', { name, exact: true }).click();
  const ask = (text) =>
    ui.page
      .getByLabel('Message')
      .fill(text)
      .then(() => press('Ask'));

  await ask('What is 15% of 80?');
  await ui.page.getByText('12.', { exact: true }).waitFor();
  await ask('Who wrote Emma?');
  await ui.page.getByText('Jane Austen wrote it').waitFor();
  await ui.check('conversation');
  await press('Stop answer');
  await ui.page.getByRole('log').getByText('Stopped', { exact: true }).waitFor();

  await press('Clear conversation');
  await press('Cancel');
  expect((await product.run('journal', 'list')).stdout).toContain('Emma');
  await press('Clear conversation');
  await press('Clear');
  await ui.page.getByRole('heading', { name: 'Ask a question' }).waitFor();
  expect((await product.run('journal', 'list')).stdout).not.toContain('Emma');
});

test('after consent, the real local model answers, in a process of its own', async () => {
  if (!isFetched(LOCAL)) await fetchModel(LOCAL, () => {});
  expect((await product.say('download the language model')).status).toBe('answered');
  expect((await product.status()).parts.language).toBeUndefined();
  server.received.length = 0;
  const { stdout } = await product.run(
    'do',
    '--json',
    'question: what is the capital of France? One word.',
  );
  expect(JSON.parse(stdout)).toMatchObject({
    status: 'answered',
    message: expect.stringMatching(/\p{L}/u),
  });
  expect((await product.status()).parts.language).toEqual({ state: 'ok' });
  expect(server.received).toEqual([]);
}, 600_000);
