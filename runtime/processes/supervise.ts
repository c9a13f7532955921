import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '../context.ts';

/** The wait before each restart in a row. From the last on, the user is asked to look. */
const BACK_OFF_MS = [0, 100, 400, 1500, 5000, 15_000];
/** A process that lived this long was not part of a crash loop. */
const STEADY_MS = 5000;

export interface Supervised {
  /** Kills the process, which is then started again: the cure for one that hangs or has grown. */
  restart(): void;
  close(): Promise<void>;
}

export interface Launched {
  child: ChildProcess;
  /** Resolves when it can be used. */
  ready: Promise<unknown>;
}

/** Keeps one process running, and keeps `health` informed under the name `part`. */
export function supervise(
  { health, log }: Pick<Context, 'health' | 'log'>,
  part: string,
  launch: () => Launched,
): Supervised {
  const closing = new AbortController();
  let current: ChildProcess;

  async function live(): Promise<string> {
    const { child, ready } = launch();
    current = child;
    let problem = `The ${part} process ended.`;
    ready.then(
      () => health.report(part, { state: 'ok' }),
      (error: Error) => {
        problem = error.message;
        child.kill('SIGKILL');
      },
    );
    const [code, signal] = await once(child, 'exit');
    if (!closing.signal.aborted) log.warn({ part, code, signal }, 'process ended');
    return problem;
  }

  async function keepAlive(): Promise<void> {
    for (let failures = 0; !closing.signal.aborted; failures++) {
      const born = performance.now();
      const problem = await live().catch((error: Error) => error.message);
      if (closing.signal.aborted) return;
      if (performance.now() - born > STEADY_MS) failures = 0;
      const wait = BACK_OFF_MS[failures];
      health.report(
        part,
        wait === undefined
          ? { state: 'needs_attention', problem, remedy: 'Run `sayso doctor`.' }
          : { state: 'restarting', problem },
      );
      const { signal } = closing;
      await Promise.allSettled([sleep(wait ?? BACK_OFF_MS.at(-1), undefined, { signal })]);
    }
  }

  health.report(part, { state: 'starting' });
  const supervising = keepAlive();
  return {
    restart: () => void current.kill('SIGKILL'),
    async close() {
      closing.abort();
      current.kill('SIGKILL');
      await supervising;
    },
  };
}
