import { expect, test } from 'vitest';
import { plan } from '../../actors/planner/index.ts';
import { brief, decide, screen } from '../support/screen.ts';

const form = screen(
  { is: 'spinbutton Seats', editable: true, value: '8', range: { now: 8, min: 1, max: 50 } },
  { is: 'combobox Language', options: ['English', 'Swedish'], chosen: ['English'] },
  'textbox Reason',
  'textbox Policy number',
  { is: 'group Transport', has: ['radio Road', 'radio Rail'] },
  { is: 'checkbox Yoga', checked: true },
  'checkbox Fragile',
);

test.each(
  Object.entries({
    'we need twelve seats': 'fill Seats = 12',
    'I want it in Swedish': 'choose Language = Swedish',
    'ship it by rail': 'confirm: click Transport > Rail',
    'it’s fragile': 'confirm: click Fragile',
    'drop yoga': 'confirm: click Yoga',
    'the reason is moving house': 'confirm: fill Reason = moving house',
    'put 555 0143 in the phone number': 'refuse',
    'she went by rail': 'refuse',
    'the seats were awful': 'refuse',
    'delete the rail': 'refuse',
    'is it fragile?': 'refuse',
  }),
)('%s', async (text, expected) => {
  const decision = await decide(text, form);
  const isGuess = decision.move?.risk === 'guessed';
  expect(`${isGuess ? 'confirm: ' : ''}${brief(decision)}`).toBe(expected);
});

test.each(['twelve seats and reason Moving', 'transport rail, policy 5501'])(
  '“%s” is two steps',
  (text) => {
    const planned = plan({ text, spoken: false, observation: form, memory: {} }).at(-1);
    expect(planned.steps).toHaveLength(2);
  },
);
