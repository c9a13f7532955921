import { expect, test } from 'vitest';
import { realMeaning } from '../support/meaning.ts';
import { fatesOf } from './wishes.ts';

test('with the real model, most loose wordings are understood, and none acts wrongly', async () => {
  const fates = await fatesOf(await realMeaning());
  expect(fates.filter(({ fate }) => fate === 'wrongly done')).toEqual([]);
  const understood = fates.filter(({ fate }) => fate === 'done' || fate === 'offered');
  expect(understood.length).toBeGreaterThanOrEqual(30);
}, 600_000);
