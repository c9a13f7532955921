import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { keychainEntry, type KeyPlace } from '../journal/master-key.ts';
import { replaceFile } from '../journal/replace-file.ts';
import type { Context } from './context.ts';
import { type Home, privateFolder } from './home.ts';
import { Settings } from './settings.ts';

/** Such as "openai". */
export const SecretName = z.string().regex(/^[a-z][a-z0-9-]{0,63}$/);

/** Keys and passwords for other services. They are kept as the journal's own key is. */
export interface Secrets {
  get(name: string): Promise<string | undefined>;
  has(name: string): Promise<boolean>;
  placeOf(name: string): Promise<KeyPlace | undefined>;
  /** In the keychain if that is wanted and there is one; else in a file that only its owner reads. */
  set(name: string, value: string): Promise<void>;
  remove(name: string): Promise<void>;
}

/** OpenAI's key goes to OpenAI alone. Any other server is given the one named `otherwise`. */
export const keyNameFor = (url: string, otherwise: string): string =>
  new URL(url).origin === 'https://api.openai.com' ? 'openai' : otherwise;

const folderOf = (home: Home): string => path.join(home.root, 'secrets');

export async function eraseSecrets(home: Home): Promise<void> {
  const names = existsSync(folderOf(home)) ? readdirSync(folderOf(home)) : [];
  const { remove } = openSecrets({ home, settings: Settings.parse({}) });
  for (const name of names) if (SecretName.safeParse(name).success) await remove(name);
}

export function openSecrets({ home, settings }: Pick<Context, 'home' | 'settings'>): Secrets {
  const folder = folderOf(home);
  const fileOf = (name: string): string => path.join(folder, SecretName.parse(name));
  const entryOf = (name: string) => keychainEntry('Sayso', `${name} for ${home.root}`);

  /** An empty file stands for a secret in the keychain, so asking for one that is unset never prompts. */
  const written = (name: string): string | undefined =>
    existsSync(fileOf(name)) ? readFileSync(fileOf(name), 'utf8') : undefined;

  async function placeOf(name: string): Promise<KeyPlace | undefined> {
    const text = written(name);
    if (text === undefined) return undefined;
    return text === '' ? 'keychain' : 'file';
  }

  async function keptInKeychain(name: string, value: string): Promise<boolean> {
    if (settings.keyPlace === 'file') return false;
    const keep = async (): Promise<void> => entryOf(name).setPassword(value);
    return (await Promise.allSettled([keep()]))[0].status === 'fulfilled';
  }

  async function remove(name: string): Promise<void> {
    if (written(name) === '') await entryOf(name).deletePassword();
    rmSync(fileOf(name), { force: true });
  }

  return {
    placeOf,
    remove,
    has: async (name) => written(name) !== undefined,
    async get(name) {
      const text = written(name);
      return text === '' ? ((await entryOf(name).getPassword()) ?? undefined) : text;
    },
    async set(name, value) {
      if (value === '') throw new Error('A secret cannot be empty.');
      const inKeychain = await keptInKeychain(name, value);
      if (!inKeychain) await remove(name);
      privateFolder(folder);
      replaceFile(fileOf(name), inKeychain ? '' : value);
    },
  };
}
