import type { Forgettable } from '../../journal/forget.ts';
import { apiOf, NotRunning } from '../api/client.ts';
import { findHome } from '../home.ts';
import { forgetWhileStopped } from '../kernel/forget-while-stopped.ts';
import { counted, type Output, print } from './print.ts';
import { findTask, reading } from './reading.ts';

export async function forget(
  name: string | undefined,
  options: Output & { all?: boolean },
): Promise<void> {
  if ((name === undefined) === !options.all) throw new Error('Give either a task or --all.');
  const which = await reading((journal): Forgettable =>
    name === undefined ? { before: Date.now() } : { task: findTask(journal, name) },
  );
  const home = findHome();
  const forgotten = await apiOf(home)
    .forget(which)
    .catch((error: unknown) => {
      if (error instanceof NotRunning) return forgetWhileStopped(home, which);
      throw error;
    });
  if (options.json) console.log(JSON.stringify({ forgotten }));
  else print([`Forgot ${counted(forgotten, 'task')}.`]);
}
