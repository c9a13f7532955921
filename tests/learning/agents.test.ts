import { expect, test } from 'vitest';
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
  expect((await agent('click Confirm')).status).toBe('refused');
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
