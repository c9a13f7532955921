import type { JournalReader, Summary } from '../../journal/reader.ts';

/** How far back an agent's tasks are looked for. */
const MOST_READ = 1000;

/** What agents asked for, and the user's confirmations of that. The rest is the user's own. */
export function historyForAgents(
  journal: Pick<JournalReader, 'list' | 'read'>,
  limit: number,
): Summary[] {
  const confirmsAgent = ({ task }: Summary): boolean =>
    journal
      .read(task)
      .some(
        ({ event }) => event.type === 'plan.proposed' && event.steps[0]?.via?.source === 'agent',
      );
  const shown: Summary[] = [];
  let waits = false;
  for (const summary of journal.list().take(MOST_READ).toArray().toReversed()) {
    const isShown: boolean = summary.agent === true || (waits && confirmsAgent(summary));
    if (isShown) shown.push(summary);
    waits = (isShown && summary.status === 'needs_approval') || (waits && summary.agent === true);
  }
  return shown.toReversed().slice(0, limit);
}
