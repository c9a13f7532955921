// npm run bench interface [FOLDER]: from the talk key to "Listening" on screen, and the timeline on
// 100,000 tasks. Filling that journal takes minutes, so with a FOLDER it is kept there.
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { apiOf } from '../../runtime/api/client.ts';
import { findHome } from '../../runtime/home.ts';
import { openInterface } from '../support/interface.ts';
import { percentile } from '../support/percentile.ts';
import { createProduct, until } from '../support/product.ts';
import { startRoom } from '../voice/room.ts';
import { countIn, fill } from './long-history.ts';
import { timed } from './measure.ts';

const PRESSES = 20;
const FRAMES = 240;
const RIGHT_ALT = 108;

const report = (name: string, times: number[]): void =>
  console.log(
    `${name}: ${[50, 95].map((rank) => `p${rank} ${percentile(times, rank).toFixed(0)} ms`).join(', ')}`,
  );

async function talkKey(): Promise<void> {
  const room = await startRoom();
  const { page, close } = await openInterface(room.product);
  const keyboard = room.desktop.launch(['xdotool', '-']);
  await page.locator('.dock .orb:not([aria-disabled])').waitFor();
  await page.evaluate(() => {
    const bar = document.querySelector('.bar');
    // The task after the next frame's callback runs once that frame has been drawn.
    const drawn = () =>
      requestAnimationFrame(() => setTimeout(() => (window.shownAt ??= Date.now())));
    new MutationObserver(() => !bar.hidden && bar.dataset.phase === 'listening' && drawn()).observe(
      bar,
      { attributes: true },
    );
  });

  const times = [];
  for (let press = 0; press < PRESSES; press++) {
    await page.evaluate(() => delete window.shownAt);
    const pressedAt = Date.now();
    keyboard.stdin.write(`keydown ${RIGHT_ALT}\n`);
    await sleep(400);
    times.push((await until('the bar', 10, () => page.evaluate('window.shownAt'))) - pressedAt);
    keyboard.stdin.write(`keyup ${RIGHT_ALT}\n`);
    await page.locator('.bar[data-phase=ended]').waitFor({ state: 'attached' });
    await sleep(200);
  }
  report('key-down to “Listening”', times);
  await close();
  await room.close();
}

/** The time of each frame while the list is scrolled by 40 pixels a frame. */
async function scrolling(list: HTMLElement, frames: number): Promise<number[]> {
  const times = [];
  for (let last = await new Promise(requestAnimationFrame); times.length < frames;) {
    list.scrollTop += 40;
    const now = await new Promise(requestAnimationFrame);
    times.push(now - last);
    last = now;
  }
  return times;
}

async function timeline(folder?: string): Promise<void> {
  const product = createProduct(folder ? { env: { SAYSO_HOME: folder } } : {});
  const home = findHome(folder ?? product.home);
  await fill(home);
  const api = apiOf(home);
  product.launch(['start', '--no-ui']);
  await until('the runtime', 60, async () => (await api.status()).state === 'ready');
  const { page, go, close } = await openInterface(product, 'settings');
  const list = page.getByRole('listbox');
  const once = async (name, work) => console.log(`${name}: ${(await timed(work)).toFixed(0)} ms`);
  const drawn = (selector) => page.waitForFunction((it) => !!document.querySelector(it), selector);
  const tasks = countIn(home, 'tasks');

  await page.getByRole('main').waitFor();
  await once(`first page of ${tasks} tasks`, () =>
    go('timeline').then(() => drawn('[aria-posinset="1"]')),
  );
  report('a frame, scrolling', await list.evaluate(scrolling, FRAMES));
  await once('jump to the oldest', () =>
    list.press('End').then(() => drawn(`[aria-posinset="${tasks}"]`)),
  );

  const answers = [];
  await once('first search, first matches', async () => {
    await page.getByRole('searchbox').fill('click');
    await drawn('main:has(progress) [role=option]');
  });
  await once('first search, the rest', async () => {
    for (; await page.locator('progress').count(); await sleep(50))
      answers.push(await timed(api.status));
  });
  report('the runtime’s answer meanwhile', answers);
  await once('a later search of it all', () =>
    page
      .getByRole('searchbox')
      .fill('zzzz')
      .then(() => drawn('.empty')),
  );
  await close();
  await product.close();
}

await talkKey();
await timeline(process.argv[2] && path.resolve(process.argv[2], 'million-events'));
