import { expect, test } from 'vitest';
import { occurrences } from '../../actors/grounding/text/occurrences.ts';
import { fitText } from '../../actors/grounding/values/text.ts';
import { timeIn } from '../../actors/grounding/values/time.ts';
import { addressOf } from '../../actors/planner/grammar/address.ts';

test.each([
  ['Email subject', 'meet at 5.30 today', 'meet at 5.30 today'],
  ['Link text', 'Our trial period ends', 'Our trial period ends'],
  ['Title', 'lower prices in capitals', 'LOWER PRICES'],
])('in %s, “%s” is written “%s”', (label, said, written) => {
  expect(fitText(said, { role: 'textbox' }, label)).toBe(written);
});

test.each([
  ['twelve at night', '00:00'],
  ['two at night', '02:00'],
  ['eleven at night', '23:00'],
  ['quarter to twelve pm', '11:45'],
])('“%s” is %s', (words, time) => expect(timeIn(words)).toBe(time));

test.each([
  ['C++', 'We use C.'],
  ['-5', 'It is 5 degrees.'],
  ['€5', 'Pay $5 now.'],
  ['3.5', 'Take 3-5 pills.'],
])('“%s” is not written in “%s”', (words, text) => {
  expect(occurrences(text, words, true)).toEqual([]);
  expect(occurrences(`${text} ${words}`, words, true)).toHaveLength(1);
});

test('the name of a document is no web address', () => {
  expect(['budget.numbers', 'letter.rtf'].map(addressOf)).toEqual([undefined, undefined]);
});
