import type { Context } from '../context.ts';
import type { Health } from '../health.ts';
import { type Child, type ChildOptions, startChild } from './child.ts';
import type { Methods } from './protocol.ts';

export interface OnDemand<Api extends Methods<Api>> extends Pick<Child<Api>, 'call' | 'close'> {
  running(): boolean;
}

/** A child that runs only while it is in use. If it ends, the next call starts another. */
export function childOnDemand<Api extends Methods<Api>, Notice = never>(
  { health, log }: Pick<Context, 'health' | 'log'>,
  options: ChildOptions<Notice> & { idleMs: number },
): OnDemand<Api> {
  // Commands do not wait for it to load, so Sayso as a whole is not `starting` meanwhile.
  const report: Health['report'] = (part, condition) =>
    health.report(part, condition.state === 'starting' ? { state: 'ok' } : condition);
  const context = { log, health: { ...health, report } };
  let child: Child<Api> | undefined;
  let ended: Promise<void> = Promise.resolve();
  let idle: NodeJS.Timeout | undefined;
  let calls = 0;
  let closed = false;

  function end(): Promise<void> {
    clearTimeout(idle);
    if (child) ended = child.close().then(() => health.withdraw(options.name));
    child = undefined;
    return ended;
  }

  function onExit(): void {
    void end();
    options.onExit?.();
  }

  async function call<Name extends keyof Api & string>(
    method: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>> {
    calls++;
    clearTimeout(idle);
    try {
      await ended;
      if (closed) throw new Error('Sayso is ending.');
      return await (child ??= startChild(context, { ...options, onExit })).call(method, ...args);
    } finally {
      if (--calls === 0) idle = setTimeout(end, options.idleMs).unref();
    }
  }

  return {
    call,
    running: () => child !== undefined,
    close() {
      closed = true;
      return end();
    },
  };
}
