import type { Kysely } from 'kysely';
import { createKeyTables } from '../key-tables.ts';

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await createKeyTables(schema);

  await schema
    .createTable('documents')
    .addColumn('number', 'integer', (column) => column.primaryKey().autoIncrement())
    .addColumn('slot', 'integer', (column) => column.notNull())
    .execute();

  // A document's name, text and index, each sealed with the key in its slot.
  await schema
    .createTable('parts')
    .addColumn('document', 'integer', (column) =>
      column.notNull().references('documents.number').onDelete('cascade'),
    )
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('position', 'integer', (column) => column.notNull())
    .addColumn('body', 'blob', (column) => column.notNull())
    .addUniqueConstraint('parts_in_order', ['document', 'kind', 'position'])
    .execute();
}
