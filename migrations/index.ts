import type { Migration } from 'kysely/migration';
import * as journal from './0001-journal.ts';

/** Forward only. Once released, a migration is never edited: add the next. */
export const MIGRATIONS: Record<string, Migration> = {
  '0001-journal': journal,
};
