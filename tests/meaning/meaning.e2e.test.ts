import { beforeAll, expect, test } from 'vitest';
import { loadMeaning } from '../../actors/meaning/load-meaning.ts';
import { folderOf, MODELS } from '../../runtime/models/catalogue.ts';
import { ensureModels } from '../../runtime/models/ensure-models.ts';

let meaning;
beforeAll(async () => {
  await ensureModels([MODELS.meaning]);
  meaning = await loadMeaning(folderOf(MODELS.meaning));
});

test('loose wording is nearest to the label that means the same', async () => {
  const labels = ['Print this page for me', 'Sign out', 'Shopping basket', 'Help'];

  const scores = await meaning.compare('log me off', labels);

  expect(labels[scores.indexOf(Math.max(...scores))]).toBe('Sign out');
});

test('scores keep the order of the phrases, with repeats, blanks and long texts', async () => {
  const scores = await meaning.compare('save', ['', 'save', 'word '.repeat(2000), 'Save', 'save']);

  expect(scores.map((score) => score > 0.99)).toEqual([false, true, false, true, true]);
  expect(scores.every(Number.isFinite)).toBe(true);
});

test('no phrases give no scores', async () => {
  expect(await meaning.compare('save', [])).toEqual([]);
});
