import { auditTime, defer, map, merge, type Observable, startWith, Subject, switchMap } from 'rxjs';
import { z } from 'zod';
import type { Desk } from '../../kernel/research/desk.ts';
import { Order, Proposal } from '../../research/desk-order.ts';
import { call, feed, NO_INPUT } from '../web/endpoint.ts';
import type { Parts } from './parts.ts';

const Named = z.object({ task: z.string() });

export function researchEndpoints({ ready, api }: Parts) {
  const opened = async (): Promise<Desk> => (await ready).research.desk();
  const forgotten$ = new Subject<void>();

  const watching = <Value>(read: (desk: Desk) => Value): Observable<Value> =>
    defer(opened).pipe(
      switchMap((desk) =>
        merge(desk.changed$, forgotten$).pipe(
          auditTime(50),
          startWith(undefined),
          map(() => read(desk)),
        ),
      ),
    );

  return {
    'research.tasks': feed(NO_INPUT, () => watching((desk) => desk.list())),
    'research.task': feed(Named, ({ task }) =>
      watching((desk) => (desk.list().some((line) => line.task === task) ? desk.show(task) : null)),
    ),
    'research.propose': call(Proposal, async (proposal) => (await opened()).propose(proposal)),
    'research.order': call(Order, async ({ task, order, plan }) =>
      (await opened()).order(task, order, plan),
    ),
    'research.forget': call(Named, (which) => api.forget(which).then(() => forgotten$.next())),
  };
}
