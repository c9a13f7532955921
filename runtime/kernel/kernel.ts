import type { Logger } from 'pino';
import { type Observable, Subject } from 'rxjs';
import { isStop, LONGEST_UTTERANCE, type Mark, type Surface } from '#contract';
import type { Entry, Result, ReviewMode, Utterance } from '#vocabulary';
import type { Gate } from '../../actors/executor/index.ts';
import type { JournalWriter } from '../../journal/writer.ts';
import type { Bus } from '../bus/bus.ts';
import { dispatch } from './dispatch.ts';
import { createRecollection } from './memory.ts';
import { requestOf } from './request.ts';
import { now, openStream, type Stream } from './stream.ts';

export interface Submission {
  text: string;
  spoken: boolean;
  handsFree: boolean;
  dryRun: boolean;
  /** `Date.now()` when the user began it, if that was earlier. A Stop since then applies to it. */
  at?: number;
}

export interface Kernel {
  /** Rejects only if the utterance is too long or the journal cannot be written. */
  submit(submission: Submission): Promise<Result>;
  /** Stops the running task and all that are queued. */
  stop(): void;
  busy(): boolean;
  /** Every event, once it is committed. */
  entries$: Observable<Entry>;
  /** Stops, and resolves once every task's ending is in the journal. */
  close(): Promise<void>;
}

interface Parts {
  journal: JournalWriter;
  bus: Bus;
  gate: Gate;
  surface: Pick<Surface, 'mark'>;
  log: Logger;
  review: () => ReviewMode;
}

export function createKernel({ journal, bus, gate, surface, log, review }: Parts): Kernel {
  const entries$ = new Subject<Entry>();
  const recollection = createRecollection();
  let running = new AbortController();
  let queue: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  let marked = false;
  let stoppedAt = 0;

  function stop(at = Date.now()): void {
    gate.close();
    stoppedAt = Math.max(stoppedAt, at);
    running.abort();
    running = new AbortController();
    recollection.dropPending();
  }

  async function run(stream: Stream, stopped: AbortSignal): Promise<Result> {
    if (stream.task().matches('queued')) {
      stream.commit([{ type: stopped.aborted ? 'stop.requested' : 'task.started' }]);
    }
    for (let request; (request = requestOf(stream.task()));) {
      if (request.to === 'journal') stream.commit([request.body]);
      else if (stopped.aborted) stream.commit([{ type: 'stop.requested' }]);
      else {
        const memory = recollection.recall(now());
        stream.commit(await dispatch(request, { bus, gate, memory, stop: stopped }), true);
      }
    }
    recollection.learn(stream.task(), now());
    showOffers();
    return resultOf(stream);
  }

  function showOffers(): void {
    const offers = recollection.recall(now()).pending?.offers ?? [];
    const marks = offers.map(({ key }, index): Mark => ({ id: key, label: String(index + 1) }));
    if (!marked && marks.length === 0) return;
    marked = marks.length > 0;
    surface.mark(marks).catch(() => log.warn('the numbers of a question could not be drawn'));
  }

  async function submit({ at = Date.now(), ...submission }: Submission): Promise<Result> {
    if (submission.text.length > LONGEST_UTTERANCE) {
      throw new Error(`One utterance can have at most ${LONGEST_UTTERANCE} characters.`);
    }
    const stopping = isStop(submission.text);
    if (stopping && !submission.dryRun) stop(at);
    const stream = openStream(utteranceOf(submission, review()), journal, (entry) =>
      entries$.next(entry),
    );
    if (stopping || at < stoppedAt) return run(stream, AbortSignal.abort());

    const { signal } = running;
    waiting++;
    const result = queue.then(() => run(stream, signal)).finally(() => waiting--);
    queue = Promise.allSettled([result]).then(() => undefined);
    return result;
  }

  async function close(): Promise<void> {
    stop(Infinity);
    await queue;
  }

  return { submit, stop: () => stop(), busy: () => waiting > 0, entries$, close };
}

function utteranceOf({ spoken, ...submission }: Submission, review: ReviewMode): Utterance {
  const type = spoken ? 'utterance.transcribed' : 'utterance.typed';
  // Swedish writes dates as ISO does, and this, unlike toISOString, is in local time.
  return { type, ...submission, review, today: new Date().toLocaleDateString('sv') };
}

function resultOf(stream: Stream): Result {
  const { utterance, ending } = stream.task().context;
  if (!ending) throw new Error(`Task ${stream.id} came to rest without an ending.`);
  return { task: stream.id, heard: utterance.text, ...ending };
}
