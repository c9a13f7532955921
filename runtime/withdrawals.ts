import type { consulting } from '#contract';
import type { Bus } from './bus/bus.ts';

export interface Withdrawals {
  /** Does a task's work. The signal aborts if the task is withdrawn meanwhile. */
  during<Value>(task: string, work: (signal: AbortSignal) => Promise<Value>): Promise<Value>;
  withdrawAll(): void;
}

/** The bus only stops waiting for an answer. A request to `service` ends the work on it. */
export async function serveWithdrawals(
  bus: Bus,
  service: typeof consulting.withdraw,
): Promise<Withdrawals> {
  const underWay = new Map<string, AbortController>();
  await bus.serve(service, async ({ task }) => {
    underWay.get(task)?.abort();
    return null;
  });
  return {
    async during(task, work) {
      const withdrawal = new AbortController();
      underWay.set(task, withdrawal);
      try {
        return await work(withdrawal.signal);
      } finally {
        underWay.delete(task);
      }
    },
    withdrawAll: () => underWay.forEach((withdrawal) => withdrawal.abort()),
  };
}
