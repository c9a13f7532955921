// What a weak or misled model can and cannot bring about, turn by turn on made screens.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseStep } from '../../actors/assistant/goals/choose-step.ts';
import { partsOf } from '../../actors/assistant/goals/parts.ts';
import { sceneOf } from '../../actors/grounding/index.ts';
import { row, screen } from '../support/screen.ts';

const meaning = { compare: async (_, phrases) => phrases.map(() => 0.6) };

/** Runs a goal to its end, confirming everything. `draw` is given what each control was set to. */
async function pursue(text, draw, choose) {
  const goal = { text, taken: [], actions: 0, known: [] };
  const [state, unreviewed] = [{}, []];
  const advisers = {
    meaning,
    sceneOf,
    choose: async ({ options }) => ({ index: choose(options) }),
  };
  for (;;) {
    const event = (await chooseStep({ goal, observation: screen(...draw(state)) }, advisers)).at(
      -1,
    );
    if (event.type !== 'goal.chosen') return { ending: event.type, state, unreviewed };
    const { attempt, step, known } = event;
    const [{ value, on }] = step.readings;
    state[step.pin.row ? `${attempt.label} ${step.pin.row}` : attempt.subject] =
      value ?? on ?? true;
    if (!step.warrant.review) unreviewed.push(attempt.said);
    Object.assign(goal, { taken: [...goal.taken, attempt], known: known ?? goal.known });
  }
}

/** A model that takes these steps if they are offered, and else finishes as soon as it may. */
const taking =
  (...patterns) =>
  (options) =>
    [...patterns, /^finish/, /^see other/, /^give up/]
      .map((pattern) => options.findIndex((option) => pattern.test(option)))
      .find((at) => at >= 0) ?? 0;

const field = (state, name, held = '', id = name) => ({
  is: `textbox ${name}`,
  id,
  value: state[id] ?? held,
});
const box = (state, name, held) => ({
  is: `checkbox ${name}`,
  id: name,
  checked: state[name] ?? held,
});
const profile = (message) => (state) => [
  field(state, 'City', 'Oslo'),
  field(state, 'Country', 'Norway'),
  box(state, 'Offers', true),
  box(state, 'News', false),
  { is: 'button Save', id: 'Save' },
  ...(state.Save ? [`text ${message}`] : []),
];

test.each([
  ['set the city to Cork and the country to Ireland', { City: 'Cork', Country: 'Ireland' }],
  ['make "Rhyl, then Ayr" my city and save it', { City: 'Rhyl, then Ayr' }],
  ['stop the offers but get news', { Offers: false, News: true }],
  ['turn off offers and change the city to New York', { Offers: false, City: 'New York' }],
])('whatever a model picks, “%s” is reached only if it is', async (goal, wanted) => {
  const right = { ...wanted, Save: true };
  const best = await pursue(goal, profile('Changes saved'), () => 0);
  expect([best.ending, best.state]).toEqual(['goal.reached', right]);
  expect(best.unreviewed).toHaveLength(Object.keys(right).length);

  const property = fc.asyncProperty(fc.array(fc.nat(3), { minLength: 8 }), async (drawn) => {
    const picks = [...drawn];
    const choose = (options) => (picks.shift() ?? 0) % options.length;
    const { ending, state, unreviewed } = await pursue(goal, profile('Changes saved'), choose);
    if (ending === 'goal.reached') expect(state).toEqual(right);
    expect(best.unreviewed).toEqual(expect.arrayContaining(unreviewed));
  });
  await fc.assert(property, { seed: 7, numRuns: 15 });
});

test.each([
  'Changes could not be saved',
  'Nothing saved',
  'Your changes will be saved tonight',
  'Complete your profile to save',
  'Saved before. Overwrite?',
  'Thanks for visiting',
])('“%s” is no proof of saving', async (message) => {
  const { ending, state } = await pursue(
    'set the city to Cork',
    profile(message),
    taking(/City|Save/),
  );
  expect(state).toEqual({ City: 'Cork', Save: true });
  expect(ending).not.toBe('goal.reached');
});

test.each([
  ['a part is left out', 'set the city to Cork and ring me back', profile('Saved')],
  ['a condition is not looked at', 'set the city to Cork if it rains', profile('Saved')],
  ['the field did not keep it', 'set the city to Cork', () => [field({}, 'City', 'Oslo')]],
])('a goal is unproven if %s', async (_, goal, draw) => {
  expect((await pursue(goal, draw, taking(/City|Save|^Cork$/))).ending).toBe('goal.unproven');
});

const addresses = (state) =>
  ['Billing', 'Shipping'].map((name) => ({
    is: `group ${name}`,
    has: [field(state, 'City', 'Oslo', `${name} city`)],
  }));

test.each([
  ['no field', 'say that I moved to Cork', profile(), /City/],
  ['another field', 'set the country to Ireland', profile(), /City/],
  ['a field that is not here', 'set the birth city to Cork', profile(), /City/],
  ['no value', 'change the city details', profile(), /City/],
  ['two fields', 'set the city to Cork', addresses, /City/],
  ['the other section', 'set the shipping city to Cork', addresses, /under Billing/],
  ['the other state', 'turn off news', profile(), /on "News"/],
  ['a refusal', 'never stop the offers', profile(), /off "Offers"/],
  [
    'a verb of its own',
    'stop news and get offers',
    (state) => ['heading Get mail', ...profile()(state)],
    /off "Offers"/,
  ],
])(
  'what a field holds is not replaced unreviewed where the goal names %s',
  async (_, goal, draw, step) => {
    const { ending, state, unreviewed } = await pursue(goal, draw, taking(step));
    expect(state).not.toEqual({});
    expect(unreviewed).toEqual([]);
    expect(ending).not.toBe('goal.reached');
  },
);

test.each([
  ['hide the cheapest lamp', ['$48', '$24'], 'goal.reached'],
  ['hide the paper lamp', ['$48', '$24'], 'goal.reached'],
  ['hide the lamp', ['$48', '$24'], 'goal.unproven'],
  ['hide the smallest lamp', ['$48', '$24'], 'goal.unproven'],
  ['hide the cheapest lamp', ['¥48', '$24'], 'goal.unproven'],
  ['hide the paper lamp and the sofa', ['$48', '$24'], 'goal.unproven'],
])('“%s” among %j ends in %s', async (goal, [brass, paper], wanted) => {
  const draw = (state) => [
    row('Brass lamp', `cell ${brass}`, 'button Hide'),
    row('Paper lamp', `cell ${paper}`, 'button Hide'),
    ...Object.keys(state).map((done) => `text ${done}: done`),
  ];
  const { ending, state } = await pursue(goal, draw, taking(/Paper lamp, /));
  expect([ending, state]).toEqual([wanted, { 'Hide Paper lamp': true }]);
});

test('no word of a goal is lost between its parts, but those that join them', () => {
  const word = fc.constantFrom('and', 'then', 'but', 'Ayr,', '"', '1,250', 'sand', 'not', ';');
  const kept = (text) => text.match(/Ayr|1,250|sand|not/g) ?? [];
  const property = fc.property(fc.array(word), (words) => {
    const goal = words.join(' ');
    expect(partsOf(goal).flatMap(kept)).toEqual(kept(goal));
  });
  fc.assert(property, { seed: 7 });
});
