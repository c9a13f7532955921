import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { services } from '#contract';
import { amountIn } from '../../actors/grounding/language/numbers.ts';
import { dateIn, formatDate } from '../../actors/grounding/values/date.ts';
import { timeIn } from '../../actors/grounding/values/time.ts';
import { plan, TOPICS } from '../../actors/planner/index.ts';
import { brief, decide, ground, row, screen } from '../support/screen.ts';

const seed = 11;
const FINISHES = ['amber', 'bamboo', 'cedar', 'granite', 'linen', 'marble', 'pewter', 'walnut'];
const THINGS = ['lamp', 'stool', 'shelf', 'mirror', 'bench', 'vase'];
const item = fc
  .tuple(fc.constantFrom(...FINISHES), fc.constantFrom(...THINGS))
  .map((words) => words.join(' '));
const tableOf = (names) =>
  screen({
    is: 'table Stock',
    has: names.map((name) => row(name, 'button Reorder', 'button Archive')),
  });

test('a record is acted on if it is there once, asked about if twice, and refused if absent', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(item, { minLength: 2, maxLength: 12 }),
      item,
      async (names, wanted) => {
        const count = names.filter((name) => name === wanted).length;
        const expected = ['refuse', `click Stock > ${wanted} > Archive`][count] ?? 'ask';
        expect(brief(await decide(`archive the ${wanted}`, tableOf(names)))).toBe(expected);
      },
    ),
    { seed, numRuns: 300 },
  ));

const EXAMPLES = TOPICS.flatMap(({ rules }) => rules.flatMap(({ examples }) => examples));
const control = fc.record(
  {
    is: fc
      .tuple(
        fc.constantFrom(
          'button',
          'link',
          'checkbox',
          'textbox',
          'combobox',
          'slider',
          'tab',
          'cell',
          'dialog',
          'text',
        ),
        fc.constantFrom(
          '',
          'Save',
          'City',
          'Volume',
          'Product news',
          'Extras',
          'Title',
          'Reviews',
          'Advanced',
        ),
      )
      .map((parts) => parts.join(' ')),
    disabled: fc.boolean(),
    focused: fc.boolean(),
    expanded: fc.boolean(),
    obstacle: fc.constantFrom('modal', 'closed', 'offscreen'),
    value: fc.string(),
  },
  { requiredKeys: ['is'] },
);

test('on any screen a step gets a well-formed decision, and never works what is out of reach', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(control, { maxLength: 8 }),
      fc.constantFrom(...EXAMPLES),
      async (controls, text) => {
        const observation = screen(...controls);
        const planned = plan({ text, spoken: false, observation, memory: {} }).at(-1);
        const events = planned.steps ? await ground(planned.steps[0], observation) : [planned];
        const { move } = services.ground.answer.parse(events).at(-1);
        const target = observation.controls.find(({ id }) => id === move?.action.target?.id);
        const isWorked = /^(click|fill|choose|set)$/.test(move?.action.kind);
        expect(isWorked && (target.disabled || /modal|closed/.test(target.obstacle))).toBeFalsy();
      },
    ),
    { seed, numRuns: 500 },
  ));

test('a date is read back from each way of writing it', () =>
  fc.assert(
    fc.property(
      fc.date({ min: new Date('1930-01-01'), max: new Date('2090-01-01'), noInvalidDate: true }),
      fc.constantFrom('yyyy-mm-dd', 'dd/mm/yyyy', 'mm/dd/yyyy', 'd mmmm yyyy', 'mmm d, yyyy'),
      (date, pattern) => {
        const iso = date.toISOString().slice(0, 10);
        const setting = { today: '2030-05-06', dayFirst: pattern.startsWith('d') };
        expect(dateIn(formatDate(iso, pattern), setting)).toBe(iso);
      },
    ),
    { seed, numRuns: 300 },
  ));

test('any words give a sound value or none', () =>
  fc.assert(
    fc.property(
      fc.array(
        fc.oneof(
          fc.constantFrom(
            'half',
            'past',
            'a',
            'and',
            'point',
            'oh',
            'twenty',
            'one',
            'hundred',
            'million',
            'may',
            'first',
            'pm',
            '99',
            '-',
          ),
          fc.string({ maxLength: 3 }),
        ),
        { maxLength: 6 },
      ),
      (words) => {
        const text = words.join(' ');
        expect(Number.isFinite(amountIn(text) ?? 0)).toBe(true);
        expect(timeIn(text) ?? '00:00').toMatch(/^([01]\d|2[0-3]):[0-5]\d$/);
        expect(dateIn(text, { today: '2030-05-06', dayFirst: false }) ?? '2030-01-01').toMatch(
          /^\d{4}-\d\d-\d\d$/,
        );
      },
    ),
    { seed, numRuns: 1500 },
  ));
