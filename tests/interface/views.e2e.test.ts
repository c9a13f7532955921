// Every view, in Chromium, on a runtime that is working a page in another Chromium.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Interface, openInterface } from '../support/interface.ts';
import { type Product, serve, startProduct } from '../support/product.ts';

let product: Product;
let ui: Interface;
let order;

beforeAll(async () => {
  product = await startProduct();
  ui = await openInterface(product);
});
afterAll(async () => {
  await ui?.close();
  await product?.close();
});

const role = (kind, name?) => ui.page.getByRole(kind, { name, exact: typeof name === 'string' });
const press = (name) => role('button', name).click();
const inDialog = (name) => role('dialog').getByRole('button', { name, exact: true }).click();
const shows = (locator, text) => expect.poll(() => locator.innerText()).toMatch(text);
const holds = (read, value) => expect.poll(read).toEqual(value);
const [task, bar] = [() => role('article', 'Task'), () => ui.page.locator('.bar')];
const heard = () => role('listbox', 'History').locator('strong').allTextContents();
const written = () => JSON.parse(readFileSync(`${product.home}/settings.json`, 'utf8'));

describe('first run', () => {
  test('an empty timeline leads to the steps, which tick themselves', async () => {
    await role('heading', 'Nothing has been said yet').waitFor();
    await ui.check('timeline-empty');
    await role('link', 'Try a first command').click();
    const done = () => ui.page.locator('summary:has([data-done])').allInnerTexts();
    await holds(done, ['Fetch the models']);
    await ui.check('welcome');

    order = await product.openBrowser();
    await order.goto(`${new URL(ui.page.url()).origin}/?window=practice`);
    await order.getByLabel('City').first().waitFor();
    for (const line of [...(await order.locator('.row-detail').allInnerTexts()), '“save”']) {
      expect(await product.say(line.slice(1, -1))).toMatchObject({ status: 'verified' });
    }
    await shows(order.getByRole('dialog'), 'Express to Oslo, gift-wrapped.');
    await product.say('close');
    await holds(done, ['Fetch the models', 'Connect Chrome', 'Say your first command']);
    await ui.check('practice', order);
    await order.goto(`${(await serve(path.join(import.meta.dirname, 'pages'))).origin}/order.html`);
  });
});

describe('the voice bar', () => {
  test('numbers the choices, takes no focus, and does the one that is clicked', async () => {
    await ui.go('timeline');
    await role('searchbox').focus();
    await product.say('click Save');
    await shows(bar(), /Asked[^]*Billing address[^]*Shipping address/);
    await ui.check('bar-asked');
    await bar()
      .getByRole('button', { name: /Shipping/ })
      .click();

    await shows(order.getByRole('status'), 'Shipping address saved');
    expect(await ui.page.evaluate(() => document.activeElement.type)).toBe('search');
  });

  test('asks before an action under review, and lets clicks through to what is under it', async () => {
    await ui.go('settings');
    await role('combobox', 'Review').selectOption('Every action');
    await holds(() => written().review, 'always');
    await ui.go('timeline');
    await product.say('click Delete order');
    await shows(bar(), 'Needs approval');
    await ui.check('bar-approval');
    const { x, y } = await bar().locator('.bar-message').boundingBox();
    const isHit = ([...at]) => !!document.elementFromPoint(...at).closest('.bar');
    expect(await ui.page.evaluate(isHit, [x + 5, y + 5])).toBe(false);

    await press('Cancel');
    await shows(task(), 'Refused');
    expect(await order.getByRole('status').innerText()).not.toBe('Order deleted');
    await product.say('click Delete order');
    await press('Confirm');
    await shows(order.getByRole('status'), 'Order deleted');
    await ui.go('settings');
    await role('combobox', 'Review').selectOption('Risky actions');
    await holds(() => written().review, 'risky');
    await ui.go('timeline');
  });

  test.for([
    ['click Print label', 'Delivered'],
    ['tick Insurance', 'Failed'],
    ['click Refund', 'Refused'],
  ])('tells the result of “%s” by a word: %s', async ([words, label]) => {
    await product.say(words);
    // Its words stay in the page after it has faded.
    await bar().filter({ hasText: label }).waitFor({ state: 'attached' });
    await shows(task(), label);
    await ui.picture(`bar-${label.toLowerCase()}`);
  });
});

