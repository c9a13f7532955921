// The real key and a virtual microphone, with the result read from a real GTK app.
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { wordsOf } from '#contract';
import { startGtkApp } from '../desktop/gtk-app.ts';
import { join, silence, speaker } from '../speech/sound.ts';
import { until } from '../support/product.ts';
import { startRoom } from './room.ts';

const [RIGHT_ALT, F13] = ['108', '191'];
const PATIENCE = { timeout: 20_000 };
const say = speaker('ljspeech');
let room, app;

beforeAll(async () => {
  await say('click Save');
  room = await startRoom({ microphone: 'Headset' });
  app = startGtkApp(room.desktop);
}, 600_000);
beforeEach(async () => {
  await app.ask('open', 'form');
  await until('the form', 20, async () => {
    const { status } = await room.api.do({ text: 'click Save', dryRun: true, at: Date.now() });
    return status === 'answered';
  });
});
afterAll(() => room.close());

const keys = (...args) => room.desktop.run('xdotool', ...args);
const appHolds = (state) => expect.poll(() => app.ask('state'), PATIENCE).toMatchObject(state);
const shows = (state) => expect.poll(room.state, PATIENCE).toMatchObject(state);

/** Does something, and gives the answer that follows. */
async function answerTo(deed) {
  const { results } = await room.state();
  await deed();
  await until('an answer', 20, async () => (await room.state()).results > results);
  return (await room.state()).result;
}

/**
 * Live sound never falls on the same frames twice, so a phrase is now and then misheard. If that
 * led to no action it is said again, as a person would. `npm run bench spoken` measures how often.
 */
async function repeating(words, utter) {
  for (let tries = 1; ; tries++) {
    const result = await utter();
    const isMisheard = wordsOf(result.heard).join() !== wordsOf(words).join();
    if (!isMisheard || !/refused|needs_approval/.test(result.status) || tries === 5) return result;
  }
}

const holding = (words, sink) => repeating(words, () => holdingOnce(words, sink));

async function holdingOnce(words, sink) {
  const speech = await say(words);
  return answerTo(async () => {
    keys('keydown', RIGHT_ALT);
    await room.play(speech, sink);
    keys('keyup', RIGHT_ALT);
  });
}

const aloudOnce = (words) => answerTo(async () => room.play(await say(words)));
const aloud = (words) => repeating(words, () => aloudOnce(words));

test('hold the key, speak at once, release: it is done in the app', async () => {
  await holding('put Oslo in the name, then click Save');

  await appHolds({ name: 'Oslo', saves: 1 });
});

test('a tap latches, and the next ends the utterance', async () => {
  keys('key', RIGHT_ALT);
  await shows({ talkKey: 'latched', listening: true });
  await room.play(await say('click Save'));
  await appHolds({ saves: 0 });

  await answerTo(() => keys('key', RIGHT_ALT));

  await appHolds({ saves: 1 });
});

test('with another key, or none, or the stop keys, or muted, speech does nothing', async () => {
  const speech = await say('click Save');
  await room.play(speech);

  keys('keydown', RIGHT_ALT, 'key', F13);
  await room.play(speech);
  keys('keyup', RIGHT_ALT);

  keys('key', RIGHT_ALT);
  await room.play(speech);
  await room.product.run('voice', 'mute');
  expect((await holdingOnce('click Save')).message).toMatch(/muted/);
  await expect
    .poll(() => room.desktop.run('pactl', 'list', 'short', 'source-outputs'), PATIENCE)
    .not.toMatch(/protocol-native/);
  await room.product.run('voice', 'unmute');

  expect((await answerTo(() => keys('key', 'ctrl+shift+Escape'))).status).toBe('stopped');
  await holding('put Oslo in the name');
  await appHolds({ name: 'Oslo', saves: 0 });
});

test('hands-free: it acts at each pause, but not on talk, nor while asleep', async () => {
  await holding('start listening');
  await shows({ handsFree: 'awake', listening: true });

  await aloud('click Save');
  expect(await aloudOnce('I think we should save some money this year')).toMatchObject({
    task: '',
  });
  await aloud('go to sleep');
  await room.play(join([await say('click Save'), silence(1000)]));
  await aloud('wake up');
  await aloud('put Oslo in the name');
  await aloud('stop listening');

  await appHolds({ name: 'Oslo', saves: 1 });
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
  await expect.poll(room.microphone, PATIENCE).toMatch(/Using Monitor of Headset/);
  await holding('click Save', 'headset');

  pactl('unload-module', headset);
  await expect.poll(room.microphone, PATIENCE).toMatch(/“Headset” is not connected/);
  await holding('put Oslo in the name');

  await appHolds({ name: 'Oslo', saves: 1 });
});
