import { EventEmitter, on } from 'node:events';
import type { LanguageModel } from '#contract';
import { unlessAborted } from '../bus/transport.ts';
import type { Context } from '../context.ts';
import type { Health } from '../health.ts';
import { type Child, startChild } from '../processes/child.ts';
import type { LocalApi, Said } from './local-api.ts';

/** The model holds gigabytes, so its process ends when it has been idle for this long. */
const IDLE_MS = 10 * 60_000;
/** Longer than any caller waits. */
const HUNG_AFTER_MS = 10 * 60_000;

export interface LocalProcess extends Omit<LanguageModel, 'missing'> {
  close(): Promise<void>;
}

/** The model in `folder`, in a process that runs only while it is in use. */
export function localProcess(
  context: Pick<Context, 'health' | 'log'>,
  folder: string,
): LocalProcess {
  const listeners = new Map<number, EventEmitter>();
  let child: Child<LocalApi> | undefined;
  let idle: NodeJS.Timeout | undefined;
  let requests = 0;

  // Commands work while the model loads, so Sayso as a whole is not `starting`.
  const report: Health['report'] = (part, condition) =>
    context.health.report(part, condition.state === 'starting' ? { state: 'ok' } : condition);

  async function ready(): Promise<Child<LocalApi>> {
    clearTimeout(idle);
    idle = setTimeout(close, IDLE_MS).unref();
    const started = (child ??= startChild<LocalApi, Said>(
      { log: context.log, health: { ...context.health, report } },
      {
        name: 'language',
        args: [folder],
        hungAfterMs: HUNG_AFTER_MS,
        onNotice: ({ id, text }) => listeners.get(id)?.emit('said', text),
      },
    ));
    try {
      await started.ready();
      return started;
    } catch (cause) {
      if (child === started) await close();
      const problem = `The language model in ${folder} did not load: ${(cause as Error).message}`;
      throw new Error(problem, { cause });
    }
  }

  async function close(): Promise<void> {
    const closing = child?.close();
    child = undefined;
    await closing;
    if (!child) context.health.withdraw('language');
  }

  /** However a request is left, the work on it ends. */
  async function open(signal: AbortSignal) {
    const { call } = await unlessAborted(ready(), signal);
    const id = requests++;
    function leave(): void {
      listeners.delete(id);
      void Promise.allSettled([call('cancel', id)]);
    }
    return { call, id, [Symbol.dispose]: leave };
  }

  return {
    async *chat(chat, signal) {
      using request = await open(signal);
      const listener = new EventEmitter();
      listeners.set(request.id, listener);
      const pieces = on(listener, 'said', { signal, close: ['ended'] });
      const reply = request.call('chat', request.id, chat);
      void Promise.allSettled([reply]).then(() => listener.emit('ended'));
      for await (const [text] of pieces) yield text;
      await reply;
    },
    async choose(ballot, signal) {
      using request = await open(signal);
      return await unlessAborted(request.call('choose', request.id, ballot), signal);
    },
    close,
  };
}
