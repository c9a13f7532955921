import type { Logger } from 'pino';
import { type Observable, Subject } from 'rxjs';
import { isStop, LONGEST_UTTERANCE, type Look, marksOf, type Surface } from '#contract';
import type {
  ConsultantName,
  Entry,
  Memory,
  Result,
  ReviewMode,
  TaskEvent,
  Utterance,
} from '#vocabulary';
import type { Gate } from '../../actors/executor/index.ts';
import type { Forgettable, Forgetting } from '../../journal/forget.ts';
import type { Store } from '../../journal/store.ts';
import type { Bus } from '../bus/bus.ts';
import { drive } from './drive.ts';
import { forgetLast, isForget } from './forget-that.ts';
import { createRecollections } from './recollections.ts';
import { glanceFor } from './request.ts';
import { now, openStream, type Stream } from './stream.ts';

export interface Submission {
  text: string;
  spoken: boolean;
  handsFree: boolean;
  dryRun: boolean;
  /** `Date.now()` when the user began it, if that was earlier. A Stop since then applies to it. */
  at?: number;
  /** The words are a guess at what was said, so every step waits for "confirm". */
  guessed?: boolean;
  /** The words are a question for this consultant, and are never read as a command. */
  to?: ConsultantName;
  agent?: boolean;
  unchecked?: boolean;
}

export interface Kernel extends Forgetting {
  /** Rejects only if the utterance is too long or the journal cannot be written. */
  submit(submission: Submission): Promise<Result>;
  /** A dry run of spoken words that waits for nothing, and is neither recorded nor remembered. */
  rehearse(text: string): Promise<TaskEvent[]>;
  /** Stops the running task and all that are queued. */
  stop(): void;
  busy(): boolean;
  /** What the next utterance could refer to. */
  memory(): Memory;
  /** Every event, once it is committed. */
  entries$: Observable<Entry>;
  /** Stops, and resolves once every task's ending is in the journal. */
  close(): Promise<void>;
}

interface Parts {
  journal: Pick<Store, 'append' | 'forget' | 'list' | 'read' | 'research'>;
  bus: Bus;
  gate: Gate;
  surface: Pick<Surface, 'mark'>;
  /** Told of a look that a task is about to ask for. */
  headStart?(look: Look): void;
  log: Logger;
  review: () => ReviewMode;
  /** A learner answers on the bus. */
  phrasebook?: boolean;
}

/** A task's place in the queue. */
interface Turn {
  end(): void;
  superseded: AbortSignal;
}

