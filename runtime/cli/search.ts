import { wordsOf } from '#contract';
import { Status } from '#vocabulary';
import type { JournalReader, Summary } from '../../journal/reader.ts';
import { searchable } from '../archive/catalogue.ts';

export interface Search {
  search?: string;
  status?: string;
  since?: string;
  until?: string;
  limit?: string;
  withResearch?: boolean;
}

/** The tasks that the options ask for, newest first. There is no index of words: it would leak. */
export async function search(journal: JournalReader, options: Search): Promise<Summary[]> {
  const wanted = wordsOf(options.search ?? '');
  const [since, until] = await Promise.all([options.since, options.until].map(momentOf));
  return journal
    .list({ status: statusOf(options.status), since, until, withResearch: options.withResearch })
    .filter((summary) => {
      const words = searchable(summary);
      return wanted.every((word) => words.includes(word));
    })
    .take(limitOf(options.limit))
    .toArray();
}

function statusOf(text?: string): Status | undefined {
  const parsed = Status.optional().safeParse(text);
  if (parsed.success) return parsed.data;
  throw new Error(`"${text}" is no status: use one of ${Status.options.join(', ')}.`);
}

function limitOf(text = 'all'): number {
  if (text === 'all') return Infinity;
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new Error(`--limit takes a whole number or "all", not "${text}".`);
}

/** A day with no time of day means its start. */
async function momentOf(text?: string): Promise<number | undefined> {
  if (text === undefined) return undefined;
  const [found] = (await import('chrono-node/en')).parse(text);
  if (!found) throw new Error(`"${text}" is no date: try 2027-01-31, yesterday or "2 hours ago".`);
  const moment = found.date();
  return found.start.isCertain('hour') ? moment.getTime() : moment.setHours(0, 0, 0, 0);
}
