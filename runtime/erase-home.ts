import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { backupOf } from '../journal/backup.ts';
import { deleteMasterKey } from '../journal/master-key.ts';
import { findHome, type Home } from './home.ts';
import { eraseSecrets } from './secrets.ts';

const WORKING_FILES = ['conversation.txt', 'frame', 'run', 'secrets'];

/**
 * Erases the keys, all that they sealed, and the settings, and names what is gone. What the user
 * wrote, such as notes and capabilities, stays.
 */
export async function eraseHome(home: Home): Promise<string[]> {
  if (!existsSync(home.root)) return [];
  await eraseSecrets(home);
  const databases = [home.journal, home.library];
  for (const database of databases) await deleteMasterKey(database);

  const sealed = databases
    .flatMap((file) => [file, backupOf(file)])
    .flatMap((file) => ['', '-wal', '-shm', '.lock'].map((part) => file + part));
  const own = [...sealed, home.keyFile, home.settings, home.browserProfile, home.logs];
  own.push(...WORKING_FILES.map((name) => path.join(home.root, name)));
  // Other homes share the models, and a folder that the user chose may hold more.
  const isUsual = home.root === findHome('').root && !process.env.SAYSO_MODELS;
  const models = isUsual ? [home.models] : [];
  const files = [...own, ...models].filter((file) => existsSync(file));
  for (const file of files) rmSync(file, { recursive: true });
  if (readdirSync(home.root).length === 0) rmdirSync(home.root);
  return files;
}