export function createKernel(parts: Parts): Kernel {
  const { journal, bus, gate, surface, log, review, phrasebook } = parts;
  const entries$ = new Subject<Entry>();
  const { user: recollection, agents } = createRecollections();
  const unfinished = new Set<Promise<Result>>();
  let running = new AbortController();
  let latest = new AbortController();
  let queue: Promise<unknown> = Promise.resolve();
  let marked = false;
  let stoppedAt = 0;
  let closed = false;

  function stop(at = Date.now()): void {
    gate.close();
    stoppedAt = stoppedAt > Date.now() ? at : Math.max(stoppedAt, at);
    running.abort();
    running = new AbortController();
    recollection.dropPending();
  }

  async function run(stream: Stream, stopped: AbortSignal, turn?: Turn): Promise<Result> {
    const own = stream.task().context.utterance.agent ? agents : recollection;
    let hasTurn = true;
    // Once others have had their turn, what they left is not this task's to change.
    function stepAside(): void {
      if (hasTurn) own.learn(stream.task(), now());
      hasTurn = false;
      turn?.end();
    }
    try {
      if (stream.task().matches('queued')) stream.commit([await opening(stream, stopped)]);
      await drive(stream, {
        bus,
        gate,
        recollection: own,
        stop: stopped,
        stepAside,
        superseded: turn?.superseded,
      });
      stepAside();
      return resultOf(stream);
    } catch (error) {
      recollection.clear();
      return unrecorded(stream, error as Error);
    } finally {
      turn?.end();
      if (!stream.task().context.utterance.dryRun) showMarks();
    }
  }

  async function opening(stream: Stream, stopped: AbortSignal): Promise<TaskEvent> {
    const { text, dryRun, agent } = stream.task().context.utterance;
    if (stopped.aborted) return { type: 'stop.requested' };
    const reviewWaits = agent && recollection.recall(now()).pending?.kind === 'review';
    if (reviewWaits && !dryRun) return { type: 'task.started', reviewWaits };
    if (dryRun || agent || !isForget(text)) return { type: 'task.started' };
    recollection.clear();
    return { type: 'history.erased', tasks: await forgetLast(journal) };
  }

  function forget(which: Forgettable): Promise<number> {
    recollection.clear();
    return journal.forget(which);
  }

  function showMarks(): void {
    const marks = marksOf(recollection.recall(now()));
    if (!marked && marks.length === 0) return;
    marked = marks.length > 0;
    surface.mark(marks).catch(() => log.warn('the numbers could not be drawn'));
  }

  const open = (utterance: Utterance): Stream =>
    openStream(utterance, journal, (entry) => entries$.next(entry));

  /** Stop takes effect first, and holds whether or not it can be recorded. */
  async function answerStop(utterance: Utterance, at: number): Promise<Result> {
    if (!utterance.dryRun) stop(at);
    try {
      return await run(open(utterance), AbortSignal.abort());
    } catch (error) {
      const message = `Stopped. ${(error as Error).message}`;
      return { task: '', heard: utterance.text, status: 'stopped', message };
    }
  }

  async function submit({ at = Date.now(), guessed, ...submission }: Submission): Promise<Result> {
    if (submission.text.length > LONGEST_UTTERANCE) {
      throw new Error(`One utterance can have at most ${LONGEST_UTTERANCE} characters.`);
    }
    const utterance = utteranceOf({ ...submission, phrasebook }, guessed ? 'always' : review());
    if (isStop(submission.text)) return answerStop(utterance, at);
    if (!busy() && !utterance.to) parts.headStart?.(glanceFor(utterance.text));
    const stream = open(utterance);
    // A Stop that seems to lie in the future means that the clock was set back.
    const overtaken = at < stoppedAt && stoppedAt <= Date.now();
    if (closed || overtaken) return run(stream, AbortSignal.abort());

    const { signal } = running;
    if (!utterance.dryRun && !utterance.agent && !utterance.to && utterance.text.trim()) {
      latest.abort('superseded');
      latest = new AbortController();
    }
    const { promise: ended, resolve: end } = Promise.withResolvers<void>();
    const turn = { end, superseded: latest.signal };
    const result = queue.then(() => run(stream, signal, turn));
    queue = ended;
    unfinished.add(result);
    return result.finally(() => unfinished.delete(result));
  }

  async function rehearse(text: string): Promise<TaskEvent[]> {
    const events: TaskEvent[] = [];
    const utterance = utteranceOf(
      { text, spoken: true, handsFree: false, dryRun: true, phrasebook },
      'never',
    );
    const stream = openStream(utterance, { append() {} }, ({ event }) => events.push(event));
    stream.commit([{ type: 'task.started' }]);
    await drive(stream, { bus, gate, recollection, stop: running.signal });
    return events;
  }

  async function close(): Promise<void> {
    closed = true;
    stop();
    await Promise.allSettled(unfinished);
  }

  const busy = (): boolean => unfinished.size > 0;
  const memory = (): Memory => recollection.recall(now());
  return { submit, rehearse, stop: () => stop(), busy, memory, entries$, forget, close };
}

function utteranceOf(
  { spoken, ...submission }: Submission & Pick<Parts, 'phrasebook'>,
  review: ReviewMode,
): Utterance {
  const type = spoken ? 'utterance.transcribed' : 'utterance.typed';
  // Swedish writes dates as ISO does, and this, unlike toISOString, is in local time.
  return { type, ...submission, review, today: new Date().toLocaleDateString('sv') };
}

function resultOf(stream: Stream): Result {
  const { utterance, ending } = stream.task().context;
  if (!ending) throw new Error(`Task ${stream.id} came to rest without an ending.`);
  return { task: stream.id, heard: utterance.text, ...ending };
}

/** The journal failed, so the task stops where it is. The next start records its end. */
function unrecorded(stream: Stream, { message }: Error): Result {
  const { utterance, acted } = stream.task().context;
  const known = { task: stream.id, heard: utterance.text };
  return acted
    ? { ...known, status: 'unknown', message: `${message} Some input may already have been sent.` }
    : { ...known, status: 'failed', message: `${message} Nothing was done.` };
}
