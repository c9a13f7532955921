import { afterEach, beforeEach, expect, test } from 'vitest';
import { openConversation } from '../../actors/speech/realtime/conversation.ts';
import { calling, KEY, saying, startRealtimeServer } from './realtime-server.ts';

const SECOND = new Int16Array(16_000);
let server;

beforeEach(async () => void (server = await startRealtimeServer()));
afterEach(() => server.close());

const open = (key = KEY) => openConversation({ url: server.url, key, model: 'any' }, 'marin');

function turnWith(changes = {}) {
  const [audio, commands] = [[], []];
  return {
    audio,
    commands,
    signal: new AbortController().signal,
    play: (each) => audio.push(each),
    async played() {},
    async command(text) {
      commands.push(text);
      return {
        task: 't',
        status: text === 'click Pay' ? 'needs_approval' : 'verified',
        message: 'm',
      };
    },
    ...changes,
  };
}

test('a turn is sent at 24 kHz with no server detection, and its answer is played', async () => {
  server.script.push([saying('Hello.', 0.5)]);
  const turn = turnWith();

  expect(await (await open()).answer(SECOND, turn)).toBe('Hello.');

  const [{ audio }] = server.eventsOf('input_audio_buffer.append');
  expect(Buffer.from(audio, 'base64').length / 48_000).toBeCloseTo(1);
  expect(server.eventsOf('session.update')[0].session.audio.input.turn_detection).toBeNull();
  expect(turn.audio).toMatchObject([{ rate: 24_000, samples: { length: 12_000 } }]);
});

test('every call is answered, and none is run after one that did not succeed', async () => {
  const calls = ['click Save', 'click Pay', 'click Send'].map((text) => calling({ text }));
  server.script.push(
    calls,
    [calling('{"text":')],
    [calling({}, 'shell')],
    [saying('Say confirm.')],
  );
  const turn = turnWith();

  await (await open()).answer(SECOND, turn);

  expect(turn.commands).toEqual(['click Save', 'click Pay']);
  expect(server.outcomes().map(({ status }) => status)).toEqual([
    'verified',
    'needs_approval',
    'stopped',
    'failed',
    'failed',
  ]);
});

test('an interruption cancels, truncates and runs nothing, and the conversation goes on', async () => {
  server.script.push(
    [saying('Long.', 2), calling({ text: 'click Save' }), 'endless'],
    [saying('Yes?')],
  );
  const conversation = await open();
  const user = new AbortController();
  const turn = turnWith({ signal: user.signal, play: () => user.abort() });

  await conversation.answer(SECOND, turn);

  expect(await conversation.answer(SECOND, turnWith())).toBe('Yes?');
  expect(turn.commands).toEqual([]);
  expect(server.eventsOf('conversation.item.truncate')[0].audio_end_ms).toBeLessThanOrEqual(2000);
});

test('a cancel that comes too late does no harm', async () => {
  server.script.push(
    ({ refuse, done }) => (refuse('response_cancel_not_active'), done('completed')),
  );

  expect(await (await open()).answer(SECOND, turnWith())).toBe('');
});

test.each([
  [
    'a rate limit',
    [
      ({ done }) =>
        done('failed', { type: 'failed', error: { type: 'tokens', code: 'rate_limit_exceeded' } }),
    ],
    /rate_limit_exceeded/,
  ],
  ['an error', [({ refuse }) => refuse('session_expired')], /session_expired/],
  ['a lost connection', [({ socket }) => socket.terminate()], /connection closed/],
  ['a reply that is not JSON', [({ socket }) => socket.send('<html>')], /could not parse/],
  ['a model that never stops', Array(8).fill([calling({ text: 'scroll down' })]), /8 rounds/],
])('%s is named', async (_, script, problem) => {
  server.script.push(...script);

  await expect((await open()).answer(SECOND, turnWith())).rejects.toThrow(problem);
});

test('a wrong key is refused', async () => {
  await expect(open('sk-wrong')).rejects.toThrow('401');
});
