import { existsSync, rmSync } from 'node:fs';
import { backupOf } from '../journal/backup.ts';
import { deleteMasterKey } from '../journal/master-key.ts';
import { findHome, type Home } from './home.ts';
import { eraseSecrets } from './secrets.ts';

/**
 * Erases the keys, and all that they sealed. Of a folder that the user chose, and which may hold
 * their own files, only Sayso's are removed. Names what is gone.
 */
export async function eraseHome(home: Home): Promise<string[]> {
  if (!existsSync(home.root)) return [];
  await eraseSecrets(home);
  const databases = [home.journal, home.library];
  for (const database of databases) await deleteMasterKey(database);

  const sealed = databases
    .flatMap((file) => [file, backupOf(file)])
    .flatMap((file) => ['', '-wal', '-shm', '.lock'].map((part) => file + part));
  const { keyFile, settings, vocabulary, browserProfile } = home;
  const isUsual = home.root === findHome('').root;
  const own = isUsual ? [home.root] : [...sealed, keyFile, settings, vocabulary, browserProfile];
  const models = isUsual && !process.env.SAYSO_MODELS ? [home.models] : [];
  const files = [...own, ...models].filter((file) => existsSync(file));
  for (const file of files) rmSync(file, { recursive: true });
  return files;
}
