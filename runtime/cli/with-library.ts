import { mkdirSync } from 'node:fs';
import { apiOf, NotRunning } from '../api/client.ts';
import { findHome, type Home } from '../home.ts';
import type { LibraryApi } from '../library/library-child.ts';
import type { LibraryOrder } from '../library/library-order.ts';

type Work<Value> = (library: LibraryApi) => Promise<Value>;

/** Gives `work` the running Sayso's library or, with none running, opens it for the moment. */
export function withLibrary<Value>(work: Work<Value>): Promise<Value> {
  const home = findHome();
  const api = apiOf(home);
  const ask = (method: keyof LibraryApi) => (paths?: string[]) =>
    api.library({ method, paths } as LibraryOrder) as Promise<never>;
  const remote: LibraryApi = {
    add: ask('add'),
    remove: ask('remove'),
    list: ask('list'),
    rebuild: ask('rebuild'),
    cancel: ask('cancel'),
    headway: ask('headway'),
  };
  return api.status().then(
    () => work(remote),
    (error: unknown) => {
      if (error instanceof NotRunning) return whileStopped(home, work);
      throw error;
    },
  );
}

async function whileStopped<Value>(home: Home, work: Work<Value>): Promise<Value> {
  const { startLibrary } = await import('../library/start-library.ts');
  const { openLog } = await import('../log.ts');
  const { MODELS } = await import('../models/catalogue.ts');
  const { ensureModels } = await import('../models/ensure-models.ts');
  const { readSettings } = await import('../settings.ts');
  mkdirSync(home.root, { recursive: true, mode: 0o700 });
  await ensureModels([MODELS.meaning]);
  const settings = readSettings(home);
  const library = startLibrary({ home, settings, log: openLog(home) });
  return work(library).finally(library.close);
}
