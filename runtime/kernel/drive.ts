import type { TaskEvent } from '#vocabulary';
import type { Gate } from '../../actors/executor/index.ts';
import type { Bus } from '../bus/bus.ts';
import { dispatch } from './dispatch.ts';
import type { Recollection } from './memory.ts';
import { GOAL_MS } from './pursuing.ts';
import { now, type Stream } from './stream.ts';

/** Far more than the longest real task needs. It ends one whose actors go round in circles. */
const MOST_REQUESTS = 5000;

interface Parts {
  bus: Bus;
  gate: Gate;
  recollection: Recollection;
  stop: AbortSignal;
  /** Called when all that is left is to wait for an answer, so that the next task can start. */
  stepAside?(): void;
  /** Aborted when the user says something else, which a goal gives way to. */
  superseded?: AbortSignal;
}

/** Meets a task's requests, one at a time, until it has none. Throws only if the journal does. */
export async function drive(stream: Stream, parts: Parts): Promise<void> {
  const { recollection, stepAside, superseded, ...line } = parts;
  const began = performance.now();
  for (let request, count = 0; (request = stream.wanted()); count++) {
    // A goal is cut short between its steps, never in the middle of one.
    const isChoosing = request.to === 'choose';
    const stop = isChoosing && superseded ? AbortSignal.any([line.stop, superseded]) : line.stop;
    const withinMs = isChoosing ? GOAL_MS - (performance.now() - began) : undefined;
    if (stop.aborted) stream.commit([{ type: 'stop.requested' }]);
    else if (count > MOST_REQUESTS || (withinMs ?? 1) <= 0)
      stream.commit([{ type: 'deadline.expired' }]);
    else {
      if (request.to === 'consult') stepAside?.();
      const memory = recollection.recall(now());
      const answer = await dispatch(request, { ...line, stop, withinMs, task: stream.id, memory });
      const inherits = recollection.holdsSecret() && answer.some(recallsPending);
      stream.commit(inherits ? [{ type: 'secret.noticed' }, ...answer] : answer, true);
    }
  }
}

export const recallsPending = (event: TaskEvent): boolean =>
  'recalled' in event && event.recalled.pending !== undefined;
