import { isStop, wordsOf } from '#contract';
import type { Forgetting } from '../../journal/forget.ts';
import type { JournalReader } from '../../journal/reader.ts';
import { recallsPending } from './drive.ts';

const FORGET = /^(please )?forget (that|what i (just )?said|(the|my) last command)( please)?$/;

/** Like Stop, it is recognised by the kernel itself: no actor can reach the journal. */
export const isForget = (text: string): boolean => FORGET.test(wordsOf(text).join(' '));

/** Erases the last command, with the questions that it answered, and says how many tasks. */
export async function forgetLast(
  journal: Forgetting & Pick<JournalReader, 'list' | 'read' | 'research'>,
): Promise<number> {
  const commands = journal
    .list()
    .filter(({ agent }) => !agent)
    .filter(({ status, heard }) => status && heard.trim() && !isForget(heard) && !isStop(heard));
  let forgotten = 0;
  for (const { task } of commands) {
    const entries = journal.read(task);
    const wasAnswer = entries.some(({ event }) => recallsPending(event));
    // Research that the command began holds its words too.
    if (entries.some(({ event }) => 'to' in event && event.to === 'research')) {
      const [from, until] = [entries[0]!.at, entries.at(-1)!.at];
      const begun = journal.research().find(({ at }) => at >= from && at <= until);
      if (begun) forgotten += await journal.forget({ task: begun.task });
    }
    forgotten += await journal.forget({ task });
    if (!wasAnswer) break;
  }
  return forgotten;
}
