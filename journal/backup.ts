import { copyFileSync, existsSync, renameSync, rmSync } from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';

/** The file as it was before its last migration, which the earlier Sayso can open. */
export const backupOf = (file: string): string => `${file}.backup`;

/** Copies the file itself. A rebuilt one could hold stray copies of keys: see task-keys.ts. */
export function backUp(db: Database): void {
  if (db.pragma('wal_checkpoint(TRUNCATE)', { simple: true })) {
    throw new Error(`Another program is reading ${db.name}, so it cannot be backed up: close it.`);
  }
  const backup = backupOf(db.name);
  copyFileSync(db.name, `${backup}.new`);
  renameSync(`${backup}.new`, backup);
}

/**
 * Erases from the backup each key that the live file no longer has, and what that key sealed. A
 * backup that is left with nothing goes, and so does one that cannot be erased from.
 */
export function eraseFromBackup(live: Database): void {
  const file = backupOf(live.name);
  if (!existsSync(file)) return;
  let isWorthKeeping = false;
  const backup = new Sqlite(file);
  try {
    backup.exec('PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON');
    isWorthKeeping = backup.transaction(() => prune(backup, live))() > 0;
    if (backup.pragma('wal_checkpoint(TRUNCATE)', { simple: true })) isWorthKeeping = false;
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError)) throw error;
    isWorthKeeping = false;
  } finally {
    backup.close();
  }
  if (isWorthKeeping) return;
  for (const part of ['', '-wal', '-shm']) rmSync(file + part, { force: true });
}

/** Says how many keys are left. Of the backup's schema it knows only that sealed rows have a `slot`. */
function prune(backup: Database, live: Database): number {
  const inUse = 'SELECT slot, wrapped FROM keys WHERE slot NOT IN free_slots';
  const keys = backup.prepare<[], [number, Buffer]>(inUse).raw().all();
  const isKept = live.prepare('SELECT 1 FROM keys WHERE slot = ? AND wrapped = ?');
  const gone = keys.filter((key) => !isKept.get(...key)).map(([slot]) => slot);

  const sealed = backup.prepare<[], string>(`
    SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
    WHERE columns.name = 'slot' AND tables.name NOT IN ('keys', 'free_slots')`);
  const slots = '(SELECT value FROM json_each(?))';
  const statements = [
    `UPDATE keys SET wrapped = zeroblob(length(wrapped)) WHERE slot IN ${slots}`,
    `INSERT INTO free_slots SELECT * FROM ${slots}`,
    ...sealed
      .pluck()
      .all()
      .map((table) => `DELETE FROM "${table}" WHERE slot IN ${slots}`),
  ];
  for (const statement of statements) backup.prepare(statement).run(JSON.stringify(gone));
  return keys.length - gone.length;
}
