import type { SchemaModule } from 'kysely';

/** Part of the first migration of both the journal and the library, and so never edited. */
export async function createKeyTables(schema: SchemaModule): Promise<void> {
  // One row: where the master key is kept, and an empty message sealed with it as proof.
  await schema
    .createTable('master')
    .addColumn('place', 'text', (column) => column.notNull())
    .addColumn('account', 'text', (column) => column.notNull())
    .addColumn('proof', 'blob', (column) => column.notNull())
    .execute();

  // Wrapped task keys. Rows are overwritten and reused, never deleted: see journal/task-keys.ts.
  await schema
    .createTable('keys')
    .addColumn('slot', 'integer', (column) => column.primaryKey())
    .addColumn('wrapped', 'blob', (column) => column.notNull())
    .execute();
  await schema
    .createTable('free_slots')
    .addColumn('slot', 'integer', (column) => column.primaryKey())
    .execute();
}
