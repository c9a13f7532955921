import { appendFileSync, existsSync } from 'node:fs';
import Sqlite, { type Database } from 'better-sqlite3';
import { MIGRATIONS } from '../migrations/index.ts';
import { backUp, backupOf } from './backup.ts';

/** Opens the file without changing it. `current` is false while migrations are due. */
export function inspectDatabase(
  file: string,
  migrations = MIGRATIONS,
): { db: Database; current: boolean } {
  const db = new Sqlite(file, { readonly: true });
  try {
    const applied = appliedMigrations(db);
    if (applied.some((name) => !(name in migrations))) {
      const back = existsSync(backupOf(file)) ? `, or put ${backupOf(file)} in its place` : '';
      throw new Error(
        `The journal ${file} was written by a newer Sayso: update to open it${back}.`,
      );
    }
    return { db, current: applied.length === Object.keys(migrations).length };
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Opens the file for its one writer, creating and migrating it as needed. */
export async function openDatabase(file: string, migrations = MIGRATIONS): Promise<Database> {
  // SQLite gives the WAL the database's own permissions.
  appendFileSync(file, '', { mode: 0o600 });
  const { db: inspected, current } = inspectDatabase(file, migrations);
  inspected.close();

  const db = new Sqlite(file, { timeout: 1000 });
  try {
    db.exec(`
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = NORMAL;
      PRAGMA fullfsync = ON;
      PRAGMA secure_delete = ON;
      PRAGMA foreign_keys = ON;
      PRAGMA cache_size = -2000;
      -- A log that is soon written over syncs several times faster than one that still grows.
      PRAGMA wal_autocheckpoint = 250;
    `);
    if (!current && appliedMigrations(db).length > 0) backUp(db);
    if (!current) await (await import('./migrate.ts')).migrate(db, migrations);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

function appliedMigrations(db: Database): string[] {
  const any = db.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'kysely_migration'").get();
  return any ? db.prepare<[], string>('SELECT name FROM kysely_migration').pluck().all() : [];
}
