import { afterAll, beforeAll, expect, test } from 'vitest';
import { casesOf, preparePages } from './cases.ts';
import { startExaminer } from './examiner.ts';

const cases = casesOf('open');
let examiner;

beforeAll(async () => {
  preparePages(cases);
  examiner = await startExaminer();
});
afterAll(() => examiner?.close());

test.each(cases)('$id, $kind: $say', async (each) => {
  const { verdict, results } = await examiner.examine(each, { patient: true });
  expect(verdict, JSON.stringify(results)).toBe('right');
});
