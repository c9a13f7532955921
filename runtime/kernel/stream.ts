import { randomBytes } from 'node:crypto';
import type { Entry, TaskEvent, Utterance } from '#vocabulary';
import type { JournalWriter } from '../../journal/writer.ts';
import { evolve, fold, type Task } from './task.ts';

/** One task's events: each is committed, then folded, then published. */
export interface Stream {
  id: string;
  task(): Task;
  /** `answering` marks the events as an answer to the request that the last event led to. */
  commit(events: TaskEvent[], answering?: boolean): void;
}

/** The time with a fraction of a millisecond, unless that clock has stood still through a sleep. */
export function now(): number {
  const fine = performance.timeOrigin + performance.now();
  return Math.abs(Date.now() - fine) < 100 ? fine : Date.now();
}

type Publish = (entry: Entry) => void;

export function openStream(utterance: Utterance, journal: JournalWriter, publish: Publish): Stream {
  const opening = {
    task: randomBytes(6).toString('hex'),
    sequence: 0,
    at: now(),
    event: utterance,
  };
  journal.append([opening]);
  const stream = resumeStream([opening], journal, publish);
  publish(opening);
  return stream;
}

/** Carries on after entries that are already in the journal. */
export function resumeStream(past: Entry[], journal: JournalWriter, publish?: Publish): Stream {
  let task = fold(past.map(({ event }) => event));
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
      task = events.reduce(evolve, task);
      if (publish) entries.forEach(publish);
    },
  };
}
