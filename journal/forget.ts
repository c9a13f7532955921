import { setImmediate as pause } from 'node:timers/promises';
import type { Database } from 'better-sqlite3';
import { eraseFromBackup } from './backup.ts';
import { explaining } from './faults.ts';
import type { TaskRow } from './reader.ts';
import type { TaskKeys } from './task-keys.ts';

/** What was learned from a task goes with it, unless it is trusted and the task only goes `byAge`. */
export type Forgettable = { task: string } | { before: number; byAge?: boolean };

export interface Forgetting {
  /** Erases one task, or all that began before a time, and says how many. */
  forget(which: Forgettable): Promise<number>;
}

/** Tasks in one transaction: few enough that a command never waits long behind retention. */
const BATCH = 25;

/** `running` names the tasks that are still being written, which must stay. */
export function createForgetting(
  db: Database,
  keys: TaskKeys,
  running: () => string[],
  unlearn: (which: Forgettable) => void,
): Forgetting {
  const named = db.prepare<[string], TaskRow>('SELECT * FROM tasks WHERE id = ?');
  const older = db.prepare<[number, string], TaskRow>(
    `SELECT * FROM tasks WHERE at < ? AND id NOT IN (SELECT value FROM json_each(?)) LIMIT ${BATCH}`,
  );
  const drop = db.prepare('DELETE FROM tasks WHERE number = ?');

  function select(which: Forgettable): TaskRow[] {
    if ('before' in which) return older.all(which.before, JSON.stringify(running()));
    const task = named.get(which.task);
    if (!task) throw new Error(`The journal has no task "${which.task}".`);
    if (running().includes(task.id))
      throw new Error(`Task ${which.task} has not ended: stop it first.`);
    return [task];
  }

  const eraseBatch = db.transaction((which: Forgettable): number => {
    const tasks = select(which);
    unlearn(which);
    for (const { number, slot } of tasks) {
      keys.destroy(slot);
      drop.run(number);
    }
    return tasks.length;
  });

  return {
    async forget(which) {
      let forgotten = 0;
      for (let erased = BATCH; erased === BATCH && db.open; await pause()) {
        forgotten += erased = explaining(db.name, () => eraseBatch(which));
      }
      if (db.open) explaining(db.name, () => emptyLog(db));
      return forgotten;
    },
  };
}

/** The write-ahead log holds old keys until it is cut to nothing. So does the backup. */
export function emptyLog(db: Database): void {
  eraseFromBackup(db);
  const busy = db.pragma('wal_checkpoint(TRUNCATE)', { simple: true });
  if (busy) {
    throw new Error(`Another program is reading ${db.name}, so erasing is not finished: close it.`);
  }
}
