import { existsSync, realpathSync } from 'node:fs';
import { z } from 'zod';
import { replaceFile } from '../journal/replace-file.ts';
import type { Home } from './home.ts';
import { problemsOf, readChecked, Settings } from './settings.ts';

/**
 * Writes one setting, such as "voice.talkKey", and gives the settings as they then are. Without a
 * value it goes back to its default. The rest of the file is kept, and a wrong value changes nothing.
 */
export function changeSetting(home: Home, path: string, value: unknown): Settings {
  const written = readChecked(home.settings, z.record(z.string(), z.unknown()));
  const text = JSON.stringify(withValue(written, path.split('.'), value), undefined, 2);
  const parsed = Settings.safeParse(JSON.parse(text));
  if (!parsed.success) throw new Error(`That cannot be set (${problemsOf(parsed.error)}).`);
  // It may be a link into the user's dotfiles.
  replaceFile(existsSync(home.settings) ? realpathSync(home.settings) : home.settings, `${text}\n`);
  return parsed.data;
}

function withValue(within: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const fields = (within ?? {}) as Record<string, unknown>;
  return { ...fields, [key]: withValue(fields[key], rest, value) };
}
