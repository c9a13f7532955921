import type { JournalReader } from '../../journal/reader.ts';

/** What a user would miss if it were lost: a line a task, read from every one of its events. */
export function contentsOf(journal: JournalReader): string {
  const lines = journal.list().map(({ task, status = 'open', heard, message }) => {
    const events = journal.read(task).map(({ event }) => event);
    const controls = events.flatMap((event) =>
      'observation' in event ? event.observation.controls : [],
    );
    return `${task} | ${heard} | ${status} | ${events.length} events, ${controls.length} controls | ${message}\n`;
  });
  return lines.toArray().join('');
}
