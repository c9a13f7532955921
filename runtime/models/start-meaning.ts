import type { Meaning } from '#contract';
import type { Context } from '../context.ts';
import { startChild } from '../processes/child.ts';

export interface RunningMeaning extends Meaning {
  ready(): Promise<void>;
  close(): Promise<void>;
}

/** The meaning model in a process of its own. Call `ensureModels` first. */
export function startMeaning(context: Pick<Context, 'health' | 'log'>): RunningMeaning {
  const child = startChild<Meaning>(context, { name: 'meaning', hungAfterMs: 30_000 });
  return {
    compare: (query, phrases) => child.call('compare', query, phrases),
    ready: child.ready,
    close: child.close,
  };
}
