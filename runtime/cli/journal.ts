import { recordingOf } from '../replay/recording.ts';
import { tell } from '../replay/story.ts';
import { type Output, print } from './print.ts';
import { findTask, reading } from './reading.ts';
import { search, type Search } from './search.ts';

// Swedish writes dates and times as ISO does, in local time.
const timeOf = (at: number): string => new Date(at).toLocaleString('sv');

export async function list(options: Search & Output): Promise<void> {
  const found = await reading((journal) => search(journal, { ...options, withResearch: true }));
  if (options.json) return console.log(JSON.stringify(found));
  const lines = found.map(({ task, at, research, status, heard, message }) => {
    // Research that has not ended may be waiting or paused.
    const standing = status ?? (research ? 'open' : 'running');
    const words = `${research ? 'Research: ' : ''}${heard || `(${message})`}`;
    return `${task}  ${timeOf(at)}  ${standing.padEnd(14)}  ${words}`;
  });
  print(lines.length > 0 ? lines : ['No tasks.']);
}

export async function show(name: string, { json }: Output): Promise<void> {
  const entries = await reading((journal) => journal.read(findTask(journal, name)));
  if (json) return console.log(JSON.stringify(entries));
  const { task, turns } = recordingOf(entries);
  print([`Task ${task}, ${timeOf(entries[0]!.at)}`, ...turns.flatMap(tell)]);
}
