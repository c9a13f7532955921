// The floating windows and the microphone, on a desktop with a real app, key and sound.
import { readFileSync, writeFileSync } from 'node:fs';
import { filter, firstValueFrom } from 'rxjs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { attach } from '../../runtime/api/attach.ts';
import { findHome } from '../../runtime/home.ts';
import { startGtkApp } from '../desktop/gtk-app.ts';
import { speaker } from '../speech/sound.ts';
import { addressOf, type Interface, openInterface } from '../support/interface.ts';
import { until } from '../support/product.ts';
import { startRoom } from '../voice/room.ts';

const F13 = '191';
const WORDS = 'what can I say';
let room, app, speech;
let ui: Interface;

beforeAll(async () => {
  speech = await speaker('ljspeech')(WORDS);
  room = await startRoom();
  app = startGtkApp(room.desktop);
  await app.ask('open', 'form');
  ui = await openInterface(room.product, 'settings/voice');
  await until('the form', 30, async () => {
    const { status } = await room.api.do({ text: 'click Save', dryRun: true, at: Date.now() });
    return status === 'answered';
  });
}, 600_000);
afterAll(async () => {
  await ui?.close();
  await room?.close();
});

const keys = (...words) => room.desktop.run('xdotool', ...words);
const bar = () => ui.page.locator('.bar');
const told = (name) => ui.page.evaluate((key) => window.told[key], name);

/** Opens a page as the frame would, with a stand-in for its bridge that notes what it is told. */
async function framed(query) {
  await ui.page.addInitScript(() => {
    const note = (name) => (value) => void (window.told[name] = value);
    window.told = {};
    window.frame = {
      show: note('shown'),
      setHotspots: note('hotspots'),
      setPaletteKeys: note('keys'),
      onWake: note('wake'),
    };
  });
  await ui.page.goto((await addressOf(room.product)).replace('/#', `/?${query}#`));
}

test('the meter shows the microphone’s level, and nothing is heard', async () => {
  await ui.page.getByRole('button', { name: 'Test' }).click();
  await ui.page.getByRole('meter').evaluate((meter) => {
    const note = () => (window.peak = Math.max(window.peak ?? 0, meter.ariaValueNow));
    new MutationObserver(note).observe(meter, { attributes: true });
  });
  await until('a level', 30, async () => (await room.play(speech), ui.page.evaluate('peak > 30')));
  await ui.page.getByRole('button', { name: 'End test' }).click();
  expect(await room.state()).toMatchObject({ results: 0, partial: '', listening: false });
});

test('a new talk key works at once, and the bar shows the words as they come', async () => {
  await ui.page.getByRole('combobox', { name: 'Talk key' }).selectOption('F13');
  await ui.page.getByText('Hold F13 to talk').waitFor();
  await framed('window=bar');
  await expect.poll(() => told('shown')).toBe(false);

  keys('keydown', F13);
  await bar().getByText('Listening').waitFor();
  await room.saying(WORDS, speech);
  await bar().locator('.bar-live > :not(.muted)').waitFor();
  expect([await told('shown'), (await told('hotspots')).length]).toEqual([true, 1]);
  await ui.check('bar-listening');
  keys('keyup', F13);
  await expect.poll(async () => (await room.state()).results).toBe(1);
  await room.product.say('stop');
  await expect.poll(() => told('shown')).toBe(false);
  expect(await told('hotspots')).toEqual([]);
});

test('an orb that is held when its page goes leaves nothing listening, and does nothing', async () => {
  const { results } = await room.state();
  await framed('');
  await ui.page.locator('.orb:not([aria-disabled])').hover();
  await ui.page.mouse.down();
  await expect.poll(room.state).toMatchObject({ talkKey: 'held', listening: true });
  await ui.page.goto('about:blank');
  await ui.page.mouse.up();
  await expect.poll(room.state).toMatchObject({ talkKey: 'up', listening: false, results });
});

