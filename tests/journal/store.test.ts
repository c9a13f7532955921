import { readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openReader } from '../../journal/reader.ts';
import { openStore } from '../../journal/store.ts';
import { screen, tickingTask, typed, write } from '../support/events.ts';
import { scratchHome, scratchStore } from '../support/scratch.ts';

async function closedJournal() {
  const home = scratchHome();
  const store = await openStore(home, 'file');
  const entries = write(store, tickingTask(['Product news']));
  store.close();
  return { home, entries, task: entries[0].task };
}

function tamper(file, sql) {
  const db = new Sqlite(file);
  db.exec(sql);
  db.close();
}

test('any text and any screens read back as they were written', async () => {
  const store = await scratchStore();
  const text = fc.string({ unit: 'binary' });
  const screens = fc.array(fc.array(text, { maxLength: 40, size: 'max' }), { maxLength: 4 });
  await fc.assert(
    fc.property(text, screens, (said, seen) => {
      const looks = seen.map((names) => [{ type: 'surface.observed', observation: screen(names) }]);
      const entries = write(store, [[typed(said)], ...looks]);
      expect(store.read(entries[0].task)).toEqual(entries);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('the files hold no readable words, and only their owner can open them', async () => {
  const home = scratchHome();
  write(await scratchStore(home), tickingTask(['Zanzibar']));
  for (const file of [home.journal, `${home.journal}-wal`, home.keyFile]) {
    expect(readFileSync(file).includes('Zanzibar')).toBe(false);
    expect(statSync(file).mode & 0o777).toBe(0o600);
  }
});

test('a screen that is seen again takes almost no more room', async () => {
  const home = scratchHome();
  const names = Array.from({ length: 1000 }, () => crypto.randomUUID());
  write(await scratchStore(home), tickingTask(names));
  const db = new Sqlite(home.journal, { readonly: true });
  const [first, second] = db
    .prepare('SELECT length(body) FROM events WHERE sequence IN (2, 7)')
    .pluck()
    .all();
  db.close();
  expect(first).toBeLessThan(JSON.stringify(screen(names)).length / 3);
  expect(second).toBeLessThan(first / 20);
});

test('history is listed newest first, across pages, and can be filtered', async () => {
  const store = await scratchStore();
  for (let day = 0; day < 120; day++) write(store, tickingTask([`box ${day}`]), day);
  write(store, [[typed('unfinished')]], 120);
  const heard = (filter) => [...store.list(filter)].map((summary) => summary.heard);

  expect(heard()).toHaveLength(121);
  expect(heard().slice(0, 2)).toEqual(['unfinished', 'check box 119']);
  expect(heard({ since: 3, until: 5 })).toEqual(['check box 4', 'check box 3']);
  expect(heard({ status: 'verified' })).toHaveLength(120);
  expect(heard({ status: 'failed' })).toEqual([]);
});

test('a second writer is refused, while a reader sees each commit', async () => {
  const home = scratchHome();
  const store = await scratchStore(home);
  await expect(openStore(home, 'file')).rejects.toThrow('already running');
  const reader = await openReader(home);
  const entries = write(store, tickingTask(['Product news']));
  expect(reader.read(entries[0].task)).toEqual(entries);
  reader.close();
});

test('a commit that fails leaves none of its events, and the task can go on', async () => {
  const store = await scratchStore();
  const [opening] = write(store, [[typed('check news')]]);
  const started = { ...opening, sequence: 1, event: { type: 'task.started' } };
  expect(() => store.append([started, opening])).toThrow('cannot be used');
  expect(store.read(opening.task)).toEqual([opening]);
  store.append([started]);
  expect(store.read(opening.task)).toEqual([opening, started]);
});

describe('a journal that cannot be trusted is refused and left untouched', () => {
  test.for([
    [
      'written by a newer Sayso',
      ({ journal }) => tamper(journal, "INSERT INTO kysely_migration VALUES ('9999-later', '')"),
    ],
    ['is damaged', ({ journal }) => writeFileSync(journal, readFileSync(journal).fill(7, 0, 60))],
    ['key is missing or wrong', ({ keyFile }) => renameSync(keyFile, `${keyFile}.lost`)],
    [
      'key is missing or wrong',
      ({ keyFile }) => writeFileSync(keyFile, Buffer.alloc(32).toString('base64')),
    ],
  ])('%s', async ([cause, spoil]) => {
    const { home } = await closedJournal();
    spoil(home);
    const before = readFileSync(home.journal);
    await expect(openStore(home, 'file')).rejects.toThrow(cause);
    await expect(openReader(home)).rejects.toThrow(cause);
    expect(readFileSync(home.journal).equals(before)).toBe(true);
  });
});

test('starting afresh keeps the key that a journal moved away still needs', async () => {
  const { home, entries, task } = await closedJournal();
  const moved = `${home.journal}.old`;
  renameSync(home.journal, moved);
  await scratchStore(home);
  const old = await openReader({ ...home, journal: moved });
  expect(old.read(task)).toEqual(entries);
  old.close();
});

test('an event that was altered or moved is noticed, and hides no other task', async () => {
  const { home, task } = await closedJournal();
  tamper(
    home.journal,
    'UPDATE events SET body = (SELECT body FROM events WHERE sequence = 1) WHERE sequence = 0',
  );
  const store = await scratchStore(home);
  write(store, tickingTask(['Offers']));
  expect(() => store.read(task)).toThrow('is damaged');
  expect([...store.list()]).toMatchObject([
    { heard: 'check Offers' },
    { task, message: expect.stringContaining('is damaged') },
  ]);
  expect(await store.forget({ task })).toBe(1);
});
