import { expect, test } from 'vitest';
import { episodeOf } from '../../actors/learner/retrospective/episode.ts';
import { lessonsFrom } from '../../actors/learner/retrospective/lessons-from.ts';
import { createRetrospective } from '../../actors/learner/retrospective/retrospective.ts';
import { ENGLISH } from '../../runtime/learning/english.ts';
import { given, PAGE, UNRELATED } from './rig.ts';

const DARK = ['verified', 'click Dark theme'];

test('a miss that is put another way works the next time, on a fresh screen', async () => {
  const { afresh, lessons, diverging, kernel } = await given();
  await afresh('bung on the dark theme', 'tick Dark theme');
  expect(lessons()).toMatchObject([{ kind: 'rephrasing', trust: 'sure', sources: [{}, {}] }]);
  expect(await afresh('please bung on my dark theme')).toEqual(DARK);
  expect(await diverging()).toEqual([]);

  await kernel.forget({ task: lessons()[0].sources[0].task });
  expect((await afresh('bung on the dark theme')).slice(1)).toEqual([]);
  expect(lessons()).toEqual([]);
});

// Words that grounding can guess at by itself are put to the user on another page, as guesses are.
test('a phrase that means nothing else works on all of its site, and is offered on another', async () => {
  const { afresh, say, load, deeds, diverging } = await given();
  await afresh('lights out', 'tick Dark theme', 'remember that');
  load([{ is: 'group Look', has: ['checkbox Dark theme'] }], { url: 'https://mail.test/settings' });
  await say('lights out');
  expect(deeds()).toEqual(['click Look > Dark theme']);
  load(PAGE, { url: 'https://other.test/' });
  expect((await say('lights out')).status).toBe('needs_approval');
  expect(await diverging()).toEqual([]);
});

test('with no tie between the two, the user may have gone on to something else, and is asked once', async () => {
  const { afresh, diverging } = await given();
  await afresh('lights out', 'tick Dark theme');
  expect(await afresh('lights out')).toEqual(['needs_approval']);
  expect(await afresh('lights out', 'confirm')).toEqual(DARK);
  expect(await afresh('lights out')).toEqual(DARK);

  await afresh('click Reports', 'click Archive');
  await afresh('click Reports', 'cancel', 'click Archive');
  expect(await afresh('click Reports')).toEqual(['refused']);
  expect(await diverging()).toEqual([]);
});

test('a guess is not called verified because its step is already so', async () => {
  const { afresh, say, load } = await given();
  await afresh('lights out', 'tick Dark theme');
  load([{ is: 'checkbox Dark theme', checked: true }]);
  expect(await say('lights out')).toMatchObject({
    status: 'refused',
    message: expect.stringContaining('If you meant “tick Dark theme”'),
  });
});

test.each([
  ['an action with no effect seen', ['bung a ping', 'click Ping']],
  ['an action that was undone', ['bung on the dark theme', 'tick Dark theme', 'undo that']],
  ['a secure field', ['bung hunter2 there', 'put hunter2 in the password']],
  ['a way round a refusal', ['rename draft.txt to final.txt', 'tick Dark theme']],
  ['a negation', ["don't tick Dark theme", 'tick Dark theme']],
  ['another number', ['title number 17', 'set the subject to number 18']],
  ['a command that was forgotten', ['bung on the dark theme', 'forget that', 'tick Dark theme']],
])('nothing is learned from %s', async (_, texts) => {
  const { afresh, lessons } = await given();
  await afresh(...texts);
  expect(lessons()).toEqual([]);
});

test('nothing is learned across pages, or from an agent', async () => {
  const { afresh, agent, lessons } = await given();
  await afresh('bung on the dark theme');
  await afresh('tick Dark theme');
  await agent('bung on product news');
  await agent('tick Product news');
  expect(lessons()).toEqual([]);
});

test('a remark that happened to come before a command stays a remark', async () => {
  const { afresh } = await given();
  await afresh('I never knew football was that old', 'tick Dark theme');
  await afresh('what a morning', 'tick Dark theme');
  expect(await afresh('what a morning')).toEqual(['refused']);
});

