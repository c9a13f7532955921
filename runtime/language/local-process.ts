import { EventEmitter, on } from 'node:events';
import type { LanguageModel } from '#contract';
import { unlessAborted } from '../bus/transport.ts';
import type { Context } from '../context.ts';
import { childOnDemand } from '../processes/on-demand.ts';
import type { LocalApi, Said } from './local-api.ts';

/** The model holds gigabytes, so its process ends when it has been idle for this long. */
const IDLE_MS = 10 * 60_000;
/** Longer than any caller waits. */
const HUNG_AFTER_MS = 10 * 60_000;

export interface LocalProcess extends Omit<LanguageModel, 'missing'> {
  close(): Promise<void>;
}

/** The model in `folder`, in a process of its own. */
export function localProcess(
  context: Pick<Context, 'health' | 'log'>,
  folder: string,
): LocalProcess {
  const listeners = new Map<number, EventEmitter>();
  let requests = 0;

  const child = childOnDemand<LocalApi, Said>(context, {
    name: 'language',
    args: [folder],
    idleMs: IDLE_MS,
    hungAfterMs: HUNG_AFTER_MS,
    onNotice: ({ id, text }) => listeners.get(id)?.emit('said', text),
  });

  /** However a request is left, the work on it ends. */
  function leave(id: number): void {
    listeners.delete(id);
    if (child.running()) void Promise.allSettled([child.call('cancel', id)]);
  }

  return {
    async *chat(chat, signal) {
      const [id, listener] = [requests++, new EventEmitter()];
      const pieces = on(listener, 'said', { signal, close: ['ended'] });
      listeners.set(id, listener);
      const reply = child.call('chat', id, chat);
      void Promise.allSettled([reply]).then(() => listener.emit('ended'));
      try {
        for await (const [text] of pieces) yield text;
        await reply;
      } finally {
        leave(id);
      }
    },
    choose(ballot, signal) {
      const id = requests++;
      return unlessAborted(child.call('choose', id, ballot), signal).finally(() => leave(id));
    },
    close: child.close,
  };
}
