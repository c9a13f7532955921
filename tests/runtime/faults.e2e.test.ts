import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startProduct, until } from '../support/product.ts';
import { clicksOn, openCounter, pidOf } from './counter.ts';
import { killCampaign } from './kill-campaign.ts';

let product;
let page;
beforeAll(async () => {
  product = await startProduct();
  page = await openCounter(product);
});
afterAll(() => product.close());

/** The page waits on a synchronous request, so the deed is done before the click is answered. */
async function duringNextClick(deed) {
  await page.route('**/deed', (route) => (deed(), route.fulfill()), { times: 1 });
  await page.evaluate(`addEventListener('click', () => {
    const request = new XMLHttpRequest();
    request.open('GET', '/deed', false);
    request.send();
  }, { once: true })`);
}

test('killing any process in mid-command doubles nothing and loses nothing', async () => {
  const { clicks, faults } = await killCampaign(product, page, 10, 1);
  expect(clicks).toBeGreaterThan(0);
  expect(Object.entries(faults).filter(([, count]) => count !== 0)).toEqual([]);
});

test('after a crash, status says what was interrupted and what the screen shows', async () => {
  await page.reload();
  const { pid } = await product.status();
  await duringNextClick(() => process.kill(pid, 'SIGKILL'));
  expect(await product.say('click Alpha then click Bravo')).toMatchObject({ status: 'unknown' });
  await product.start();
  const note = await until('a look', 30, async () => {
    const { parts } = await product.status();
    return parts.recovery.note.includes(' Now ') && parts.recovery.note;
  });
  expect(note).toContain('“click Alpha then click Bravo” was interrupted.');
  expect(await clicksOn(page)).toMatchObject([{ name: 'Alpha' }]);
  expect((await product.run('journal', 'show')).stdout).toMatch(
    /action\.unknown.*task\.ended +unknown/s,
  );
});

test.runIf(process.platform === 'linux')(
  'a disk with no room stops actions, and they resume when there is some',
  async () => {
    await page.reload();
    const { pid } = await product.status();
    const allow = (bytes) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);

    allow(0);
    expect(await product.say('click Alpha')).toMatchObject({
      status: 'failed',
      message: expect.stringMatching(/disk/),
    });
    expect(await product.status()).toMatchObject({
      state: 'needs_attention',
      parts: { journal: { problem: expect.stringMatching(/disk/) } },
    });
    allow('unlimited');
    expect(await product.say('click Bravo')).toMatchObject({ status: 'verified' });
    expect(await product.status()).toMatchObject({ state: 'ready' });
    expect(await clicksOn(page)).toMatchObject([{ name: 'Bravo' }]);
  },
);

test('Stop ends a command that waits on a frozen bus, which then sends nothing', async () => {
  await page.reload();
  const server = pidOf('nats-server');
  await duringNextClick(() => process.kill(server, 'SIGSTOP'));
  const answered = product.run('do', '--json', 'click Alpha then click Echo');
  await page.waitForFunction('clicks.length > 0');

  expect(await product.say('stop')).toMatchObject({ status: 'stopped' });
  expect(JSON.parse((await answered).stdout).status).not.toBe('verified');
  await until(
    'a new bus',
    30,
    async () => (await product.say('click Bravo')).status === 'verified',
  );
  const [first, ...later] = (await clicksOn(page)).map(({ name }) => name);
  expect([first, ...new Set(later)]).toEqual(['Alpha', 'Bravo']);
});

test.for([
  ['a typed Stop', (typing) => typing.stdin.end('stop\n')],
  ['Ctrl-C', (typing) => typing.kill('SIGINT')],
])('%s ends the running command and the lines that wait', async ([, interrupt]) => {
  await page.reload();
  // Each click takes a while, so the command cannot be over before it is interrupted.
  await page.evaluate(`addEventListener('click', () => {
    for (const end = Date.now() + 200; Date.now() < end; );
  })`);
  const typing = product.launch(['do', '-']);
  typing.stdin.write(`${Array(50).fill('click Alpha').join(' then ')}\nclick Bravo\n`);
  await page.waitForFunction('clicks.length > 0');
  interrupt(typing);
  await once(typing, 'exit');

  await product.say('click Echo');
  const names = (await clicksOn(page)).map(({ name }) => name);
  expect([...new Set(names)]).toEqual(['Alpha', 'Echo']);
  expect(names.length).toBeLessThan(50);
});
