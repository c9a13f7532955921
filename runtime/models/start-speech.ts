import { type Speech, SPEECH_LOST } from '#contract';
import type { Context } from '../context.ts';
import { startChild } from '../processes/child.ts';

export interface RunningSpeech extends Speech {
  ready(): Promise<void>;
  close(): Promise<void>;
}

/** The speech actor in a process of its own. Call `ensureModels` first. */
export function startSpeech(context: Pick<Context, 'health' | 'log'>): RunningSpeech {
  const child = startChild<Speech>(context, { name: 'speech', hungAfterMs: 30_000 });
  return {
    hear: (request) =>
      child.call('hear', request).catch((cause: Error) => {
        throw cause.message.startsWith('The speech process')
          ? new Error(SPEECH_LOST, { cause })
          : cause;
      }),
    reconsider: (request) => child.call('reconsider', request),
    ready: child.ready,
    close: child.close,
  };
}