test('a learned phrase is reviewed, and is doubted again once it has been undone', async () => {
  const { afresh } = await given();
  await afresh('nuke it', 'click Delete', 'remember that');
  expect(await afresh('nuke it')).toEqual(['needs_approval']);
  await afresh('bung on the dark theme', 'tick Dark theme');
  await afresh('bung on the dark theme', 'undo that');
  expect(await afresh('bung on the dark theme')).toEqual(['needs_approval']);
});

test('a name that was absent means itself as soon as it is there', async () => {
  const { say, load, deeds } = await given();
  load(['checkbox Maria']);
  for (const text of ['tick Marian', 'tick Maria', 'remember that']) await say(text);
  load(['checkbox Maria', 'checkbox Marian']);
  await say('tick Marian');
  expect(deeds()).toEqual(['click Marian']);
});

test('a value in both wordings becomes a slot, for values like it', async () => {
  const { afresh } = await given();
  await afresh('this one is going to Oslo', 'put Oslo in the shipping city', 'remember that');
  expect(await afresh('this one is going to Cape Town')).toEqual([
    'verified',
    'fill Shipping > City Cape Town',
  ]);
  expect(await afresh('this one is going to be great')).toEqual(['needs_approval']);
});

test('a question that gets the same answer is no longer asked, while its choices are the same', async () => {
  const { afresh, say, load, diverging } = await given();
  await afresh('tick the news', 'product');
  await afresh('tick the news', 'product');
  expect(await afresh('tick the news')).toEqual(['verified', 'click Product news']);
  load([...PAGE, 'checkbox Local news']);
  expect((await say('tick the news')).status).toBe('asked');

  for (const answer of ['shipping', 'shipping', 'billing', 'shipping'])
    await afresh('click Save', answer);
  expect(await afresh('click Save')).toEqual(['asked']);
  await afresh('click Save', 'shipping', 'always that one');
  expect(await afresh('click Save')).toEqual(['verified', 'click Shipping > Save']);
  expect(await diverging()).toEqual([]);
});

test('a dictated name that is corrected is given to the recogniser, and a change of mind is not', async () => {
  const { say, load, learning } = await given();
  load([{ is: 'textbox Note', multiline: true, focused: true, selection: [0, 0] }]);
  await say('type ask Katherine on Tuesday', { spoken: true });
  await say('replace Katherine with Kathryn');
  await say('replace Tuesday with Thursday');
  expect(learning.words()).toEqual(['Kathryn']);
});

test.each([
  ['file the lamp away', 'sure'],
  ['find the cheapest lamp and file it away', 'offered'],
])('the goal “%s” is learned as %s', async (text, trust) => {
  const step = { said: 'click “Archive” in the Amber lamp row', readings: [] };
  const events = [
    { type: 'utterance.typed', text },
    { type: 'goal.chosen', step },
    { type: 'outcome.confirmed' },
    { type: 'goal.reached' },
    { type: 'task.ended', status: 'verified' },
  ];
  const episode = episodeOf(events.map((event) => ({ task: 'goal', at: 0, event })));
  expect(await lessonsFrom([episode], [], { english: ENGLISH, meaning: UNRELATED })).toMatchObject([
    { kind: 'goal', phrase: text, means: [step.said], trust },
  ]);
});

test.each([
  ['goal.reached', 'verified', ['goal']],
  ['goal.unproven', 'delivered', []],
])('a goal that ends in %s and %s teaches %j', async (type, status, kinds) => {
  const kept = [];
  const store = { all: () => [], remembers: () => true, keep: (lessons) => kept.push(...lessons) };
  const events = [
    { type: 'utterance.typed', text: 'file the lamp away' },
    { type: 'goal.chosen', step: { said: 'click “Archive”', readings: [] } },
    { type: 'outcome.confirmed' },
    { type },
    { type: 'task.ended', status },
  ];
  const { consider } = createRetrospective({ store, english: ENGLISH, meaning: UNRELATED });
  await consider(events.map((event) => ({ task: 'goal', at: 0, event })));
  expect(kept.map(({ kind }) => kind)).toEqual(kinds);
});

test('answers that differ only in a sign or a plural are not the same answer', async () => {
  const { say, load } = await given();
  for (const answer of ['one', 'two', undefined]) {
    load(['checkbox Old C news', 'checkbox Old C++ news']);
    expect((await say('tick the news')).status).toBe('asked');
    if (answer) await say(answer);
  }
});
