import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { difference } from '#contract';
import { Passage } from '#vocabulary';
import { occurrences } from '../../actors/grounding/text/occurrences.ts';
import { punctuate } from '../../actors/grounding/text/punctuate.ts';
import { spliced } from '../../actors/grounding/text/rewrite.ts';
import { passageOf } from '../../actors/planner/grammar/passage.ts';
import { spelt } from '../../actors/planner/grammar/spelling.ts';

const RUNS = { seed: 11, numRuns: 300 };
const anyText = fc.string({ unit: 'grapheme', maxLength: 20 });
const KEYWORDS = 'the last two words line from to of every after capital double comma dot ( * \\ "';
const said = fc
  .array(fc.oneof(fc.constantFrom(...KEYWORDS.split(' ')), anyText), { maxLength: 6 })
  .map((words) => words.join(' '));

test('any words are read without a fault, and point only at what is there', () => {
  const property = fc.property(said, said, anyText, (words, where, text) => {
    Passage.parse(passageOf(words, where));
    expect(spelt(words)).not.toBe('');
    for (const [start, end] of occurrences(text + words, words, true))
      expect(start < end && end <= (text + words).length).toBe(true);
  });
  fc.assert(property, RUNS);
});

test('punctuating keeps every other word, in order', () => {
  const words = fc.constantFrom('cat', 'zoë', '東京', '3.5', 'comma', 'new line', 'open quote');
  const property = fc.property(fc.array(words), fc.boolean(), (all, spoken) => {
    const { text } = punctuate(all.join(' '), '\n\n', spoken);
    const kept = all.filter((word) => !/comma| /.test(word));
    expect(text.toLowerCase().match(/[^\s,"]+/g) ?? []).toEqual(kept);
  });
  fc.assert(property, RUNS);
});

test('a difference makes one text of the other, and splits no character', () => {
  const text = fc.string({ unit: fc.constantFrom('a', ' ', '😀', '😁') });
  const property = fc.property(text, text, (was, is) => {
    const splice = difference(was, is);
    expect(spliced(was, splice)).toBe(is);
    expect(splice.text.isWellFormed()).toBe(true);
  });
  fc.assert(property, RUNS);
});
