import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  // 1 for a research task, which outlives a restart and has a statechart of its own.
  await schema
    .alterTable('tasks')
    .addColumn('research', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema.createIndex('tasks_by_kind').on('tasks').column('research').execute();

  await schema
    .createTable('spent_receipts')
    .addColumn('task', 'integer', (column) =>
      column.notNull().references('tasks.number').onDelete('cascade'),
    )
    .addColumn('receipt', 'integer', (column) => column.notNull())
    .addPrimaryKeyConstraint('spent_once', ['task', 'receipt'])
    .execute();
}
