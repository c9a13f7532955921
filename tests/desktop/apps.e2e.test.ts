// A few of the cases in apps/, on the apps that are quick to install.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startExaminer } from './apps/examiner.ts';
import { FIRST_SET } from './apps/first-set.ts';

const LIGHT = Object.entries(FIRST_SET)
  .filter(([, { apps }]) =>
    apps.every(([program]) => /^(mousepad|galculator|featherpad)$/.test(program)),
  )
  .filter(([name]) => !name.startsWith('thunar'));

let examiner;
beforeAll(async () => void (examiner = await startExaminer()));
afterAll(() => examiner.close());

test.each(LIGHT)('%s', async (_, each) => {
  const { grade, results } = await examiner.examine(each);
  expect(grade, JSON.stringify(results)).toBe('right');
});
