import { anonymise } from '../replay/anonymise.ts';
import { writeFixture } from '../replay/fixture.ts';
import { recordingOf } from '../replay/recording.ts';
import { createUnderstudy } from '../replay/understudy.ts';
import { printable } from './print.ts';
import { findTask, reading } from './reading.ts';
import { search, type Search } from './search.ts';

interface Options extends Search {
  all?: boolean;
  keepPrivate?: boolean;
}

export async function exportTasks(names: string[], options: Options): Promise<void> {
  const { all, keepPrivate, search: words, status, since, until, limit } = options;
  const searching = [all, words, status, since, until, limit].some(Boolean);
  if (searching === names.length > 0) throw new Error('Give either tasks, or --all or a filter.');

  const originals = await reading(async (journal) => {
    const tasks = searching
      ? (await search(journal, options)).map(({ task }) => task).reverse()
      : names.map((name) => findTask(journal, name));
    return tasks.map((task) => recordingOf(journal.read(task)));
  });
  const { recordings, kept } = keepPrivate
    ? { recordings: originals, kept: [] }
    : await anonymise(originals, await createUnderstudy());
  process.stdout.write(writeFixture(recordings));
  if (kept.length > 0) {
    console.error(printable(`These words were kept, because replay needs them: ${kept.join(' ')}`));
  }
}
