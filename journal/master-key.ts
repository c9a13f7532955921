import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { AsyncEntry } from '@napi-rs/keyring';
import Sqlite, { type Database } from 'better-sqlite3';
import { newKey, seal, unseal } from './cipher.ts';
import { replaceFile } from './replace-file.ts';

export type KeyPlace = 'keychain' | 'file';

/** The key that wraps every task's key. */
export interface MasterKey {
  key: Buffer;
  place: KeyPlace;
}

interface MasterRow {
  place: KeyPlace;
  account: string;
  proof: Buffer;
}

const SERVICE = 'Sayso journal';

// On Linux the library would otherwise fall back to the kernel's keyring, which a reboot empties.
export const keychainEntry = (service: string, account: string): AsyncEntry =>
  new AsyncEntry(service, account, { linux: { store: 'secret-service' } });

const readKeyFile = (file: string): string | null =>
  existsSync(file) ? readFileSync(file, 'utf8') : null;

/** The key of a journal that has one. A lost key is an error, and is never replaced. */
export async function findMasterKey(db: Database, keyFile: string): Promise<MasterKey | undefined> {
  const row = db.prepare<[], MasterRow>('SELECT * FROM master').get();
  if (!row) return undefined;
  const { place, account, proof } = row;
  try {
    const text =
      place === 'file' ? readKeyFile(keyFile) : await keychainEntry(SERVICE, account).getPassword();
    const key = Buffer.from(text ?? '', 'base64');
    unseal(key, account, proof);
    return { key, place };
  } catch (cause) {
    const remedy = place === 'file' ? `restore ${keyFile}` : 'unlock or restore the keychain';
    throw new Error(
      `The journal's key is missing or wrong: ${remedy}, or move ${db.name} away to start afresh.`,
      { cause },
    );
  }
}

/** Gives a new journal its key: in the keychain if that is wanted and there is one. */
export async function createMasterKey(
  db: Database,
  keyFile: string,
  wanted: KeyPlace,
): Promise<MasterKey> {
  const account = randomUUID();
  const inFile = (): MasterKey => ({ key: keepInFile(keyFile), place: 'file' });
  const master = wanted === 'file' ? inFile() : await keepInKeychain(account).catch(inFile);
  const proof = seal(master.key, account, Buffer.alloc(0));
  db.prepare('INSERT INTO master VALUES (?, ?, ?)').run(master.place, account, proof);
  return master;
}

/** Takes the key of this journal or library out of the keychain, if that is where it is. */
export async function deleteMasterKey(file: string): Promise<void> {
  if (!existsSync(file)) return;
  const db = new Sqlite(file, { readonly: true });
  try {
    const row = db.prepare<[], MasterRow>('SELECT * FROM master').get();
    if (row?.place === 'keychain') await keychainEntry(SERVICE, row.account).deletePassword();
  } catch (error) {
    // A file too damaged to name its key is no reason to keep the rest.
    if (!(error instanceof Sqlite.SqliteError)) throw error;
  } finally {
    db.close();
  }
}

async function keepInKeychain(account: string): Promise<MasterKey> {
  const key = newKey();
  await keychainEntry(SERVICE, account).setPassword(key.toString('base64'));
  return { key, place: 'keychain' };
}

/** A key that is already there is kept: a journal that was moved away still needs it. */
function keepInFile(file: string): Buffer {
  const existing = Buffer.from(readKeyFile(file) ?? '', 'base64');
  const key = newKey();
  if (existing.length === key.length) return existing;
  replaceFile(file, `${key.toString('base64')}\n`);
  return key;
}
