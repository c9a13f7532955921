import { recordingOf } from '../replay/recording.ts';
import { tell } from '../replay/story.ts';
import { type Output, print } from './print.ts';
import { findTask, reading } from './reading.ts';
import { search, type Search } from './search.ts';

// Swedish writes dates and times as ISO does, in local time.
const timeOf = (at: number): string => new Date(at).toLocaleString('sv');

export async function list(options: Search & Output): Promise<void> {
  const found = await reading((journal) => search(journal, options));
  if (options.json) return console.log(JSON.stringify(found));
  const lines = found.map(
    ({ task, at, status = 'running', heard, message }) =>
      `${task}  ${timeOf(at)}  ${status.padEnd(14)}  ${heard || `(${message})`}`,
  );
  print(lines.length > 0 ? lines : ['No tasks.']);
}

export async function show(name: string, { json }: Output): Promise<void> {
  const entries = await reading((journal) => journal.read(findTask(journal, name)));
  if (json) return console.log(JSON.stringify(entries));
  const { task, turns } = recordingOf(entries);
  print([`Task ${task}, ${timeOf(entries[0]!.at)}`, ...turns.flatMap(tell)]);
}
