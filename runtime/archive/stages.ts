import { type Request, requestOf } from '../kernel/request.ts';
import { evolve, fold, type Task } from '../kernel/task.ts';
import type { Recording, Turn } from '../replay/recording.ts';

/** Whom a task was waiting for. `queue` is its turn, and `journal` the kernel's own writing. */
export type Stage = Request['to'] | 'queue';

export interface Span {
  stage: Stage;
  start: number;
  turn: Turn;
  /** The task as the turn found it. */
  before: Task;
}

/** Folds a recording, to tell whose time each turn was. */
export function spansOf({ turns: [opening, ...turns] }: Recording): { spans: Span[]; last: Task } {
  let last = fold(opening?.events ?? []);
  let start = 0;
  const spans = turns.map((turn) => {
    const span: Span = { stage: requestOf(last)?.to ?? 'queue', start, turn, before: last };
    last = turn.events.reduce(evolve, last);
    start = turn.ms;
    return span;
  });
  return { spans, last };
}
