import { cpSync, existsSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { backupOf } from '../../journal/backup.ts';
import { inspectDatabase, openDatabase } from '../../journal/database.ts';
import { openStore } from '../../journal/store.ts';
import { MIGRATIONS } from '../../migrations/index.ts';
import { scratchHome, scratchStore } from '../support/scratch.ts';

const FIRST_RELEASE = Object.fromEntries(Object.entries(MIGRATIONS).slice(0, 1));

function olderHome() {
  const home = scratchHome();
  cpSync(path.join(import.meta.dirname, 'frozen/0.1.0'), home.root, { recursive: true });
  return { home, backup: backupOf(home.journal) };
}

function keysIn(file: string): Map<string, Buffer> {
  const db = new Sqlite(file);
  const rows = db.prepare('SELECT id, wrapped FROM tasks JOIN keys USING (slot)').raw().all();
  db.close();
  return new Map(rows);
}

test('a new journal has no backup', async () => {
  const home = scratchHome();
  await scratchStore(home);
  expect(existsSync(backupOf(home.journal))).toBe(false);
});

test('an upgrade leaves a backup, with which the earlier version can go on', async () => {
  const { home, backup } = olderHome();
  const before = keysIn(home.journal);
  (await openStore(home, 'file')).close();
  expect(statSync(backup).mode).toBe(statSync(home.journal).mode);
  expect(() => inspectDatabase(home.journal, FIRST_RELEASE)).toThrow(`put ${backup} in its place`);

  renameSync(backup, home.journal);
  (await openDatabase(home.journal, FIRST_RELEASE)).close();
  expect(keysIn(home.journal)).toEqual(before);
});

test('forgetting reaches the backup, which goes with its last task', async () => {
  const { home, backup } = olderHome();
  const keys = keysIn(home.journal);
  const store = await scratchStore(home);
  const [forgotten, ...others] = keys.keys();
  await store.forget({ task: forgotten });

  expect([...keysIn(backup).keys()]).toEqual(others);
  const bytes = readFileSync(backup);
  for (const [task, key] of keys) expect(bytes.includes(key)).toBe(task !== forgotten);
  await store.forget({ before: Infinity });
  expect(existsSync(backup)).toBe(false);
});

test('a backup that cannot be erased from is removed', async () => {
  const { home, backup } = olderHome();
  const store = await scratchStore(home);
  writeFileSync(backup, readFileSync(backup).fill(7, 0, 60));
  await store.forget({ task: [...store.list()].at(-1).task });
  expect(existsSync(backup)).toBe(false);
});
