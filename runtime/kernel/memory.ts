import type { Memory } from '#vocabulary';
import type { Task } from './task.ts';

/** A "confirm" or an answer that comes later than this no longer counts. */
const PENDING_LIFE_MS = 120_000;

/** What finished tasks leave for the next. It is never stored, so a restart forgets it. */
export interface Recollection {
  recall(now: number): Memory;
  learn(task: Task, now: number): void;
  dropPending(): void;
}

export function createRecollection(): Recollection {
  let memory: Memory = {};
  let askedAt = 0;
  return {
    recall: (now) => (now - askedAt > PENDING_LIFE_MS ? { ...memory, pending: undefined } : memory),
    learn({ context: { utterance, done, steps, it, pending, ending } }, now) {
      if (utterance.dryRun || utterance.text.trim() === '') return;
      const last = done.at(-1)?.step;
      // After a command that went nowhere, "it" and "again" must not reach back past it.
      const wentNowhere = steps.length > 0 && !pending && ending?.status !== 'answered';
      memory = wentNowhere
        ? {}
        : {
            it: it ?? memory.it,
            last: last ? { ...last, approved: undefined } : memory.last,
            pending,
          };
      askedAt = now;
    },
    dropPending() {
      memory = { ...memory, pending: undefined };
    },
  };
}
