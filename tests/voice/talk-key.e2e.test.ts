// The real key and a virtual microphone, with the result read from a real GTK app.
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { startGtkApp } from '../desktop/gtk-app.ts';
import { join, silence, speaker } from '../speech/sound.ts';
import { until } from '../support/product.ts';
import { RENAME, RIGHT_ALT, SAVE, startRoom } from './room.ts';

const F13 = '191';
const say = speaker('ljspeech');
let room, app;

beforeAll(async () => {
  await say(SAVE);
  room = await startRoom({ microphone: 'Headset' });
  app = startGtkApp(room.desktop);
});
beforeEach(async () => {
  await app.ask('open', 'form');
  await until('the form', 30, async () => {
    const { status } = await room.api.do({ text: 'click Save', dryRun: true, at: Date.now() });
    return status === 'answered';
  });
});
afterAll(() => room.close());

const keys = (...args) => room.desktop.run('xdotool', ...args);
const tap = () => keys('key', '--delay', '0', RIGHT_ALT);
const appHolds = (state) => expect.poll(() => app.ask('state')).toMatchObject(state);
const shows = (state) => expect.poll(room.state).toMatchObject(state);

const answerTo = (deed) => room.answerTo(deed);
const holding = async (words, sink) => room.holding(words, await say(words), sink);
const aloud = (words) => answerTo(async () => room.play(await say(words)));

test('hold the key, speak, release: it is done in the app', async () => {
  await holding(RENAME);
  await holding(SAVE);

  await appHolds({ name: 'London', saves: 1 });
});

test('a tap latches, and the next ends the utterance', async () => {
  tap();
  await shows({ talkKey: 'latched', listening: true });
  await room.play(await say(SAVE));
  await shows({ partial: expect.stringMatching(/button/i) });
  await appHolds({ saves: 0 });

  await answerTo(tap);

  await appHolds({ saves: 1 });
});

test('with another key, or none, or the stop keys, or muted, speech does nothing', async () => {
  const speech = await say(SAVE);
  await room.play(speech);

  keys('keydown', RIGHT_ALT, 'key', F13);
  await room.play(speech);
  keys('keyup', RIGHT_ALT);

  tap();
  await room.play(speech);
  await room.api.voice({ order: 'mute' });
  const whileMuted = await answerTo(async () => {
    keys('keydown', RIGHT_ALT);
    await room.play(speech);
    keys('keyup', RIGHT_ALT);
  });
  expect(whileMuted.message).toMatch(/muted/);
  await expect
    .poll(() => room.desktop.run('pactl', 'list', 'short', 'source-outputs'))
    .not.toMatch(/protocol-native/);
  await room.product.run('voice', 'unmute');

  expect((await answerTo(() => keys('key', 'ctrl+shift+Escape'))).status).toBe('stopped');
  await holding(RENAME);
  await appHolds({ name: 'London', saves: 0 });
});

test('hands-free: it acts at each pause, but not on talk, nor while asleep', async () => {
  await room.product.run('voice', 'listen');
  await shows({ handsFree: 'awake', listening: true });

  await aloud(SAVE);
  expect(await aloud('I think we should save some money this year')).toMatchObject({
    task: '',
  });
  await aloud('go to sleep');
  await room.play(join([await say(SAVE), silence(1000)]));
  await aloud('wake up');
  await aloud(RENAME);
  await aloud('stop listening');

  await appHolds({ name: 'London', saves: 1 });
  await shows({ handsFree: 'off', listening: false });
});

test('the chosen microphone is used once it is plugged in, and the default when it goes', async () => {
  const pactl = (...args) => room.desktop.run('pactl', ...args);
  const headset = pactl(
    'load-module',
    'module-null-sink',
    'sink_name=headset',
    'norewinds=1',
    'sink_properties=device.description=Headset',
  );
  await expect.poll(room.microphone).toMatch(/Using Monitor of Headset/);
  await holding(SAVE, 'headset');

  pactl('unload-module', headset);
  await expect.poll(room.microphone).toMatch(/“Headset” is not connected/);
  await holding(RENAME);

  await appHolds({ name: 'London', saves: 1 });
});
