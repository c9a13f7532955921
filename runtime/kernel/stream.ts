import { randomBytes } from 'node:crypto';
import type { Entry, TaskEvent, Utterance } from '#vocabulary';
import type { JournalWriter } from '../../journal/writer.ts';
import { begin, evolve, type Task } from './task.ts';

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

export function openStream(
  utterance: Utterance,
  journal: JournalWriter,
  publish: (entry: Entry) => void,
): Stream {
  const id = randomBytes(6).toString('hex');
  let length = 0;

  function append(events: TaskEvent[], request?: number): Entry[] {
    const at = now();
    const entries = events.map((event, index) => ({
      task: id,
      sequence: length + index,
      at,
      request,
      event,
    }));
    journal.append(entries);
    length += entries.length;
    return entries;
  }

  const opening = append([utterance]);
  let task = begin(utterance);
  opening.forEach(publish);

  return {
    id,
    task: () => task,
    commit(events, answering) {
      const entries = append(events, answering ? length - 1 : undefined);
      task = events.reduce(evolve, task);
      entries.forEach(publish);
    },
  };
}
