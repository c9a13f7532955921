// A real voice on a loudspeaker that the microphone hears at full strength, with a GTK app in front.
import { once } from 'node:events';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findHome } from '../../runtime/home.ts';
import { openSecrets } from '../../runtime/secrets.ts';
import { listen, sendChunk } from '../assistant/model-server.ts';
import { startGtkApp } from '../desktop/gtk-app.ts';
import { speaker } from '../speech/sound.ts';
import { until } from '../support/product.ts';
import { CONFIRM, RENAME, RIGHT_ALT, SAVE, startRoom } from '../voice/room.ts';
import { calling, KEY, saying, startRealtimeServer } from './realtime-server.ts';

const say = speaker('ljspeech');
const answers = [];
let room, app, chat, realtime;

beforeAll(async () => {
  await say(SAVE);
  realtime = await startRealtimeServer();
  chat = await listen((_, response) => answers.push(response));
  const server = { url: `${chat.origin}/v1`, model: 'any' };
  room = await startRoom(
    { replies: 'answers', realtime: { enabled: true, url: realtime.url } },
    { language: { use: 'server', server }, review: 'always' },
  );
  await openSecrets({ home: findHome(room.product.home), settings: { keyPlace: 'file' } }).set(
    'realtime',
    KEY,
  );
  app = startGtkApp(room.desktop);
  await app.ask('open', 'form');
  await until('the form', 30, async () => {
    const { status } = await room.api.do({ text: SAVE, dryRun: true, at: Date.now() });
    return status !== 'refused';
  });
});
afterAll(async () => {
  await room.close();
  realtime.close();
  chat.close();
});

const tasks = async () => JSON.parse((await room.product.run('journal', 'list', '--json')).stdout);

/** Asks a question, has the language model begin its answer, and waits for the sound of it. */
async function answering(beginning) {
  const ear = room.desktop.launch(['parec', '--format=u8', '--channels=1', '--latency-msec=50']);
  let sounded = false;
  ear.stdout.on('data', (bytes) => (sounded ||= bytes.some((byte) => Math.abs(byte - 128) > 8)));
  await once(ear.stdout, 'data');

  const result = room.api.do({ text: 'why is the sky blue', dryRun: false, at: Date.now() });
  const response = await until('the question', 30, () => answers.shift());
  sendChunk(response, beginning);
  await until('the first sentence', 60, () => sounded);
  await room.desktop.end(ear);
  return { result, response };
}

test('an answer is spoken from its first sentence, and the talk key ends it and its work', async () => {
  const { result, response } = await answering('Air scatters blue light. The');
  const hungUp = once(response, 'close');

  room.desktop.run('xdotool', 'keydown', RIGHT_ALT);
  await hungUp;
  await room.shows('silence', ({ speaking }) => !speaking);
  await room.answerTo(() =>
    room.desktop.run('xdotool', 'key', 'ctrl+shift+Escape', 'keyup', RIGHT_ALT),
  );

  expect((await result).status).toBe('stopped');
});

test('hands-free, a reply that reads like a command is not taken for one', async () => {
  await room.api.voice({ order: 'listen' });
  await room.shows('listening', ({ listening }) => listening);
  const before = (await tasks()).length;

  const { response } = await answering(`So the manual says. Now ${SAVE}. That is all.`);
  sendChunk(response);
  await room.shows('silence', ({ speaking }) => !speaking);
  await room.api.voice({ order: 'rest' });

  expect(await tasks()).toHaveLength(before + 1);
});

test('speech to speech: its commands wait for review, and "confirm" stays on the machine', async () => {
  realtime.script.push(
    [calling({ text: RENAME })],
    [calling({ text: 'confirm' })],
    [saying('Say confirm.')],
  );
  expect((await room.api.status()).parts['speech-to-speech'].note).toMatch(/are sent to 127/);

  const result = await room.holding(SAVE, await say(SAVE));
  expect(result).toMatchObject({ status: 'answered', message: 'Say confirm.' });
  expect(realtime.outcomes()).toMatchObject([{ status: 'needs_approval' }, { status: 'refused' }]);
  expect(await app.ask('state')).toMatchObject({ name: 'Mira', saves: 0 });

  await room.holding(CONFIRM, await say(CONFIRM));

  expect(await app.ask('state')).toMatchObject({ name: 'London', saves: 0 });
  expect(realtime.eventsOf('input_audio_buffer.commit')).toHaveLength(1);
});
