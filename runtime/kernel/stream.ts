import { randomBytes } from 'node:crypto';
import type { Entry, TaskEvent, Utterance } from '#vocabulary';
import type { JournalWriter } from '../../journal/writer.ts';
import { type ActorRequest, requestOf } from './request.ts';
import { evolve, fold, type Task } from './task.ts';

/** One task's events. None counts, or is published, until it is committed. */
export interface Stream<State = Task, Wanted = ActorRequest> {
  id: string;
  task(): State;
  /** What the task wants of an actor, now that its last commit is made. */
  wanted(): Wanted | undefined;
  /**
   * The kernel's own events that follow from these share their commit. `answering` marks them as
   * an answer to the request that the last event led to.
   */
  commit(events: TaskEvent[], answering?: boolean): void;
}

/** The time with a fraction of a millisecond, unless that clock has stood still through a sleep. */
export function now(): number {
  const fine = performance.timeOrigin + performance.now();
  return Math.abs(Date.now() - fine) < 100 ? fine : Date.now();
}

type Publish = (entry: Entry) => void;
type Own = { to: 'journal'; body: TaskEvent };

/** How one kind of task's events become its state. */
export interface Chart<State, Wanted> {
  fold(events: TaskEvent[]): State;
  evolve(state: State, event: TaskEvent): State;
  requestOf(state: State): Wanted | Own | undefined;
}

const COMMAND: Chart<Task, ActorRequest> = { fold, evolve, requestOf };

const isOwn = (request: { to: string } | undefined): request is Own => request?.to === 'journal';

export const openStream = (
  utterance: Utterance,
  journal: JournalWriter,
  publish: Publish,
): Stream => openOn(COMMAND, utterance, journal, publish);

/** Carries on after entries that are already in the journal. */
export const resumeStream = (past: Entry[], journal: JournalWriter, publish?: Publish): Stream =>
  resumeOn(COMMAND, past, journal, publish);

export function openOn<State, Wanted extends { to: string }>(
  chart: Chart<State, Wanted>,
  first: TaskEvent,
  journal: JournalWriter,
  publish: Publish,
): Stream<State, Wanted> {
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

export function resumeOn<State, Wanted extends { to: string }>(
  chart: Chart<State, Wanted>,
  past: Entry[],
  journal: JournalWriter,
  publish?: Publish,
): Stream<State, Wanted> {
  let task = chart.fold(past.map(({ event }) => event));
  let wanted: Wanted | undefined;
  let { length } = past;
  const id = past[0]!.task;

  return {
    id,
    task: () => task,
    wanted: () => wanted,
    commit(events, answering) {
      const at = now();
      const entries: Entry[] = [];
      let next = task;
      const add = (event: TaskEvent, request?: number): void => {
        entries.push({ task: id, sequence: length + entries.length, at, request, event });
        next = chart.evolve(next, event);
      };
      for (const event of events) add(event, answering ? length - 1 : undefined);
      let request = chart.requestOf(next);
      for (; isOwn(request); request = chart.requestOf(next)) add(request.body);

      journal.append(entries);
      length += entries.length;
      [task, wanted] = [next, request];
      if (publish) entries.forEach(publish);
    },
  };
}
