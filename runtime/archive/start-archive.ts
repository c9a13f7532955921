import { Observable, ReplaySubject, share, timer } from 'rxjs';
import type { Context } from '../context.ts';
import { createHealth } from '../health.ts';
import { type Child, startChild } from '../processes/child.ts';
import type { Archive } from './archive.ts';

/** Long enough to move between views. Then the process ends, and its index with it. */
const LINGER_MS = 30_000;

/** The archive's process, which runs only while something is subscribed to it. */
export const archiveOnDemand = ({ home, log }: Pick<Context, 'home' | 'log'>) =>
  new Observable<Child<Archive>>((users) => {
    // Its coming and going says nothing of Sayso's own state.
    const health = createHealth();
    const options = { name: 'archive', args: [home.root], hungAfterMs: 60_000 };
    const child = startChild<Archive>({ health, log }, options);
    users.next(child);
    return () => void child.close();
  }).pipe(
    share({ connector: () => new ReplaySubject(1), resetOnRefCountZero: () => timer(LINGER_MS) }),
  );
