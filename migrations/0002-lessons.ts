import type { Kysely } from 'kysely';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  // Each lesson is sealed with a key of its own, as each task is.
  await schema
    .createTable('lessons')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('slot', 'integer', (column) => column.notNull())
    // Whether it outlives the tasks that it came from, when they go only for their age.
    .addColumn('lasting', 'integer', (column) => column.notNull())
    .addColumn('body', 'blob', (column) => column.notNull())
    .execute();

  await schema
    .createTable('lesson_sources')
    .addColumn('lesson', 'text', (column) =>
      column.notNull().references('lessons.id').onDelete('cascade'),
    )
    .addColumn('task', 'text', (column) => column.notNull())
    .addColumn('at', 'real', (column) => column.notNull())
    .addPrimaryKeyConstraint('lesson_sources_once', ['lesson', 'task'])
    .execute();
}
