import { randomBytes } from 'node:crypto';
import type { Entry, TaskEvent, Utterance } from '#vocabulary';
import type { JournalWriter } from '../../journal/writer.ts';
import { evolve, fold, type Task } from './task.ts';

/** One task's events: each is committed, then folded, then published. */
export interface Stream<State = Task> {
  id: string;
  task(): State;
  /** `answering` marks the events as an answer to the request that the last event led to. */
  commit(events: TaskEvent[], answering?: boolean): void;
}

/** The time with a fraction of a millisecond, unless that clock has stood still through a sleep. */
export function now(): number {
  const fine = performance.timeOrigin + performance.now();
  return Math.abs(Date.now() - fine) < 100 ? fine : Date.now();
}

type Publish = (entry: Entry) => void;

/** How one kind of task's events become its state. */
export interface Chart<State> {
  fold(events: TaskEvent[]): State;
  evolve(state: State, event: TaskEvent): State;
}

export const openStream = (
  utterance: Utterance,
  journal: JournalWriter,
  publish: Publish,
): Stream => openOn({ fold, evolve }, utterance, journal, publish);

/** Carries on after entries that are already in the journal. */
export const resumeStream = (past: Entry[], journal: JournalWriter, publish?: Publish): Stream =>
  resumeOn({ fold, evolve }, past, journal, publish);

export function openOn<State>(
  chart: Chart<State>,
  first: TaskEvent,
  journal: JournalWriter,
  publish: Publish,
): Stream<State> {
  const opening = {
    task: randomBytes(6).toString('hex'),
    sequence: 0,
    at: now(),
    event: first,
  };
  journal.append([opening]);
  const stream = resumeOn(chart, [opening], journal, publish);
  publish(opening);
  return stream;
}

export function resumeOn<State>(
  chart: Chart<State>,
  past: Entry[],
  journal: JournalWriter,
  publish?: Publish,
): Stream<State> {
  let task = chart.fold(past.map(({ event }) => event));
  let { length } = past;
  const id = past[0]!.task;

  return {
    id,
    task: () => task,
    commit(events, answering) {
      const at = now();
      const request = answering ? length - 1 : undefined;
      const entries = events.map((event, index) => ({
        task: id,
        sequence: length + index,
        at,
        request,
        event,
      }));
      journal.append(entries);
      length += entries.length;
      task = events.reduce(chart.evolve, task);
      if (publish) entries.forEach(publish);
    },
  };
}
