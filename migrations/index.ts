import type { Migration } from 'kysely/migration';
import * as journal from './0001-journal.ts';
import * as lessons from './0002-lessons.ts';
import * as research from './0003-research.ts';
import * as library from './library/0001-library.ts';

export type Migrations = Record<string, Migration>;

/** Forward only. Once released, a migration is never edited: add the next. */
export const MIGRATIONS: Migrations = {
  '0001-journal': journal,
  '0002-lessons': lessons,
  '0003-research': research,
};

export const LIBRARY_MIGRATIONS: Migrations = {
  '0001-library': library,
};
