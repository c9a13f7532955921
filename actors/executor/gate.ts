import { randomUUID } from 'node:crypto';

/**
 * Stands between the bus and the Surface. The kernel holds it in memory, so a message on the bus
 * cannot cause input by itself or cause it twice, and Stop needs no bus.
 */
export interface Gate {
  /** Allows one action, in place of any allowed before. */
  issue(): string;
  /** Uses up a permit. The signal aborts when the gate closes. */
  spend(permit: string): AbortSignal | undefined;
  close(): void;
}

export function createGate(): Gate {
  let unspent: string | undefined;
  let open = new AbortController();
  return {
    issue: () => (unspent = randomUUID()),
    spend(permit) {
      if (permit !== unspent) return undefined;
      unspent = undefined;
      return open.signal;
    },
    close() {
      unspent = undefined;
      open.abort();
      open = new AbortController();
    },
  };
}
