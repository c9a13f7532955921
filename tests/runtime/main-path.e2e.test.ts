import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { serve, startProduct } from '../support/product.ts';
import { openCounter } from './counter.ts';

/** No nats-server is installed, and the place to download it from has none either. */
async function withoutServer() {
  const { origin } = await serve(path.join(import.meta.dirname, 'pages'));
  const product = await startProduct({
    settings: { bus: { folders: [], releases: origin } },
    env: { PATH: '' },
  });
  product.environment.PATH = process.env.PATH;
  return product;
}

let product;
let page;
const json = async (...args) => JSON.parse((await product.run(...args, '--json')).stdout);

describe.for([
  ['in-process', withoutServer],
  ['nats', startProduct],
])('on the %s bus', ([bus, start]) => {
  beforeAll(async () => {
    product = await start();
    page = await openCounter(product);
  });
  afterAll(() => product.close());

  test('a command changes the page, is told by the journal, and replays', async () => {
    expect(await product.status()).toMatchObject({ state: 'ready', bus, surfaces: ['browser'] });

    const { stdout, code } = await product.run('do', 'check', 'Product', 'news');
    expect([code, stdout]).toEqual([0, expect.stringMatching(/^verified: /)]);
    expect(await page.getByLabel('Product news').isChecked()).toBe(true);

    const story = (await product.run('journal', 'show')).stdout;
    expect(story).toMatch(/check Product news.*action\.intended.*outcome\.confirmed.*task\.ended/s);
    expect(await json('replay', '--all', '--adapters')).toEqual({ replayed: 1 });
  });

  if (bus !== 'nats') return;

  test('an export hides private words and still replays', async () => {
    const { task } = await product.say('fill Nickname with Quixote 4711');
    const fixture = (await product.run('journal', 'export', task)).stdout;
    expect(fixture).toContain('action.intended');
    expect(fixture).not.toMatch(/quixote|\b4711\b/i);
    const file = path.join(product.home, 'report.json');
    writeFileSync(file, fixture);
    expect(await json('replay', file)).toEqual({ replayed: 1 });
  });

  test('history can be searched, and then forgotten by id or by voice', async () => {
    const { task } = await product.say('fill Nickname with Zoë');
    await product.say('fill Nickname with Rocinante');
    const found = (words) => json('journal', 'list', '--search', words, '--since', '1 hour ago');
    expect(await found('ZOE nickname')).toMatchObject([{ task, status: 'verified' }]);

    expect(await product.say('forget that')).toMatchObject({ status: 'answered' });
    expect(await json('journal', 'forget', task)).toEqual({ forgotten: 1 });
    expect([await found('zoe'), await found('rocinante')]).toEqual([[], []]);
  });

  test('a password reaches its field, and neither the journal nor the log', async () => {
    await product.say('fill Password with hunter2');
    expect(await page.getByLabel('Password').inputValue()).toBe('hunter2');
    await product.say('again');
    const history = (await product.run('journal', 'export', '--all', '--keep-private')).stdout;
    expect(history).toContain('secret.noticed');
    expect(history).not.toContain('hunter');
    expect((await product.run('replay', '--all')).code).toBe(0);

    const logs = path.join(product.home, 'logs');
    const logged = readdirSync(logs).map((name) => readFileSync(path.join(logs, name), 'utf8'));
    expect(logged.join()).toContain('condition changed');
    expect(logged.join()).not.toMatch(/hunter|nickname|quixote|news/i);
  });
});
