import type { Memory, Step } from '#vocabulary';
import { historyAfter, spliced } from './history.ts';
import type { Progress } from './progress.ts';
import type { Task } from './task.ts';

/** A "confirm" or an answer that comes later than this no longer counts. */
const PENDING_LIFE_MS = 120_000;

/** What finished tasks leave for the next. It is never stored, so a restart forgets it. */
export interface Recollection {
  recall(now: number): Memory;
  learn(task: Task, now: number): void;
  /** Whether the steps that wait for an answer hold words for a secure field. */
  holdsSecret(): boolean;
  /** Ends what waits, and any mode. */
  dropPending(): void;
  clear(): void;
}

export function createRecollection(): Recollection {
  let memory: Memory = {};
  let askedAt = 0;
  let holdsSecret = false;
  return {
    recall: (now) => (now - askedAt > PENDING_LIFE_MS ? { ...memory, pending: undefined } : memory),
    learn({ context }, now) {
      const { utterance, done, steps, it, pending, secret, ending } = context;
      if (utterance.dryRun || utterance.text.trim() === '') return;
      const last = done.at(-1)?.step;
      const kept = lasting(memory, context);
      // After a command that went nowhere, "it" and "again" must not reach back past it.
      const wentNowhere = steps.length > 0 && !pending && ending?.status !== 'answered';
      memory = wentNowhere
        ? kept
        : {
            ...kept,
            it: it ?? memory.it,
            last: last ? unapproved(last) : pending ? undefined : memory.last,
            pending,
          };
      // A password is not for "again".
      if (secret) memory.last = undefined;
      holdsSecret = secret === true;
      askedAt = now;
    },
    holdsSecret: () => holdsSecret,
    clear() {
      // A mode holds no words, and dictation that ended unannounced would become commands.
      memory = { mode: memory.mode };
    },
    dropPending() {
      memory = { ...memory, pending: undefined, mode: undefined };
    },
  };
}

/** A "confirm" is for one time. */
const unapproved = (step: Step): Step => ({
  ...step,
  approved: undefined,
  ...(step.via?.consequential && { via: { ...step.via, match: 'doubtful' } }),
});

/** What outlives even a command that went nowhere. */
function lasting(memory: Memory, task: Progress): Pick<Memory, 'history' | 'mode'> {
  const isStopped = task.ending?.status === 'stopped';
  // The grid is for one click.
  const kept = memory.mode?.kind === 'grid' && task.acted ? undefined : memory.mode;
  return {
    history: task.secret
      ? undefined
      : spliced(memory.history, task.recalled, historyAfter(task, false)),
    mode: task.switched && !isStopped ? task.mode : kept,
  };
}
