import { globSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { openStore } from '../../journal/store.ts';
import { type Home, PACKAGE_ROOT } from '../../runtime/home.ts';
import { readFixture } from '../../runtime/replay/fixture.ts';
import { eventsOf } from '../../runtime/replay/recording.ts';
import { write } from '../support/events.ts';

const [EVENTS, TASKS] = [1_000_000, 100_000];
const files = globSync(path.join(PACKAGE_ROOT, 'tests/recorded/*.json'));
const recorded = files
  .flatMap(readFixture)
  .map(eventsOf)
  .filter((events) => events.at(-1)?.type === 'task.ended');

export function countIn({ journal }: Home, table: string): number {
  const db = new Sqlite(journal, { readonly: true });
  const count = db.prepare(`SELECT count(*) FROM ${table}`).pluck().get() as number;
  db.close();
  return count;
}

/** Fills a journal with the recorded tasks, up to a million events and 100,000 tasks. */
export async function fill(home: Home): Promise<void> {
  mkdirSync(home.root, { recursive: true, mode: 0o700 });
  const store = await openStore(home, 'file');
  let [events, task] = [countIn(home, 'events'), countIn(home, 'tasks')];
  for (; events < EVENTS || task < TASKS; task++) {
    events += write(store, [recorded[task % recorded.length]!]).length;
  }
  store.close();
}
