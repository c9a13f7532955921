import type { JournalReader } from '../../journal/reader.ts';
import { anonymise } from '../replay/anonymise.ts';
import { writeFixture } from '../replay/fixture.ts';
import { eventsOf, recordingOf } from '../replay/recording.ts';
import { createUnderstudy } from '../replay/understudy.ts';
import { accountOf } from './account.ts';
import { createCatalogue, type Query } from './catalogue.ts';
import { createFigures } from './figures.ts';
import { filmOf, screensIn } from './film.ts';

export type Archive = ReturnType<typeof createArchive>;

/** All that the interface reads of history. `revision` changes whenever the journal has. */
export function createArchive(journal: JournalReader) {
  const catalogue = createCatalogue(journal);
  const figuresOf = createFigures(journal);
  const recorded = (task: string) => recordingOf(journal.read(task));

  return {
    list: (revision: number, query: Query) => catalogue.list(revision, query),
    figures: (revision: number) =>
      figuresOf(catalogue.heads(revision).filter(({ research }) => !research)),
    /** Null for a task that has been forgotten. Research is told by its own desk. */
    account(task: string) {
      const summary = journal.summary(task);
      if (!summary) return null;
      return summary.research ? ('research' as const) : accountOf(journal.read(task));
    },
    film: async (task: string) => filmOf(journal.read(task), await createUnderstudy()),
    screen: (task: string, index: number) => screensIn(eventsOf(recorded(task)))[index] ?? null,
    async export(task: string, keepPrivate: boolean) {
      const { recordings, kept } = keepPrivate
        ? { recordings: [recorded(task)], kept: [] }
        : await anonymise([recorded(task)], await createUnderstudy());
      return { text: writeFixture(recordings), kept };
    },
  };
}
