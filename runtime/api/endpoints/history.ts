import { isDeepStrictEqual } from 'node:util';
import {
  concatMap,
  distinctUntilChanged,
  expand,
  first,
  firstValueFrom,
  from,
  interval,
  map,
  type Observable,
  retry,
  switchMap,
} from 'rxjs';
import { z } from 'zod';
import { Status } from '#vocabulary';
import type { Archive } from '../../archive/archive.ts';
import { archiveOnDemand } from '../../archive/start-archive.ts';
import type { Child } from '../../processes/child.ts';
import { call, feed, NO_INPUT } from '../web/endpoint.ts';
import type { Parts } from './parts.ts';

const Query = z.object({
  search: z.string().max(1000),
  status: Status.optional(),
  from: z.int().nonnegative(),
  count: z.int().min(1).max(500),
});
const OfTask = z.object({ task: z.string().max(100) });

const LOOK_EVERY_MS = 100;

export function historyEndpoints({ api, journal, home, log }: Parts) {
  const archive$ = archiveOnDemand({ home, log });

  const once = <Value>(read: (archive: Child<Archive>) => Promise<Value>): Promise<Value> =>
    firstValueFrom(archive$.pipe(concatMap(read)));

  /** Reads now, and again whenever the journal has changed or the last reading was incomplete. */
  function live<Value>(
    read: (archive: Child<Archive>, revision: number) => Promise<Value>,
    isComplete: (value: Value) => boolean = () => true,
  ): Observable<Value> {
    return archive$.pipe(
      switchMap((archive) => readings((revision) => read(archive, revision), isComplete)),
      // The archive's process is started again if it ends.
      retry({ count: 2, delay: LOOK_EVERY_MS, resetOnSuccess: true }),
      distinctUntilChanged<Value>(isDeepStrictEqual),
    );
  }

  function readings<Value>(
    read: (revision: number) => Promise<Value>,
    isComplete: (value: Value) => boolean,
  ) {
    const readNow = (revision = journal.revision()) =>
      from(read(revision).then((value) => ({ revision, value })));
    const changedSince = (revision: number) =>
      interval(LOOK_EVERY_MS).pipe(first(() => journal.revision() !== revision));
    return readNow().pipe(
      expand(({ revision, value }) =>
        isComplete(value) ? changedSince(revision).pipe(concatMap(() => readNow())) : readNow(),
      ),
      map(({ value }) => value),
    );
  }

  return {
    history: feed(Query, (query) =>
      live(
        (archive, revision) => archive.call('list', revision, query),
        ({ searched }) => searched === 1,
      ),
    ),
    'history.figures': feed(NO_INPUT, () =>
      live((archive, revision) => archive.call('figures', revision)),
    ),
    'history.erase': call(NO_INPUT, () => api.forget({ before: Date.now() })),
    task: feed(OfTask, ({ task }) => live((archive) => archive.call('account', task))),
    'task.film': call(OfTask, ({ task }) => once((archive) => archive.call('film', task))),
    'task.screen': call(OfTask.extend({ index: z.int() }), ({ task, index }) =>
      once((archive) => archive.call('screen', task, index)),
    ),
    'task.export': call(OfTask.extend({ keepPrivate: z.boolean() }), ({ task, keepPrivate }) =>
      once((archive) => archive.call('export', task, keepPrivate)),
    ),
    'task.forget': call(OfTask, api.forget),
  };
}
