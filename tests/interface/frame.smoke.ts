// node tests/interface/frame.smoke.ts PROGRAM: launches the packaged app, and looks into its windows.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from 'playwright-core';
import { createProduct, freePort, until } from '../support/product.ts';
import { within } from '../support/until.ts';

const program = process.argv[2];
assert.ok(program, 'Give the path of the packaged app’s program.');
const product = createProduct({ env: { DISPLAY: process.env.DISPLAY } });
const port = await freePort();
const launch = (...flags) => spawn(program, flags, { env: product.environment, stdio: 'inherit' });
const app = launch(`--remote-debugging-port=${port}`);
const quit = once(app, 'exit');

try {
  await until('the runtime', 600, async () => (await product.status()).bus === 'nats');
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  const windowAt = (part) =>
    until(part, 60, () =>
      browser
        .contexts()
        .flatMap((context) => context.pages())
        .find((page) => page.url().includes(part)),
    );

  const main = await windowAt('#/welcome');
  await main.getByText('Fetch the models').waitFor();
  assert.deepEqual(await main.evaluate(() => [typeof require, typeof process, typeof frame.show]), [
    'undefined',
    'undefined',
    'function',
  ]);

  await windowAt('window=palette');
  if (process.platform === 'darwin') await windowAt('window=overlay');
  const bar = await windowAt('window=bar');
  await product.run('stop');
  await bar.getByText('Stopped', { exact: true }).waitFor({ state: 'attached' });

  await main.evaluate(() => void (location.href = '/?window=practice'));
  const [second] = await within(60, once(launch(), 'exit'));
  assert.equal(second, 0, 'a second instance gives way');
  assert.match(main.url(), /#\/welcome$/, 'the window cannot be navigated');

  await product.run('quit');
  await within(60, quit);
  console.log('The app launched, showed its windows, and quit with its runtime.');
} finally {
  app.kill();
  await product.close();
}
