import { type JournalReader, openReader } from '../../journal/reader.ts';
import { findHome } from '../home.ts';

/** Opens the journal for `work`, beside a running Sayso or without one. */
export async function reading<Value>(
  work: (journal: JournalReader) => Value | Promise<Value>,
): Promise<Value> {
  const home = findHome();
  const journal = await openReader(home);
  if (!journal) throw new Error(`There is no journal in ${home.root} yet: run \`sayso start\`.`);
  try {
    return await work(journal);
  } finally {
    journal.close();
  }
}

/** A task's id, or "last". */
export function findTask(journal: JournalReader, name: string): string {
  if (name !== 'last') return name;
  const [last] = journal.list({ withResearch: true });
  if (!last) throw new Error('The journal is empty.');
  return last.task;
}
