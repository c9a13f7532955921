import { expect, test } from 'vitest';
import { given } from '../learning/rig.ts';

test.each(['format hh:mm today', 'visit h&m today'])('“%s” holds no filler', async (text) => {
  const { afresh } = await given();
  expect(await afresh(`um, set the subject to ${text}`)).toEqual([
    'verified',
    `fill Subject ${text}`,
  ]);
});

test('“no one” is not the first choice, nor “twenty one” the twentieth', async () => {
  const { afresh, load, say, deeds } = await given();
  expect((await afresh('click Save', 'no one')).slice(1)).toEqual([]);
  load(
    [...'abcdefghijklmnopqrstuvwxy'].map((name) => ({
      is: `group G${name}x`,
      has: ['button Pick'],
    })),
  );
  await say('click Pick');
  await say('twenty one');
  expect(deeds()).toEqual([]);
});

test('what a phrase did is reviewed for “the other one” and for “twice”', async () => {
  const { load, say, save, afresh } = await given();
  await say('when I say bin, click Delete');
  load(['Billing', 'Shipping'].map((name) => ({ is: `group ${name}`, has: ['button Delete'] })));
  for (const text of ['bin', 'billing', 'confirm']) await say(text);
  expect((await say('the other one')).status).toBe('needs_approval');
  save(
    '- { id: w, description: w, phrases: wipe it, steps: [{ keys: control W }], consequential: true }',
  );
  expect(await afresh('wipe it', 'confirm', 'twice')).toEqual(['needs_approval', 'press']);
});

test('a routine holds no password, though it be said with no verb', async () => {
  const { say, lessons } = await given();
  await say('when I say log in, password hunter2');
  await say('when I say keep hold, pin this tab');
  expect(lessons().map(({ means }) => means)).toEqual([['pin this tab']]);
});