test('the palette wakes, names the app in front, suggests from it, and takes speech', async () => {
  const { results } = await room.state();
  await framed('window=palette');
  await expect.poll(() => told('keys')).toBe('Control+Shift+Space');
  await ui.page.evaluate(() => window.told.wake());
  await ui.page.getByRole('option', { name: 'click “Save”' }).waitFor();
  await expect.poll(() => told('shown')).toBe(true);
  await ui.check('palette-window');

  await ui.page.getByRole('button', { name: 'Talk' }).focus();
  await ui.page.keyboard.down('Space');
  await expect.poll(room.state).toMatchObject({ listening: true });
  await room.saying(WORDS, speech);
  await ui.page.keyboard.up('Space');
  await expect.poll(() => told('shown')).toBe(false);
  await expect.poll(room.state).toMatchObject({ results: results + 1, talkKey: 'up' });
  await room.product.say('stop');
});

test('a command from the palette brings back the window that Sayso’s own has covered', async () => {
  const front = () => keys('getactivewindow', 'getwindowname');
  const form = front();
  const window = 'Gtk.Window(title="Timeline · Sayso").present(); Gtk.main()';
  const gtk = 'import gi; gi.require_version("Gtk", "3.0"); from gi.repository import Gtk';
  room.desktop.launch(['/usr/bin/python3', '-c', `${gtk}; ${window}`]);
  await expect.poll(front).toContain('Sayso');
  await ui.page.evaluate(() => window.told.wake());
  await ui.page.getByText(`Acts on ${form}`).waitFor();
  await ui.page.keyboard.type('put Oslo in the name\n');
  await expect.poll(() => app.ask('state')).toMatchObject({ name: 'Oslo' });
});

test('the overlay draws numbers and the grid where they lie on its display', async () => {
  await framed('window=overlay&x=100&y=50');
  await room.product.say('show numbers');
  await ui.page.locator('.overlay .mark').nth(3).waitFor({ state: 'attached' });
  await room.product.say('show grid');
  const cells = ui.page.locator('[data-cell]');
  await expect.poll(() => cells.allTextContents()).toEqual([...'123456789']);
  const shifted = await cells.first().boundingBox();

  await framed('window=overlay&x=0&y=0');
  expect(await cells.first().boundingBox()).toEqual({
    ...shifted,
    x: shifted.x + 100,
    y: shifted.y + 50,
  });
  await ui.check('overlay');
  expect(await told('shown')).toBe(true);
  await room.product.say('stop');
  await expect.poll(() => told('shown')).toBe(false);
});

test('the menu bar follows the runtime as it is muted and as it goes', async () => {
  const sayso = attach(findHome(room.product.home));
  const seen = (test) => firstValueFrom(sayso.glance$.pipe(filter(test)));
  expect(await sayso.run()).toBe(false);
  await sayso.api.voice({ order: 'mute' });
  await seen(({ muted }) => muted);
  await sayso.api.quit();
  expect(await seen(({ pid }) => !pid)).toEqual({ state: 'reconnecting' });

  writeFileSync(`${room.product.home}/settings.json`, '{"review":"sometimes"}');
  await expect(sayso.run()).rejects.toThrow('has a mistake (review');
});

test('without Electron, starting says so and opens the interface in a browser', async () => {
  const { product, desktop } = room;
  writeFileSync(`${product.home}/settings.json`, '{}');
  const [browser, opened] = [`${desktop.home}/browser`, `${desktop.home}/opened`];
  writeFileSync(browser, `#!/bin/sh\necho "$1" > ${opened}\n`, { mode: 0o700 });
  // With no applications to choose from, xdg-open falls back on BROWSER.
  Object.assign(product.environment, {
    BROWSER: browser,
    XDG_DATA_DIRS: desktop.home,
    ELECTRON_OVERRIDE_DIST_PATH: desktop.home,
  });
  const { stdout } = product.launch(['start']);
  let said = '';
  stdout.on('data', (text) => (said += text));

  await ui.page.goto(await until('the address', 60, () => readFileSync(opened, 'utf8').trim()));
  await ui.page.getByRole('option', { name: /put Oslo in the name/ }).waitFor();
  await expect.poll(() => said).toMatch(/Electron is not installed.*opens in your browser/);
});
