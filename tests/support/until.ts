import { setTimeout as sleep } from 'node:timers/promises';

type Truthy<Value> = Exclude<Value, false | 0 | '' | null | undefined>;

/** Polls until the probe gives something truthy. A probe that throws has not yet. */
export async function until<Found>(
  what: string,
  seconds: number,
  probe: () => Found | Promise<Found>,
): Promise<Truthy<Found>> {
  let cause: unknown;
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline; await sleep(100)) {
    try {
      const found = await probe();
      if (found) return found as Truthy<Found>;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Timed out waiting for ${what}.`, { cause });
}

export function within<Value>(seconds: number, answer: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`No answer in ${seconds} s.`)), seconds * 1000);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
