import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { edited, editsBetween } from '../../actors/speech/decoding/edits.ts';
import { soundAlikesIn } from '../../actors/speech/decoding/sound-alikes.ts';

test('the edits between two readings turn the one into the other', () => {
  const slot = fc.constantFrom(['tap', 'tab'], ['two stay', 'Tuesday'], ['won', 'one'], ['é', 'é']);
  fc.assert(
    fc.property(fc.uniqueArray(slot), (slots) => {
      const [heard, other] = [0, 1].map((side) => slots.map((pair) => pair[side]).join(', '));

      expect(edited(heard, editsBetween(heard, other))).toBe(other);
    }),
    { seed: 1 },
  );
});

test.each([
  ['Press tap twice', 'tab', 'Press tab twice'],
  ['Replace two stay now', 'tuesday', 'Replace tuesday now'],
  ['Delete the firms.', 'ferns', 'Delete the ferns.'],
])('“%s” may hold “%s”', (heard, word, meant) => {
  expect(soundAlikesIn(heard, [word]).map((edit) => edited(heard, [edit]))).toContain(meant);
});

test('a word that sounds like nothing there has no place', () => {
  expect(soundAlikesIn('Open the door', ['submit'])).toEqual([]);
});
