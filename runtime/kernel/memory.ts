import type { Memory } from '#vocabulary';
import type { Task } from './task.ts';

/** A "confirm" or an answer that comes later than this no longer counts. */
const PENDING_LIFE_MS = 120_000;

/** What finished tasks leave for the next. It is never stored, so a restart forgets it. */
export interface Recollection {
  recall(now: number): Memory;
  learn(task: Task, now: number): void;
  /** Whether the steps that wait for an answer hold words for a secure field. */
  holdsSecret(): boolean;
  dropPending(): void;
  clear(): void;
}

export function createRecollection(): Recollection {
  let memory: Memory = {};
  let askedAt = 0;
  let holdsSecret = false;
  return {
    recall: (now) => (now - askedAt > PENDING_LIFE_MS ? { ...memory, pending: undefined } : memory),
    learn({ context: { utterance, done, steps, it, pending, secret, ending } }, now) {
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
      // A password is not for "again".
      if (secret) memory.last = undefined;
      holdsSecret = secret === true;
      askedAt = now;
    },
    holdsSecret: () => holdsSecret,
    clear() {
      memory = {};
    },
    dropPending() {
      memory = { ...memory, pending: undefined };
    },
  };
}
