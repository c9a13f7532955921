import type { TaskEvent } from '#vocabulary';
import { requestOf } from '../kernel/research/request.ts';
import { RESEARCH } from '../kernel/research/task.ts';
import { eventsOf, type Recording } from './recording.ts';
import { agree } from './replay.ts';

export const isResearch = ({ turns }: Recording): boolean =>
  turns[0]?.events[0]?.type === 'research.requested';

/**
 * Folds a research task through today's statechart, using no tool and no model. Gives the first
 * event that it would not take, or in whose place the kernel would now record another.
 */
export function divergenceInResearch(
  recording: Recording,
): { recorded: TaskEvent[]; today: TaskEvent[] } | undefined {
  const [first, ...rest] = eventsOf(recording);
  let task = RESEARCH.fold([first!]);
  for (const event of rest) {
    const request = requestOf(task);
    const today = request?.to === 'journal' ? [request.body] : [];
    if (!task.can(event) || (today.length > 0 && !agree([event], today)))
      return { recorded: [event], today };
    task = RESEARCH.evolve(task, event);
  }
  return undefined;
}
