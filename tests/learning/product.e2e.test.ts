// MCP, the client, capabilities and learning as their users meet them, with a real Chrome.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openInterface } from '../support/interface.ts';
import { SAYSO, serve, startProduct, until } from '../support/product.ts';
import { connectMcp } from './mcp-client.ts';

let product, page, origin;
const done = () => page.evaluate('done');
const load = () => page.goto(`${origin}/mail.html`);

beforeAll(async () => {
  ({ origin } = await serve(path.join(import.meta.dirname, 'pages')));
  product = await startProduct();
  page = await product.openBrowser();
});
afterAll(() => product?.close());

test('an MCP client observes, acts, stops and reads history, and only the user approves', async () => {
  const { client, call } = await connectMcp([SAYSO, 'mcp'], product.environment);
  const command = async (text) =>
    (await client.callTool({ name: 'do', arguments: { command: text } })).structuredContent;
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
    'observe',
    'do',
    'stop',
    'history',
  ]);

  await load();
  expect(await command('tick Dark theme')).toMatchObject({ status: 'verified' });
  await page.evaluate(() => (document.querySelector('#password').value = 'hunter2'));
  const screen = await call('observe');
  expect(screen).toMatch(/checkbox "Dark theme" \[checked/);
  expect(screen).not.toContain('hunter2');

  expect((await command('click Delete')).status).toBe('needs_approval');
  expect((await command('confirm')).status).toBe('refused');
  expect(await done()).toEqual(['dark=true']);
  expect((await product.say('confirm')).status).toBe('verified');
  expect(await done()).toEqual(['dark=true', 'Delete']);

  await command('click Send');
  expect(JSON.parse(await call('stop')).status).toBe('stopped');
  expect((await product.say('confirm')).status).toBe('refused');
  const { tasks } = JSON.parse(await call('history', { limit: 3 }));
  expect(tasks.map(({ heard }) => heard)).toEqual(['click Send', 'confirm', 'confirm']);
  await expect(call('do', { command: 7 })).rejects.toThrow('command');
  await client.close();
});

test('the package’s client does the same', async () => {
  await load();
  const script = `import { connect } from 'sayso/client';
    const sayso = connect();
    console.log((await sayso.observe()).title, (await sayso.do('click Send')).status);`.replace(
    'sayso/',
    `${JSON.parse(readFileSync('package.json', 'utf8')).name}/`,
  );
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', script], {
    env: product.environment,
  });
  expect(String(printed)).toBe('Mail needs_approval\n');
});

test('a capability works as soon as it is saved, and is found by meaning, beside a bad one', async () => {
  const file = path.join(product.home, 'capabilities.yaml');
  writeFileSync(
    file,
    `- id: away
  description: Tell people that I am on holiday
  phrases: [begin my holiday]
  steps:
    - say: tick Company news
- id: bad
  phrases: [oh dear]
`,
  );
  await load();
  expect((await product.say('begin my holiday')).status).toBe('verified');
  await load();
  expect((await product.say('commence my holidays')).message).toMatch(
    /^Did you mean “begin my holiday”/,
  );
  await product.say('confirm');
  expect(await done()).toEqual(['company=true']);
  for (const other of ['end my holiday', 'begin my homework']) {
    expect((await product.say(other)).status, other).toBe('refused');
  }
  const { problem } = await until(
    'the report',
    30,
    async () => (await product.status()).parts.capabilities,
  );
  expect(problem).toBe(`${file}:6: "description" is missing.`);
});

test('the Learned view shows where each item came from, to edit, export, undo and import', async () => {
  await load();
  await product.say('when I say lights out, tick Dark theme');
  const ui = await openInterface(product, 'learned');
  const item = ui.page.getByRole('listitem').filter({ hasText: '“lights out”' });
  const dialog = ui.page.getByRole('dialog');
  try {
    await item.getByText('You taught it').waitFor();
    await ui.check('learned');
    await item.getByRole('button', { name: 'Edit' }).click();
    await dialog.getByRole('textbox').last().fill('tick Product news');
    await ui.check('learned-edit');
    await dialog.getByRole('button', { name: 'Save' }).click();
    await dialog.waitFor({ state: 'detached' });
    await product.say('lights out');
    expect(await done()).toEqual(['product=true']);

    const saving = ui.page.waitForEvent('download');
    await ui.page.getByRole('button', { name: 'Export' }).click();
    const exported = await (await saving).path();
    await item.getByRole('button', { name: 'Undo' }).click();
    await dialog.getByRole('button', { name: 'Undo' }).click();
    await item.waitFor({ state: 'detached' });
    await ui.page.locator('input[type=file]').setInputFiles(exported);
    await item.getByText('Imported').waitFor();

    await ui.go('settings/capabilities');
    await ui.page.getByText('"description" is missing').last().waitFor();
    await ui.check('settings-capabilities');

    // What is wrong with the file may quote it, and Diagnostics are shown to others.
    await ui.go('diagnostics');
    await ui.page.getByText('capabilities.yaml has a mistake on line 6').waitFor();
    expect(await ui.page.content()).not.toContain('is missing');
  } finally {
    await ui.close();
  }
});

test('all of it replays, and what was learned outlives a restart', async () => {
  expect(await product.run('replay', '--all')).toMatchObject({ code: 0 });
  await product.run('quit');
  await product.start();
  expect((await product.run('learned')).stdout).toMatch(
    /“commence my holidays” means “begin my holiday”, from \w+/,
  );
});
