import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { findHome } from '../home.ts';
import { KeyName, type Keys, keysOf } from '../keys.ts';
import { readSettings } from '../settings.ts';
import { confirm, type Confirming } from './confirm.ts';
import { print } from './print.ts';

function openKeys(): Keys {
  const home = findHome();
  return keysOf(home, readSettings(home).keyPlace);
}

function nameOf(word: string): KeyName {
  const { data } = KeyName.safeParse(word);
  if (!data) throw new Error(`A key's name is one of: ${KeyName.options.join(', ')}.`);
  return data;
}

/** With no output of its own, readline echoes nothing. */
async function readUnseen(): Promise<string> {
  const terminal = process.stdin.isTTY;
  if (terminal) console.error('Paste the key, then press Enter. It is not shown.');
  using lines = createInterface({ input: process.stdin, terminal });
  const [line = ''] = await Promise.race([once(lines, 'line'), once(lines, 'close')]);
  return line;
}

export async function setKey(word: string): Promise<void> {
  const name = nameOf(word);
  const place = await openKeys().save(name, await readUnseen());
  print([`The ${name} key is in ${place === 'file' ? 'an owner-only file' : 'the keychain'}.`]);
}

export async function removeKey(word: string, options: Confirming): Promise<void> {
  const name = nameOf(word);
  await confirm(`Remove the ${name} key?`, options);
  if (!(await openKeys().remove(name))) throw new Error(`There is no ${name} key.`);
  print([`The ${name} key is removed.`]);
}
