import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createEchoGuard } from '../../actors/speech/echo-guard.ts';

const frameAt = (level) => ({
  samples: new Float32Array(1),
  level,
  treble: level,
  voice: level > 0 ? 1 : 0,
  sounding: level > 0,
});
const times = (count, level) => Array(count).fill(level);

/** Plays stretches of `[speaking, levels]`, and tells what came of them. */
function through(stretches, afterReply) {
  const guard = createEchoGuard(afterReply);
  const frames = stretches.flatMap(([speaking, levels]) =>
    levels.flatMap((level) => guard.admit(frameAt(level), speaking)),
  );
  const heard = frames.some(({ sounding }) => sounding);
  return { heard, voiced: guard.takeVoice(), suspect: guard.end() };
}

test('however a reply rises and falls, nothing that is heard of it is trusted', () => {
  const levels = (maxLength) =>
    fc.array(fc.constantFrom(0, 0.01, 0.1, 1), { minLength: 1, maxLength, size: 'max' });
  fc.assert(
    fc.property(levels(120), levels(10), (reply, tail) => {
      const { heard, suspect } = through([
        [true, reply],
        [false, [...tail, ...times(30, 0)]],
      ]);

      expect(heard && !suspect).toBe(false);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.each([
  ['with no reply, a voice is heard', [[false, times(9, 1)]], { voiced: true, suspect: false }],
  ['a steady reply is not', [[true, times(99, 1)]], { heard: false, voiced: false }],
  [
    'a louder voice that goes on is the user’s',
    [
      [true, [...times(40, 0.1), ...times(4, 1)]],
      [false, times(20, 1)],
    ],
    { heard: true, voiced: true, suspect: false },
  ],
  [
    'a voice that began unheard may have lost its first word',
    [
      [true, times(40, 1)],
      [false, times(30, 1)],
    ],
    { suspect: true },
  ],
  [
    'so may one that a reply cut into',
    [
      [false, times(9, 1)],
      [true, times(9, 1)],
      [false, [...times(15, 0), ...times(9, 1)]],
    ],
    { suspect: true },
  ],
  [
    'a voice after the reply has died away is the user’s',
    [
      [true, times(40, 1)],
      [false, [...times(15, 0), ...times(9, 1)]],
    ],
    { heard: true, suspect: false },
  ],
])('%s', (_, stretches, expected) => {
  expect(through(stretches)).toMatchObject(expected);
});
