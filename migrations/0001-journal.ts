import type { Kysely } from 'kysely';
import { createKeyTables } from './key-tables.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await createKeyTables(schema);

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