describe('the timeline', () => {
  test('a password is shown nowhere', async () => {
    await product.say('put hunter2 in the password');
    await shows(task(), 'its words were not kept');
    await holds(async () => (await heard())[0], '•••');
    expect(await ui.page.content()).not.toContain('hunter2');
  });

  test('markup in a command stays text', async () => {
    const markup = '<img src=x onerror=alert(1)><b>bold</b>';
    await product.say(`put "${markup}" in the shipping name`);
    await shows(task().getByRole('heading').first(), markup);
    expect(await role('main').locator('img, b').count()).toBe(0);
  });

  test('a new task appears with its steps, targets, evidence and times', async () => {
    await product.say('put Oslo in the shipping city, then tick gift wrap');
    await shows(task(), /Verified[^]*Order 1042[^]*Target\s+Put “Oslo”[^]*Evidence[^]*Gift wrap/i);
    await shows(task(), /to input[^]*Look[^]*Plan[^]*Find[^]*Act[^]*Verify/);
    await ui.picture('bar-verified');
    await bar().waitFor({ state: 'hidden' });
    await ui.check('timeline');
  });

  test('replay draws the screen with its candidates, and agrees with today’s code', async () => {
    await press('Replay');
    await shows(role('main'), 'Today’s code decides the same');
    await shows(role('list', 'Recorded candidates'), /City[^]*\d\.\d\d/);
    await role('img', /wireframe/)
      .locator('.candidate')
      .first()
      .waitFor();
    await ui.check('replay');
    await role('slider', 'Event').press('End');
    await shows(role('region', 'Decision'), 'task.ended');
    await role('link', 'Back to the task').click();
  });

  test('export gives a file that replays, without the user’s words', async () => {
    await press('Export');
    await ui.check('export');
    const [file] = await Promise.all([
      ui.page.waitForEvent('download'),
      inDialog('Export anonymised'),
    ]);
    expect(readFileSync(await file.path(), 'utf8')).not.toContain('Bergen');
    expect(await product.run('replay', await file.path())).toMatchObject({ code: 0 });
  });

  test('only the latest change can be undone', async () => {
    await role('listbox', 'History').press('ArrowDown');
    await shows(task(), 'shipping name');
    expect(await role('button', 'Undo').getAttribute('aria-disabled')).toBe('true');
    await role('listbox', 'History').press('Home');
    await press('Undo');
    await holds(() => order.isChecked('#wrap'), false);
  });

  test('search and the filter narrow it, and forgetting confirms and then erases', async () => {
    await role('combobox', 'Result').selectOption('Failed');
    await holds(heard, ['tick Insurance']);
    await role('combobox', 'Result').selectOption('All results');
    await role('searchbox').fill('RÉFUND');
    await holds(heard, ['click Refund']);
    await shows(task(), 'click Refund');

    await press('Forget');
    await ui.check('confirm');
    await ui.page.keyboard.press('Enter');
    await press('Forget');
    await inDialog('Forget');
    await role('heading', 'No task matches').waitFor();
    expect((await product.run('journal', 'list')).stdout).not.toContain('Refund');
    await role('searchbox').fill('');
  });
});

test('the palette offers history and the screen, and acts on the app in front', async () => {
  await ui.page.keyboard.press('Control+k');
  await shows(role('dialog', 'Palette'), /Recent[^]*On screen[^]*Acts on Order 1042/);
  await ui.check('palette');
  await ui.page.keyboard.type('express deliv');
  await role('option', 'turn on “Express delivery”').click();
  await holds(() => order.isChecked('#express'), true);

  await ui.page.keyboard.press('Control+k');
  await role('combobox', 'Command').and(ui.page.locator(':focus')).waitFor();
  await ui.page.keyboard.type('put Cork in the billing city\n');
  await holds(() => order.inputValue('#billCity'), 'Cork');
});

test('diagnostics give health, memory, plots and remedies, and nothing that was said', async () => {
  await ui.go('diagnostics');
  await press('Run checks');
  await shows(role('list', 'Parts'), /Speech\s+\d+ MB\s+Healthy/);
  await shows(role('main'), /Latency by stage[^]*Verify[^]*Outcomes/);
  await shows(role('list', 'Findings'), /no display[^]*Run Sayso inside your desktop session/);
  expect(await role('main').innerText()).not.toMatch(/Oslo|Cork|Order 1042/);
  await ui.check('diagnostics');
});

describe('settings', () => {
  test('a change is saved beside what was there, and applies at once', async () => {
    await ui.go('settings');
    await role('switch', 'Control this computer').click();
    await holds(written, { keyPlace: 'file', review: 'risky', control: false });
    expect(await product.say('tick gift wrap')).toMatchObject({ status: 'refused' });
    expect(await order.isChecked('#wrap')).toBe(false);
  });

  test('a wrong value is refused with its reason, and changes nothing', async () => {
    await role('link', 'Voice').click();
    await role('spinbutton', 'Pause that ends a command').fill('5');
    await ui.page.keyboard.press('Enter');
    await shows(ui.page.locator('.toast'), 'voice.pauseMs');
    expect(written().voice).toBeUndefined();
    await press('Dismiss');
  });

  test('a key is saved and never shown again, and removing it confirms', async () => {
    await role('link', 'Assistant').click();
    const row = role('group', 'Brave Search key');
    await row.locator('input').fill('not-a-real-key');
    await ui.page.keyboard.press('Enter');
    await shows(row, 'In a private file');
    expect(await ui.page.content()).not.toContain('not-a-real-key');
    await row.getByRole('button', { name: 'Remove' }).click();
    await inDialog('Remove');
    await row.locator('input').waitFor();
  });

  test('every tab is accessible', async () => {
    for (const tab of await role('navigation', 'Settings').getByRole('link').all()) {
      await tab.click();
      await role('main').locator('.row').first().waitFor();
      await ui.check(`settings-${(await tab.innerText()).toLowerCase()}`);
    }
  });

  test('shortening and erasing history both confirm', async () => {
    await role('link', 'Privacy').click();
    await role('combobox', 'Keep history for').selectOption('7 days');
    await inDialog('Shorten');
    await holds(() => written().retentionDays, 7);
    await press('Erase');
    await inDialog('Erase all');
    await ui.go('timeline');
    await role('heading', 'Nothing has been said yet').waitFor();
  });
});
