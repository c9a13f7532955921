import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import type { Home } from '../../home.ts';
import { EXTENSION_FOLDER, hostFiles, installHost } from './host.ts';
import { everydayFolders } from './installations.ts';

/**
 * Lets each Chrome that this user has run find Sayso, and gives the folder to load the extension
 * from. That is a copy in the home, so the pairing outlives this installation.
 */
export function connectEveryday(home: Home): string {
  const folders = everydayFolders();
  if (folders.length === 0) throw new Error('No Chrome has been run by this user: open it once.');
  pair(home, folders);
  return home.extension;
}

/** Points what `connectEveryday` registered at this installation, which may be a new one. */
export function renewEveryday(home: Home): void {
  if (existsSync(home.extension)) pair(home, pairedFolders(home));
}

/** Takes back what was registered for this home, and names the files that are gone. */
export function disconnectEveryday(home: Home): string[] {
  const folders = [home.browserProfile, ...pairedFolders(home)];
  const hosts = folders.flatMap((folder) => hostFiles(home, folder).map(({ file }) => file));
  const files = [...new Set(hosts), home.extension].filter((file) => existsSync(file));
  for (const file of files) rmSync(file, { recursive: true });
  return files;
}

function pair(home: Home, folders: string[]): void {
  cpSync(EXTENSION_FOLDER, home.extension, { recursive: true });
  for (const folder of folders) installHost(home, folder);
}

/** A Chrome that has since been connected to another home is left to that one. */
const pairedFolders = (home: Home): string[] =>
  everydayFolders().filter((folder) => {
    const [launcher, manifest] = hostFiles(home, folder).map(({ file }) => file) as [
      string,
      string,
    ];
    return (
      existsSync(manifest) && readFileSync(manifest, 'utf8').includes(JSON.stringify(launcher))
    );
  });
