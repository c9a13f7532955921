import type { ChildProcess } from 'node:child_process';
import path from 'node:path';
import type { Context } from '../context.ts';
import { DIST } from '../home.ts';
import type { Call, FromChild, Methods } from './protocol.ts';
import { type Launched, type Supervised, supervise } from './supervise.ts';
import { spawnTethered } from './tether.ts';

/** Far longer than any model takes to load. A child that is still at it hangs. */
const LOADING_MS = 300_000;

export interface ChildOptions<Notice> {
  /** Its name in `sayso status`, and its program: `<name>.main.ts`, which calls `serveParent`. */
  name: string;
  args?: string[];
  env?: NodeJS.ProcessEnv;
  /** A call that takes longer means that the child hangs: it is killed and started again. */
  hungAfterMs: number;
  onNotice?(notice: Notice): void;
  /** Each time that a process has loaded. */
  onReady?(): void;
  /** Whatever the child held is gone. */
  onExit?(): void;
}

export interface Child<Api extends Methods<Api>> extends Supervised {
  /** Waits for a child that is starting. Sent once: it rejects if the child ends meanwhile. */
  call<Name extends keyof Api & string>(
    method: Name,
    ...args: Parameters<Api[Name]>
  ): Promise<Awaited<ReturnType<Api[Name]>>>;
  /** Settles when the present process has loaded, or has failed to. */
  ready(): Promise<void>;
}

/** Runs one of our programs as a supervised process, and calls its methods. */
export function startChild<Api extends Methods<Api>, Notice = never>(
  context: Pick<Context, 'health' | 'log'>,
  options: ChildOptions<Notice>,
): Child<Api> {
  const { name, args = [], env, hungAfterMs } = options;
  const waiting = new Map<number, PromiseWithResolvers<unknown>>();
  let running: { child: ChildProcess; ready: Promise<void> };
  let calls = 0;

  function launch(): Launched {
    const child = spawnTethered([process.execPath, path.join(DIST, `${name}.js`), ...args], {
      env: { ...process.env, ORT_DISABLE_TELEMETRY: '1', ...env },
      ipc: true,
    });
    const loaded = Promise.withResolvers<void>();
    const stuck = setTimeout(
      () => loaded.reject(new Error(`The ${name} process did not finish loading.`)),
      LOADING_MS,
    ).unref();
    void Promise.allSettled([loaded.promise]).then(() => clearTimeout(stuck));
    child.on('message', (message: FromChild) => {
      if (message.kind === 'ready') loaded.resolve();
      if (message.kind === 'ready') queueMicrotask(() => options.onReady?.());
      if (message.kind === 'broken') loaded.reject(new Error(message.problem));
      if (message.kind === 'notice') options.onNotice?.(message.notice as Notice);
      if (message.kind === 'returned') waiting.get(message.id)?.resolve(message.value);
      if (message.kind === 'threw') waiting.get(message.id)?.reject(new Error(message.problem));
    });
    child.once('exit', () => {
      const ended = new Error(`The ${name} process ended before it answered.`);
      for (const answer of [loaded, ...waiting.values()]) answer.reject(ended);
      options.onExit?.();
    });
    return (running = { child, ready: loaded.promise });
  }

  async function call(method: string, ...callArgs: unknown[]): Promise<unknown> {
    const { child, ready } = running;
    await ready;
    const message: Call = { id: calls++, method, args: callArgs };
    const answer = Promise.withResolvers<unknown>();
    waiting.set(message.id, answer);
    const hung = setTimeout(() => child.kill('SIGKILL'), hungAfterMs);
    try {
      child.send(message, (cause) => {
        if (cause) answer.reject(new Error(`The ${name} process is restarting.`, { cause }));
      });
      return await answer.promise;
    } finally {
      clearTimeout(hung);
      waiting.delete(message.id);
    }
  }

  return {
    ...supervise(context, name, launch),
    call: call as Child<Api>['call'],
    ready: () => running.ready,
  };
}
