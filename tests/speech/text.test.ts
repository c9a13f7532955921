import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { append, settle } from '../../actors/speech/joins.ts';
import { replacePhrases } from '../../actors/speech/replace-phrases.ts';

test.each([
  ['Ask Shivon, please.', { shivon: 'Siobhán' }, 'Ask Siobhán, please.'],
  ['Open post, gres now', { 'post gres': 'Postgres', post: 'mail' }, 'Open Postgres now'],
  ['The catalogue', { cat: 'dog' }, 'The catalogue'],
  ['left right', { left: 'right', right: 'left' }, 'right left'],
  ['Type my price.', { 'my price': '$& $1' }, 'Type $& $1.'],
  ['A constructor', {}, 'A constructor'],
])('replacements in %j', (text, replacements, written) => {
  expect(replacePhrases(text, replacements)).toBe(written);
});

test('text without a listed phrase is left exactly as it was', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), (text) => {
      expect(replacePhrases(text, { 'quux zork': 'x' })).toBe(text);
    }),
    { seed: 1 },
  );
});

test.each([
  [
    'We took the train.',
    'We took the train to the',
    'To the coast.',
    'We took the train to the coast.',
  ],
  [
    'We took the train',
    'We took the train. It was',
    'it was late.',
    'We took the train. It was late.',
  ],
  ['We wrote to.', 'So we wrote to Anna and', 'Anna and Ben.', 'We wrote to Anna and Ben.'],
  ['We took the train.', 'Something else', 'To the coast.', 'We took the train. To the coast.'],
])('the join after %j reads as it did across the cut', (head, across, tail, whole) => {
  expect(append(settle({ text: '' }, head, across), tail)).toBe(whole);
});
