import type { Database } from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import { Migrator } from 'kysely/migration';
import type { Migrations } from '../migrations/index.ts';

/** Applies every migration that is due, or none. */
export async function migrate(database: Database, migrations: Migrations): Promise<void> {
  const db = new Kysely({ dialect: new SqliteDialect({ database }) });
  const migrator = new Migrator({ db, provider: { getMigrations: async () => migrations } });
  // Kysely opens no transaction on SQLite, so a crash would leave half a schema.
  database.exec('BEGIN');
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
  database.exec('COMMIT');
}
