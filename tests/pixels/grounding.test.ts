import { expect, test } from 'vitest';
import { createGrounder } from '../../actors/grounding/index.ts';
import { plan } from '../../actors/planner/index.ts';
import { brief, decide, screen } from '../support/screen.ts';

const PAGE = screen('button Save', { is: 'button Publish', disabled: true });

test.each([
  ['click export', true, 'pixels'],
  ['high scores', true, 'pixels'],
  ['what’s on my screen', true, 'pixels'],
  ['click export', undefined, undefined],
  ['click save', true, undefined],
  ['click publish', true, undefined],
  ['put Oslo in the city', true, undefined],
])('“%s”, with screen access %s, widens to %s', async (words, hasPixels, reach) => {
  const decision = await decide(words, { ...PAGE, hasPixels });
  expect(decision.type === 'look.widened' ? decision.reach : undefined).toBe(reach);
});

const SEEN = screen(
  'clickable Export as picture',
  'clickable Delete',
  { is: 'clickable Rotate', unsure: true },
  { is: 'image trash can', hints: ['delete', 'bin'] },
  'text Sign in',
  'clickable -5',
);

async function onPixels(text: string) {
  const observation = { ...SEEN, surface: 'pixels' as const };
  const [step] = plan({ text, spoken: false, observation, memory: {} }).at(-1).steps;
  const request = { step, observation, trail: [], spoken: false, today: '2030-05-06' };
  const ground = createGrounder({
    compare: () => Promise.reject(new Error('Pixels are not guessed at.')),
  });
  return (await ground({ ...request, reach: 'pixels' })).at(-1);
}

test.each([
  ['click the export as picture button', 'click Export as picture'],
  ['click export', 'ask'],
  ['export', 'refuse'],
  ['click five', 'ask'],
  ['delete', 'click Delete'],
  ['click rotate', 'ask'],
  ['click sign in', 'refuse'],
  ['click the delete icon', 'click trash can'],
])('on pixels, “%s” comes to %s', async (words, expected) => {
  expect(brief(await onPixels(words))).toBe(expected);
});

test('an icon that may destroy something waits for “confirm”', async () => {
  expect((await onPixels('click the bin')).move.risk).toBe('inferred');
});
