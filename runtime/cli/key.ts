import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { findHome } from '../home.ts';
import { openSecrets, SecretName, type Secrets } from '../secrets.ts';
import { readSettings } from '../settings.ts';
import { confirm, type Confirming } from './confirm.ts';
import { print } from './print.ts';

function openKeys(): Secrets {
  const home = findHome();
  return openSecrets({ home, settings: readSettings(home) });
}

function nameOf(word: string): string {
  const { data } = SecretName.safeParse(word);
  if (!data) throw new Error(`“${word}” is not a key's name, such as openai.`);
  return data;
}

/** With no output of its own, readline echoes nothing. */
async function readUnseen(): Promise<string> {
  const terminal = process.stdin.isTTY;
  if (terminal) console.error('Paste the key, then press Enter. It is not shown.');
  const lines = createInterface({ input: process.stdin, terminal });
  const [line = ''] = await Promise.race([once(lines, 'line'), once(lines, 'close')]);
  lines.close();
  return line;
}

export async function setKey(word: string): Promise<void> {
  const name = nameOf(word);
  const keys = openKeys();
  await keys.set(name, (await readUnseen()).trim());
  const place = await keys.placeOf(name);
  print([`The ${name} key is in ${place === 'file' ? 'an owner-only file' : 'the keychain'}.`]);
}

export async function removeKey(word: string, options: Confirming): Promise<void> {
  const name = nameOf(word);
  const keys = openKeys();
  if (!(await keys.has(name))) throw new Error(`There is no ${name} key.`);
  await confirm(`Remove the ${name} key?`, options);
  await keys.remove(name);
  print([`The ${name} key is removed.`]);
}
