import { wordsOf } from '#contract';
import type { Status } from '#vocabulary';
import type { Head, JournalReader, Summary } from '../../journal/reader.ts';

export interface Query {
  search: string;
  status?: Status;
  from: number;
  count: number;
}

export interface Listing {
  /** How many tasks match, among those searched so far. */
  total: number;
  from: number;
  rows: Summary[];
  /** The share of history that has been searched. Ask again until it is 1. */
  searched: number;
}

/** How long one query may decrypt before it answers with what it has. */
const SLICE_MS = 120;

export const searchable = ({ heard, message }: Summary): string =>
  wordsOf(`${heard} ${message}`).join(' ');

/** Pages and searches history. Its index is only ever in memory: on the disk it would leak. */
export function createCatalogue(journal: JournalReader) {
  const index = new Map<string, string>();
  let known: { revision?: number; heads: Head[] } = { heads: [] };

  function heads(revision: number): Head[] {
    if (known.revision === revision) return known.heads;
    known = { revision, heads: journal.heads() };
    const kept = new Set(index.size > 0 ? known.heads.map(({ task }) => task) : []);
    for (const task of index.keys()) if (!kept.has(task)) index.delete(task);
    return known.heads;
  }

  function wordsIn({ task, status }: Head): string {
    const summary = journal.summary(task);
    const words = summary ? searchable(summary) : '';
    // A running task has no message yet, and its words may still prove to be a secret.
    if (status) index.set(task, words);
    return words;
  }

  function matching(tasks: Head[], wanted: string[]): { found: Head[]; searched: number } {
    if (wanted.length === 0) return { found: tasks, searched: 1 };
    const deadline = performance.now() + SLICE_MS;
    const found: Head[] = [];
    let hasAdvanced = false;
    for (const [position, head] of tasks.entries()) {
      let words = index.get(head.task);
      if (words === undefined) {
        if (hasAdvanced && performance.now() > deadline) {
          return { found, searched: position / tasks.length };
        }
        words = wordsIn(head);
        hasAdvanced ||= head.status !== null;
      }
      if (wanted.every((word) => words.includes(word))) found.push(head);
    }
    return { found, searched: 1 };
  }

  return {
    heads,
    list(revision: number, { search, status, from, count }: Query): Listing {
      const all = heads(revision);
      const tasks = status ? all.filter((head) => head.status === status) : all;
      const { found, searched } = matching(tasks, wordsOf(search));
      const rows = found
        .slice(from, from + count)
        .flatMap(({ task }) => journal.summary(task) ?? []);
      return { total: found.length, from, rows, searched };
    },
  };
}
