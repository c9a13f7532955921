import { expect, test } from 'vitest';
import { historyForAgents } from '../../runtime/agents/history.ts';
import { given, PAGE } from './rig.ts';

test.each([
  [['click Delete', 'confirm']],
  [['click Delete', 'yes', 'go ahead', 'do it']],
  [['click Delete then confirm']],
  [['click Delete', 'click Delete', 'again']],
  [['when I say tidy, click Delete', 'tidy']],
  [['show numbers', 'click 11', 'confirm']],
])('an agent cannot approve its own action by %j', async (texts) => {
  for (const review of ['risky', 'never']) {
    const { agent, deeds, lessons } = await given({ review });
    for (const text of texts) await agent(text);
    expect(deeds()).toEqual([]);
    expect(lessons()).toEqual([]);
  }
});

test('the user approves one action of an agent, and not those after it', async () => {
  const { agent, say, load, deeds, diverging } = await given();
  load([...PAGE, 'button Send']);
  expect((await agent('click Delete then click Send')).status).toBe('needs_approval');
  expect((await agent('confirm')).message).toContain('An agent cannot approve');
  expect((await say('confirm')).status).toBe('needs_approval');
  expect(deeds()).toEqual(['click Delete']);
  await say('confirm');
  await say('confirm');
  expect(deeds()).toEqual(['click Delete', 'click Send']);
  expect(await diverging()).toEqual([]);
});

test('an agent cannot take over what the user is being asked', async () => {
  const { agent, say, load, deeds } = await given({ review: 'always' });
  load([...PAGE, 'button Send']);
  await say('click Send');
  await agent('confirm');
  await agent('click Delete');
  await say('confirm');
  await say('confirm');
  expect(deeds()).toEqual(['click Send']);
});

test('an agent cannot use the user’s routine to skip review, erase history, or work Sayso’s own page', async () => {
  const { agent, say, load, deeds, lessons } = await given();
  await say('when I say tidy, click Delete');
  expect((await agent('tidy')).status).toBe('needs_approval');
  for (const text of ['forget that', 'forget the routine tidy']) await agent(text);
  expect(lessons()).toHaveLength(1);
  load(['button Confirm'], { title: 'Timeline · Sayso' });
  for (const text of ['click Confirm', 'what buttons are here'])
    expect((await agent(text)).status).toBe('refused');
  expect(deeds()).toEqual([]);
});

test('unchecked, the last action is only delivered', async () => {
  const { agent, diverging } = await given();
  expect(await agent('tick Dark theme then click Archive', { unchecked: true })).toMatchObject({
    status: 'delivered',
    message: expect.stringMatching(/^Done: .* Sent/),
  });
  expect(await diverging()).toEqual([]);
});

test('an agent cannot put another action under the “confirm” that it asked for', async () => {
  const { agent, say, load, deeds, diverging } = await given();
  load([...PAGE, 'button Send']);
  await agent('click Send');
  await agent('tick Dark theme');
  expect((await agent('click Delete')).status).toBe('refused');
  await say('confirm');
  expect(deeds()).toEqual(['click Dark theme', 'click Send']);
  expect(await diverging()).toEqual([]);
});

test.each(['cancel', 'stop'])('nor can it by first saying “%s”', async (withdrawal) => {
  const { agent, say, load, deeds } = await given();
  load([...PAGE, 'button Send']);
  await agent('click Send');
  await agent(withdrawal);
  expect((await agent('click Delete')).status).toBe('needs_approval');
  await say('confirm');
  expect(deeds()).toEqual([]);
});

test.each(['ask my documents about the lease', 'research the price of lamps'])(
  'an agent’s “%s” is refused',
  async (text) => {
    const { agent } = await given();
    expect(await agent(text)).toMatchObject({
      status: 'refused',
      message: 'That is for the user alone.',
    });
  },
);

test.each(['click Book room', 'click Allow access', 'press enter', 'press command Q'])(
  'an agent’s “%s” waits for the user',
  async (text) => {
    const { agent, load } = await given();
    load([
      'button Book room',
      'button Allow access',
      { is: 'textbox Chat', multiline: true, focused: true },
    ]);
    expect((await agent(text)).status).toBe('needs_approval');
  },
);

test('the user’s own history is not an agent’s to read, nor an agent’s task the user’s “that”', async () => {
  const { agent, say, store } = await given();
  await agent('click Delete');
  await say('confirm');
  await say('put hunter2 in the nothing');
  await agent('tick Dark theme');
  expect(historyForAgents(store, 10).map(({ heard }) => heard)).toEqual([
    'tick Dark theme',
    'confirm',
    'click Delete',
  ]);
  await say('forget that');
  expect(JSON.stringify([...store.list()])).not.toContain('hunter2');
});
