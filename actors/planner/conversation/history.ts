import { isIncidental } from '#contract';
import type { Change, Intent, Memory, Step, TaskEvent } from '#vocabulary';

/** Adds to a plan the changes that its steps may refer to, and no others: the journal keeps them. */
export function withHistory(events: TaskEvent[], { history }: Memory): TaskEvent[] {
  const steps = events.find((event) => event.type === 'plan.proposed')?.steps ?? [];
  const count = (test: (intent: Intent) => boolean): number =>
    steps.filter(({ readings }: Step) => readings.some(test)).length;
  const redoing = count((intent) => intent.kind === 'undo' && intent.verb === 'redo');
  const referring = count(refersBack) - redoing;
  if (!history || referring + redoing === 0) return events;

  const recalled = {
    done: newest(history.done, referring),
    undone: history.undone.slice(Math.max(0, history.undone.length - redoing)),
  };
  return events.map((event) =>
    'recalled' in event ? { ...event, recalled: { ...event.recalled, history: recalled } } : event,
  );
}

const refersBack = (intent: Intent): boolean =>
  intent.kind === 'undo' ||
  (intent.kind === 'edit' && intent.passage.spans.some(({ kind }) => kind === 'that'));

/** The last few changes that matter, with all that lies between and after them. */
function newest(changes: Change[], count: number): Change[] {
  let from = changes.length;
  for (let found = 0; found < count && from > 0;) if (!isIncidental(changes[--from]!)) found++;
  return changes.slice(from);
}
