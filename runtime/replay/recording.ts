import type { Entry, TaskEvent } from '#vocabulary';
import { showsInterface } from '../../journal/conceal.ts';

/** An actor's whole answer, or one event of the kernel's own. */
export interface Turn {
  /** Milliseconds since the utterance. */
  ms: number;
  answer: boolean;
  events: TaskEvent[];
}

/** One task, as it is replayed. */
export interface Recording {
  task: string;
  turns: Turn[];
}

export function recordingOf(entries: Entry[]): Recording {
  const [first] = entries;
  if (!first) throw new Error('A task has no events.');
  const byTurn = Map.groupBy(entries, ({ request, sequence }) => request ?? `own ${sequence}`);
  const turns = [...byTurn.values()].map((turn) => ({
    ms: Math.round((turn[0]!.at - first.at) * 10) / 10,
    answer: turn[0]!.request !== undefined,
    events: turn.map(({ event }) => event),
  }));
  return { task: first.task, turns };
}

export const eventsOf = ({ turns }: Recording): TaskEvent[] =>
  turns.flatMap(({ events }) => events);

/** Its words or its screens were not kept, so only its course can be replayed. */
export const isConcealed = (recording: Recording): boolean =>
  eventsOf(recording).some((event) => event.type === 'secret.noticed' || showsInterface(event));
