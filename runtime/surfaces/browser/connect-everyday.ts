import type { Home } from '../../home.ts';
import { installHost } from './host.ts';
import { everydayFolders } from './installations.ts';

/** Lets the extension find Sayso from each Chrome that this user has run. */
export function connectEveryday(home: Home): void {
  const folders = everydayFolders();
  if (folders.length === 0) throw new Error('No Chrome has been run by this user: open it once.');
  for (const folder of folders) installHost(home, folder);
}
