import { execFileSync } from 'node:child_process';

/** On a clock that a page's `performance` shares. */
export const now = (): number => performance.timeOrigin + performance.now();

/** How many milliseconds the work takes. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** A process's resident memory. */
export function megabytesOf(pid: number): number {
  return Math.round((Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) * 1024) / 1e6);
}
