import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createArchive } from '../../runtime/archive/archive.ts';
import { tickingTask, write } from '../support/events.ts';
import { scratchStore } from '../support/scratch.ts';

async function archived() {
  const store = await scratchStore();
  const archive = createArchive(store);
  function search(words, page = { from: 0, count: 500 }) {
    for (;;) {
      const listing = archive.list(store.revision(), { search: words, ...page });
      if (listing.searched === 1) return listing;
    }
  }
  const add = (names, at?) => write(store, tickingTask(names), at)[0].task;
  return { store, archive, search, add };
}

test('after any additions and erasures, a page of a search is that of a plain scan', async () => {
  const { store, search, add } = await archived();
  const word = fc.constantFrom('Alder', 'Birch', 'Cedar');
  const step = fc.record({
    added: fc.array(word, { maxLength: 3 }),
    erased: fc.nat(20),
    sought: word,
    from: fc.nat(5),
  });
  const agrees = async ({ added, erased, sought, from }) => {
    added.forEach((name) => add([name]));
    const doomed = store.heads()[erased];
    if (doomed) await store.forget({ task: doomed.task });
    const scanned = [...store.list()].filter(({ heard }) => heard.includes(sought));
    expect(search(sought, { from, count: 4 })).toMatchObject({
      total: scanned.length,
      rows: scanned.slice(from, from + 4),
    });
  };
  await fc.assert(fc.asyncProperty(step, agrees), { seed: 1, numRuns: 60, endOnFailure: true });
});

test('words that prove to be a secret are not found, though they were while the task ran', async () => {
  const { store, search } = await archived();
  const [{ task, at }] = write(store, tickingTask(['hunter']).slice(0, 1));
  expect(search('hunter').total).toBe(1);
  store.append([{ task, at, sequence: 1, event: { type: 'secret.noticed' } }]);
  expect(search('hunter').total).toBe(0);
});

test('replay shows where today’s code differs from the recording, and what it does instead', async () => {
  const { store, archive } = await archived();
  const [, ...rest] = tickingTask(['News', 'Offers']);
  const [{ task }] = write(store, [tickingTask(['Offers'])[0], ...rest]);

  const { frames, divergence } = await archive.film(task);
  expect(frames[divergence.frame].lines).toEqual([
    { type: 'plan.proposed', detail: expect.stringContaining('News') },
  ]);
  expect(divergence.who).toBe('the planner');
  expect(divergence.today.lines.at(-1).detail).toContain('Offers');
});

test('outcomes are counted by the local day', async () => {
  const { store, archive, add } = await archived();
  const days = () => archive.figures(store.revision()).days;
  const { start } = days().at(-5);
  [start - 1, start, start + 1, 0].forEach((at) => add(['News'], at));
  const counted = days().filter(({ counts }) => counts.verified);
  expect(counted.map(({ counts }) => counts.verified)).toEqual([1, 2]);
  expect(counted[1].start).toBe(start);
});
