import type { Entry } from '#vocabulary';
import type { JournalReader } from '../../journal/reader.ts';
import type { JournalWriter } from '../../journal/writer.ts';
import type { Progress } from './progress.ts';
import { resumeStream } from './stream.ts';

/** A task that a crash cut short, and what it knew then. */
export interface Interruption extends Pick<Progress, 'utterance' | 'current' | 'done'> {
  task: string;
  /** Whether input for the `current` move may have gone out. */
  maybeSent: boolean;
}

/**
 * Ends every task that the last run left open. An open intent becomes `unknown`. No actor is
 * asked anything, so nothing can be done again.
 */
export function recover(
  journal: JournalWriter & Pick<JournalReader, 'read' | 'unfinished'>,
  onUnreadable: (error: Error) => void,
): Interruption[] {
  return journal.unfinished().flatMap((task) => {
    let entries: Entry[];
    try {
      entries = journal.read(task);
    } catch (error) {
      onUnreadable(error as Error);
      return [];
    }
    const stream = resumeStream(entries, journal);
    const { value: state, context } = stream.task();
    stream.commit([{ type: 'actor.failed', reason: 'Sayso ended before this was finished.' }]);
    const maybeSent = state === 'acting' || state === 'abandoning' || state === 'verifying';
    const { utterance, current, done } = context;
    return [{ task, utterance, current, done, maybeSent }];
  });
}
