import { readdir } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Folder } from '#vocabulary';

const MOST_FOLDERS = 200;

/** The home folder and those directly in it. Looking deeper would make macOS ask for consent. */
export async function listFolders(): Promise<Folder[]> {
  const home = homedir();
  const inside = (await readdir(home, { withFileTypes: true }))
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))
    .slice(0, MOST_FOLDERS)
    .map(({ name }) => ({ name, url: pathToFileURL(path.join(home, name)).href }));
  return [{ name: 'Home', url: pathToFileURL(home).href }, ...inside];
}
