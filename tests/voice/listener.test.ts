import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createFeed } from '../../runtime/voice/feed.ts';
import { createListener } from '../../runtime/voice/listener.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** A listener whose captures only note what is done to them. */
function given(handsFree = 'off') {
  const feed = createFeed(handsFree);
  const captures = [];
  const microphone = { mode: undefined };
  const listener = createListener({
    feed,
    resting: 'standby',
    pauseMs: 600,
    onHold() {},
    setMicrophone: (mode) => (microphone.mode = mode),
    capture(pauseMs) {
      const { promise: over, resolve: finish } = Promise.withResolvers();
      const noted = { kind: pauseMs ? 'hands-free' : 'key', frames: 0, fate: undefined, finish };
      const meet = (fate) => void (noted.fate ??= fate);
      captures.push(noted);
      return {
        over,
        heardAt: () => 0,
        write: () => noted.frames++,
        release: (manner = 'key') => meet(`released by ${manner}`),
        end: () => meet('ended'),
        cancel: () => (meet('cancelled'), finish()),
      };
    },
  });
  return {
    ...listener,
    feed,
    captures,
    microphone,
    gestures: (all) => all.split(' ').forEach(listener.gesture),
    frame: () => listener.audio(new Int16Array(512).fill(3000)),
    fates: () => captures.map(({ kind, fate = 'open' }) => `${kind} ${fate}`),
  };
}

test.each([
  ['press release', ['key released by key']],
  ['press chord', ['key cancelled']],
  ['press stop', ['key cancelled']],
  ['press mute press release', ['key cancelled']],
  ['press tap', ['key open']],
  ['press tap press tap', ['key released by key']],
  ['press tap typing', ['key cancelled']],
  ['press tap press chord', ['key cancelled']],
  ['press release press', ['key released by key', 'key open']],
  ['press release typing', ['key released by key']],
])('%s', (gestures, fates) => {
  const listener = given();

  listener.gestures(gestures);

  expect(listener.fates()).toEqual(fates);
});

test('"listening" shows only once audio flows, and the microphone rests after the last word', async () => {
  const { gestures, frame, feed, microphone, captures } = given();

  gestures('press');
  expect([microphone.mode, feed.state().listening]).toEqual(['live', false]);
  frame();
  expect(feed.state()).toMatchObject({ listening: true, level: 0.65 });
  gestures('release');
  frame();
  captures[0].finish();
  await vi.advanceTimersByTimeAsync(0);

  expect(captures[0].frames).toBe(2);
  expect([microphone.mode, feed.state().listening]).toEqual(['standby', false]);
});

test('a forgotten latch lets go', async () => {
  const { gestures, fates } = given();

  gestures('press tap');
  await vi.advanceTimersByTimeAsync(5000);

  expect(fates()).toEqual(['key released by latch']);
});

test('muting shuts the microphone, hands-free too, and the key says why nothing happens', () => {
  const { mute, gestures, feed, microphone, fates } = given('awake');

  mute(true);
  gestures('press release');

  expect([microphone.mode, ...fates()]).toEqual(['shut', 'hands-free cancelled']);
  expect(feed.state().result.message).toMatch(/muted/);
});

test('words spoken with the key are not also heard hands-free', async () => {
  const { gestures, fates, captures } = given('awake');

  gestures('press release');
  captures[1].finish();
  await vi.advanceTimersByTimeAsync(0);

  expect(fates()).toEqual([
    'hands-free cancelled',
    expect.stringMatching(/^key/),
    'hands-free open',
  ]);
});

test('Alt+Tab does not cut a hands-free sentence', async () => {
  const { gestures, fates } = given('awake');

  gestures('press chord');
  await vi.advanceTimersByTimeAsync(1000);

  expect(fates()).toEqual(['hands-free open', 'key cancelled']);
});

test('when the audio breaks off, half an utterance is dropped and the user is told', () => {
  const { gestures, interrupted, feed, fates } = given();

  gestures('press');
  interrupted();
  gestures('release');

  expect(fates()).toEqual(['key cancelled']);
  expect(feed.state().result.status).toBe('failed');
});

test('hands-free listening starts again after its recording fails', async () => {
  const { captures } = given('awake');

  captures[0].finish();
  await vi.advanceTimersByTimeAsync(1000);

  expect(captures.map(({ kind }) => kind)).toEqual(['hands-free', 'hands-free']);
});
