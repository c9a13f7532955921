import { isDeepStrictEqual } from 'node:util';
import { distinctUntilChanged, exhaustMap, type Observable, timer } from 'rxjs';

/** A feed of something that is cheap to read and announces no changes. */
export const polled = <Value>(
  everyMs: number,
  read: () => Value | Promise<Value>,
): Observable<Value> =>
  timer(0, everyMs).pipe(
    exhaustMap(async () => read()),
    distinctUntilChanged<Value>(isDeepStrictEqual),
  );
