// The library and research in the built product: by command line, by utterance and in their views.
import { once } from 'node:events';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Interface, openInterface } from '../support/interface.ts';
import { DOCUMENTS } from '../support/library.ts';
import { createProduct, type Product, until } from '../support/product.ts';
import { KEY, startWeb } from './web.ts';

const LEASE = 'The lease ends on 30 June 2029 unless both sides renew it in writing.';

let product: Product;
let ui: Interface;
let web;

beforeAll(async () => {
  web = await startWeb();
  product = createProduct({ settings: { research: { braveUrl: web.endpoint } } });
});
afterAll(async () => {
  await ui?.close();
  await product.close();
  web.close();
});

const json = async (...args) => JSON.parse((await product.run(...args, '--json')).stdout);
const button = (name) => ui.page.getByRole('button', { name, exact: true });
const shows = (text) => ui.page.getByText(text).first().waitFor();
const hold = () => new Promise((resolve) => web.answers.push(resolve));

test('documents go in while Sayso is stopped, and are asked once it runs', async () => {
  const added = await product.run(
    'library',
    'add',
    ...['handbook.pdf', 'locked.pdf'].map((name) => path.join(DOCUMENTS, name)),
  );
  expect(added.code).toBe(1);
  expect(added.stdout).toMatch(
    /failed: .*locked\.pdf: It is encrypted.*\n2 files: 1 added, 1 failed\./,
  );

  await product.start();
  expect(await product.say('ask my documents when the lease ends')).toMatchObject({
    status: 'answered',
    sources: [
      {
        title: 'handbook',
        location: `${DOCUMENTS}/handbook.pdf, page 2`,
        quote: expect.stringContaining(LEASE),
      },
    ],
  });
  expect(await product.say('ask my documents who won the World Cup')).toMatchObject({
    status: 'refused',
    message: 'Your documents have no answer to that.',
  });
});

test('research outlives a kill, and “stop” halts it without losing it', async () => {
  const setting = product.launch(['key', 'set', 'brave']);
  setting.stdin.end(`${KEY}\n`);
  await once(setting, 'exit');
  expect((await product.say('research when the lease ends')).message).toContain(
    'Search the web for “when the lease ends”',
  );
  let held = hold();
  await product.say('authorise the research');
  await held;
  const { pid } = await product.status();
  const exited = once(product.runtime(), 'exit');
  process.kill(pid, 'SIGKILL');
  await exited;

  await product.start();
  expect(await json('research', 'show')).toMatchObject({
    standing: 'paused',
    evidence: [{ quote: expect.stringContaining(LEASE) }],
  });
  held = hold();
  await product.say('resume the research');
  await held;
  await product.say('stop');
  expect(await json('research', 'list')).toMatchObject([{ standing: 'paused' }]);

  const resumed = await product.run('research', 'resume');
  expect([resumed.code, resumed.stdout]).toEqual([0, expect.stringContaining(`${LEASE} [1]`)]);
  await product.say('research my secret illness');
  expect(await json('research', 'list')).toHaveLength(2);
  await product.say('forget that');
  expect(await json('research', 'list')).toHaveLength(1);
  expect(await product.run('replay', '--all')).toMatchObject({ code: 0 });
});

test('the Tasks view offers only what the task can take, and links claims to quotations', async () => {
  ui = await openInterface(product, 'tasks');
  await ui.page.getByRole('textbox', { name: 'Question' }).fill('When is the boiler serviced?');
  await ui.check('tasks');
  await button('Plan it').click();
  await shows('send words from your question to Brave Search');
  const offered = () => ui.page.getByRole('main').getByRole('button').allTextContents();
  expect(await offered()).toEqual(['Authorise', 'Deny', 'Stop task']);
  await ui.check('task-plan');

  const held = hold();
  await button('Authorise').click();
  await held;
  await button('Pause').click();
  await button('Resume').click();
  await button('Quotation 1').click();
  await expect
    .poll(() => ui.page.locator(':focus').textContent())
    .toContain('serviced every October');
  await ui.check('task-report');
});

test('research is in the history, with the commands', async () => {
  expect((await product.run('journal', 'list', '--search', 'boiler')).stdout).toMatch(
    /verified +Research: When is the boiler serviced\?\n$/,
  );
  await ui.go('timeline');
  await ui.page.getByRole('option', { name: /Research: When is the boiler/ }).click();
  await ui.page.getByRole('article').getByRole('button', { name: 'Quotation 1' }).waitFor();
  await ui.check('timeline-research');
});

test('the Library view adds, answers and deletes', async () => {
  await ui.go('library');
  const choosing = ui.page.waitForEvent('filechooser');
  await button('Add files').click();
  await (
    await choosing
  ).setFiles([
    {
      name: 'door.txt',
      mimeType: 'text/plain',
      buffer: Buffer.from(`${'\n'.repeat(700_000)}The door code is <b>1111</b>.`),
    },
    { name: 'broken.docx', mimeType: 'text/plain', buffer: Buffer.from('no') },
  ]);
  await shows('2 files: 1 added, 1 failed.');
  await ui.page.getByRole('textbox', { name: 'Question' }).fill('What is the door code?');
  await button('Ask').click();
  await shows('The door code is <b>1111</b>.');
  await ui.check('library');

  await button('Delete door').click();
  expect(await json('library', 'list')).toHaveLength(2);
  await button('Delete').click();
  await until('one document', 30, async () => (await button('Delete door').count()) === 0);
  expect((await product.run('library', 'remove', DOCUMENTS)).stderr).toContain('--yes');
  expect(await json('library', 'remove', DOCUMENTS, '--yes')).toHaveLength(1);
  await shows('No documents yet');
});
