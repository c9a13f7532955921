import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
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

  await schema
    .createTable('tasks')
    .addColumn('number', 'integer', (column) => column.primaryKey())
    .addColumn('id', 'text', (column) => column.notNull().unique())
    .addColumn('at', 'real', (column) => column.notNull())
    .addColumn('slot', 'integer', (column) => column.notNull())
    // Null until the task has ended.
    .addColumn('status', 'text')
    .execute();
  await schema.createIndex('tasks_by_status').on('tasks').column('status').execute();
  await schema.createIndex('tasks_by_time').on('tasks').column('at').execute();

  await schema
    .createTable('events')
    .addColumn('task', 'integer', (column) =>
      column.notNull().references('tasks.number').onDelete('cascade'),
    )
    .addColumn('sequence', 'integer', (column) => column.notNull())
    .addColumn('at', 'real', (column) => column.notNull())
    .addColumn('request', 'integer')
    .addColumn('version', 'integer', (column) => column.notNull())
    .addColumn('body', 'blob', (column) => column.notNull())
    .addUniqueConstraint('events_in_order', ['task', 'sequence'])
    .execute();
}
