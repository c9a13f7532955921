import { isStop, wordsOf } from '#contract';
import type { Forgetting } from '../../journal/forget.ts';
import type { JournalReader } from '../../journal/reader.ts';
import { recallsPending } from './drive.ts';

const FORGET = /^(please )?forget (that|what i (just )?said|(the|my) last command)( please)?$/;

/** Like Stop, it is recognised by the kernel itself: no actor can reach the journal. */
export const isForget = (text: string): boolean => FORGET.test(wordsOf(text).join(' '));

/** Erases the last command, with the questions that it answered, and says how many tasks. */
export async function forgetLast(
  journal: Forgetting & Pick<JournalReader, 'list' | 'read'>,
): Promise<number> {
  const commands = journal
    .list()
    .filter(({ agent }) => !agent)
    .filter(({ status, heard }) => status && heard.trim() && !isForget(heard) && !isStop(heard));
  let forgotten = 0;
  for (const { task } of commands) {
    const wasAnswer = journal.read(task).some(({ event }) => recallsPending(event));
    forgotten += await journal.forget({ task });
    if (!wasAnswer) break;
  }
  return forgotten;
}
