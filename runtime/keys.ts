import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { KeyPlace } from '../journal/master-key.ts';
import { type Home, privateFolder } from './home.ts';

/** `server` is for a language-model server other than OpenAI's, which never sees OpenAI's key. */
export const KeyName = z.enum(['openai', 'server', 'typesafe', 'brave']);
export type KeyName = z.infer<typeof KeyName>;

/** The API keys of outside services. They are never in the settings, the journal or a log. */
export interface Keys {
  read(name: KeyName): Promise<string | undefined>;
  /** In the keychain if that is wanted and there is one, and else in an owner-only file. */
  save(name: KeyName, key: string): Promise<KeyPlace>;
  /** Whether there was one. */
  remove(name: KeyName): Promise<boolean>;
}

/** A key's file holds this where the keychain has the key, so a locked keychain is an error. */
const IN_KEYCHAIN = 'in the keychain';
/** A key goes into a header as it is. */
const WELL_FORMED = /^[!-~]{1,4096}$/;

export function keysOf({ root }: Pick<Home, 'root'>, wanted: KeyPlace): Keys {
  const folder = path.join(root, 'keys');
  const fileOf = (name: KeyName): string => path.join(folder, name);
  const noteOn = (name: KeyName): string | undefined =>
    existsSync(fileOf(name)) ? readFileSync(fileOf(name), 'utf8') : undefined;

  async function entryOf(name: KeyName) {
    const { AsyncEntry } = await import('@napi-rs/keyring');
    return new AsyncEntry(`Sayso ${name} key`, root, { linux: { store: 'secret-service' } });
  }

  async function read(name: KeyName): Promise<string | undefined> {
    const note = noteOn(name);
    if (note !== IN_KEYCHAIN) return note;
    try {
      return (await (await entryOf(name)).getPassword()) ?? undefined;
    } catch (cause) {
      throw new Error(`The ${name} key cannot be read: unlock the keychain.`, { cause });
    }
  }

  async function save(name: KeyName, pasted: string): Promise<KeyPlace> {
    const key = pasted.trim();
    if (!WELL_FORMED.test(key)) throw new Error('A key is one run of ASCII, with no spaces.');
    const keep = async (): Promise<void> => (await entryOf(name)).setPassword(key);
    const [kept] = await Promise.allSettled(wanted === 'keychain' ? [keep()] : []);
    const place = kept?.status === 'fulfilled' ? 'keychain' : 'file';
    privateFolder(folder);
    writeFileSync(fileOf(name), place === 'file' ? key : IN_KEYCHAIN, { mode: 0o600 });
    return place;
  }

  async function remove(name: KeyName): Promise<boolean> {
    const note = noteOn(name);
    if (note === IN_KEYCHAIN) await (await entryOf(name)).deletePassword();
    rmSync(fileOf(name), { force: true });
    return note !== undefined;
  }

  return { read, save, remove };
}
