import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { folderOf } from '../../runtime/models/catalogue.ts';
import type { VoiceName } from './names.ts';

export * from './names.ts';

/** Gives the path of a WAV file in which the voice says a text. Clips are made once, and kept. */
export function clipsBy(voice: VoiceName): (text: string) => Promise<string> {
  const folder = join(folderOf(`piper-${voice}`), 'clips');
  let loading: Promise<(text: string) => Promise<Uint8Array>> | undefined;

  return async (text) => {
    const path = join(folder, `${hash('sha1', text)}.wav`);
    if (existsSync(path)) return path;
    loading ??= import('./piper.ts').then(({ loadVoice }) => loadVoice(voice));
    const speak = await loading;
    const draft = `${path}.${process.pid}`;
    await mkdir(folder, { recursive: true });
    await writeFile(draft, await speak(text));
    await rename(draft, path);
    return path;
  };
}
