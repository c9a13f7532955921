import { existsSync } from 'node:fs';
import { BehaviorSubject, type Observable } from 'rxjs';
import type { Headway } from '#contract';
import type { Context } from '../context.ts';
import { createHealth } from '../health.ts';
import { childOnDemand } from '../processes/on-demand.ts';
import type { LibraryApi, LibraryChild, LibraryNotice } from './library-child.ts';

export interface RunningLibrary
  extends LibraryApi, Pick<LibraryChild, 'upload' | 'search' | 'study'> {
  hasDocuments(): Promise<boolean>;
  headway$: Observable<Headway | null>;
  /** Now, and whenever the documents may have changed. */
  changed$: Observable<void>;
  close(): Promise<void>;
}

/** It parses nothing itself, so it cannot hang; and a large folder takes hours. */
const HUNG_AFTER_MS = 7 * 24 * 3_600_000;
const IDLE_MS = 15 * 60_000;

/** The library, in a process that starts when it is first used. */
export function startLibrary(context: Pick<Context, 'home' | 'settings' | 'log'>): RunningLibrary {
  const { home, settings, log } = context;
  // Sayso is ready whatever the library is doing. Whoever uses it is told if it fails.
  const health = createHealth();
  const headway$ = new BehaviorSubject<Headway | null>(null);
  const changed$ = new BehaviorSubject<void>(undefined);
  const { call, running, close } = childOnDemand<LibraryChild, LibraryNotice>(
    { health, log },
    {
      name: 'library',
      args: [home.root, settings.keyPlace],
      hungAfterMs: HUNG_AFTER_MS,
      idleMs: IDLE_MS,
      onNotice(headway) {
        headway$.next(headway);
        if (!headway) changed$.next();
      },
      onExit: () => headway$.next(null),
    },
  );
  const exists = (): boolean => existsSync(home.library);

  return {
    add: (paths) => call('add', paths),
    upload: (piece) => call('upload', piece),
    rebuild: () => call('rebuild'),
    cancel: async () => (running() ? call('cancel') : undefined),
    headway: async () => headway$.value,
    list: async () => (exists() ? call('list') : []),
    hasDocuments: async () => exists() && (await call('count')) > 0,
    remove: async (paths) => (exists() ? call('remove', paths).finally(() => changed$.next()) : []),
    search: async (question) => (exists() ? call('search', question) : []),
    study: (question, page) => call('study', question, page),
    headway$,
    changed$,
    close,
  };
}
