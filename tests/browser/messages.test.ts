import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_CONTROLS } from '#contract';
import type { Control } from '#vocabulary';
import { keyEvents } from '../../extension/background/key-events.ts';
import { trim } from '../../extension/background/trim.ts';
import { LONGEST_MESSAGE } from '../../extension/protocol.ts';
import { createUnframer, frame } from '../../runtime/surfaces/browser/framing.ts';

test('messages survive any cutting of the stream', async () => {
  const property = fc.property(
    fc.array(fc.json()),
    fc.integer({ min: 1, max: 40 }),
    (texts, size) => {
      const messages = texts.map((text) => JSON.parse(text));
      const bytes = Buffer.concat(messages.map((message) => frame(message)!));
      const unframe = createUnframer();
      const received = [];
      for (let at = 0; at < bytes.length; at += size)
        received.push(...unframe(bytes.subarray(at, at + size)));
      expect(JSON.stringify(received)).toBe(JSON.stringify(messages));
    },
  );
  await fc.assert(property, { seed: 1 });
});

test('a message that is too long is neither sent nor waited for', () => {
  expect(frame('x'.repeat(LONGEST_MESSAGE))).toBeUndefined();
  expect(() => createUnframer()(Buffer.from([255, 255, 255, 255]))).toThrow(/too long/);
});

test('a trimmed observation fits a message, and keeps parents and the focus', async () => {
  const property = fc.property(fc.integer({ min: 2, max: 3000 }), fc.nat(900), (count, length) => {
    const controls = Array.from({ length: count }, (_, at): Control => ({
      id: String(at),
      parent: at ? String(Math.floor((at - 1) / 5)) : undefined,
      role: at ? 'text' : 'page',
      name: 'é'.repeat(length),
      box: [0, at * 20, 800, 20],
      focused: at === count - 1,
    }));
    const kept = trim(controls);
    const ids = new Set(kept.map(({ id }) => id));
    expect(kept.length).toBeLessThanOrEqual(MOST_CONTROLS);
    expect(frame(kept)).toBeDefined();
    expect(kept.every(({ parent }) => !parent || ids.has(parent))).toBe(true);
    expect(kept.at(-1)).toBe(controls.at(-1));
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test('the primary modifier is Command on macOS, where a key names its editing command', () => {
  const chord = { key: 'z', modifiers: ['shift' as const, 'primary' as const] };
  expect(keyEvents(chord, true)[0]).toMatchObject({ modifiers: 12, text: '', commands: ['redo'] });
  expect(keyEvents(chord, false)[0]).toMatchObject({ modifiers: 10, text: '', commands: [] });
});
