import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LONGEST_UTTERANCE, services } from '#contract';
import { LISTS, RULES, TOPICS } from '../../actors/planner/grammar/index.ts';
import { plan } from '../../actors/planner/index.ts';
import { matchWhole } from '../../actors/planner/parsing/match.ts';
import { parsePattern } from '../../actors/planner/parsing/pattern.ts';
import { textOf, tokenise } from '../../actors/planner/parsing/tokens.ts';
import { screen } from '../support/screen.ts';

const seed = 7;
const observation = screen('textbox Title', 'checkbox Parking', 'button Save');
const planned = (text, spoken = false) => plan({ text, spoken, observation, memory: {} });

test('no two topics define the same list', () => {
  const names = TOPICS.flatMap(({ lists = {} }) => Object.keys(lists));
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});

test.each(RULES.flatMap((rule) => rule.examples.map((example) => [example, rule])))(
  'the example “%s” fits its own rule',
  (example, { says }) => {
    const tokens = tokenise(example.replace(/ (twice|three times)$/, ''));
    expect(says.flatMap((source) => matchWhole(parsePattern(source, LISTS), tokens))).not.toEqual(
      [],
    );
  },
);

const GRAMMAR_WORDS = [
  ...new Set(
    [...RULES.flatMap(({ says }) => says), ...Object.values(LISTS)].join(' ').match(/[a-z]+/g),
  ),
];
const word = fc.oneof(
  fc.constantFrom(...GRAMMAR_WORDS),
  fc.constantFrom(
    'and',
    'then',
    ',',
    'no wait',
    'not',
    'twice',
    'please',
    '"',
    'Save',
    'Parking',
    'title',
  ),
  fc.string({ unit: 'grapheme', maxLength: 6 }),
);
const babble = fc.array(word, { maxLength: 14 }).map((words) => words.join(' '));

test('any words at all get a well-formed answer', () =>
  fc.assert(
    fc.property(babble, fc.boolean(), (text, spoken) => {
      expect(services.plan.answer.parse(planned(text, spoken))).not.toEqual([]);
    }),
    { seed, numRuns: 3000 },
  ));

test('a quotation reaches its field exactly, whatever it says', () =>
  fc.assert(
    fc.property(babble, (words) => {
      const value = `x${words.replace(/["“”]/g, '')}`;
      const [{ steps }] = planned(`set the title to "${value}"`);
      expect(steps).toHaveLength(1);
      expect(steps[0].readings).toContainEqual({
        kind: 'set',
        target: 'the title',
        value,
        quoted: true,
        verb: 'set',
      });
    }),
    { seed, numRuns: 500 },
  ));

test('capitals and a closing mark from a recogniser change no reading', () =>
  fc.assert(
    fc.property(
      fc.constantFrom(...RULES.flatMap(({ examples }) => examples)),
      fc.constantFrom('.', '?', '!'),
      (example, mark) => {
        const readings = (text) => JSON.stringify(planned(text, true)).toLowerCase();
        expect(readings(`${example[0].toUpperCase()}${example.slice(1)}${mark}`)).toBe(
          readings(example),
        );
      },
    ),
    { seed, numRuns: 300 },
  ));

test('tokens keep the text that they were made from', () =>
  fc.assert(
    fc.property(fc.stringMatching(/^[a-dé]{2,5}(,? [a-dé]{2,5}(-[a-d]{1,3})?){0,6}$/), (text) => {
      expect(textOf(tokenise(text))).toBe(text);
    }),
    { seed },
  ));

test('a pattern parses, or is refused by name', () =>
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom('(', ')', '[', ']', '|', 'a ', '{b} ', '<c> ')),
      (symbols) => {
        const source = symbols.join('');
        const stripped = (text) =>
          /\(\)|\[\]/.test(text) ? stripped(text.replace(/\(\)|\[\]/, '')) : text;
        const isSound = stripped(source.replace(/[^()[\]]/g, '')) === '';
        const parse = () => parsePattern(source, { c: 'd|e' });
        if (isSound) expect(parse()).toHaveLength(1);
        else expect(parse).toThrow('do not pair up');
      },
    ),
    { seed, numRuns: 1000 },
  ));

test('the longest dictation is one step, with nothing lost', () => {
  const text =
    'we met in the park, and then we went to the shop for bread. '.repeat(LONGEST_UTTERANCE / 61) +
    'end';
  const [{ steps }] = planned(`type ${text}`);
  expect(steps).toHaveLength(1);
  expect(steps[0].readings).toContainEqual(expect.objectContaining({ kind: 'type', text }));
});
