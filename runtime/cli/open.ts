import openInBrowser from 'open';
import { apiOf } from '../api/client.ts';
import { findHome } from '../home.ts';
import { hasDisplay } from '../surfaces/desktop.ts';

export async function open({ print = false }: { print?: boolean }): Promise<void> {
  const address = await apiOf(findHome()).address({ once: !print });
  if (print) return console.log(address);
  if (!hasDisplay())
    throw new Error('There is no display: `sayso open --print` gives the address.');
  await openInBrowser(address);
}
