import { existsSync } from 'node:fs';
import { apiOf, NotRunning } from '../api/client.ts';
import { findHome } from '../home.ts';
import { disconnectEveryday } from '../surfaces/browser/connect-everyday.ts';
import { confirm, type Confirming } from './confirm.ts';
import { print } from './print.ts';

export async function uninstall({ erase, yes }: Confirming & { erase?: boolean }): Promise<void> {
  const home = findHome();
  if (erase)
    await confirm(`Erase the history, documents, settings and keys in ${home.root}?`, { yes });
  // Asking for the socket of a home that is not there would make one.
  if (existsSync(home.root)) {
    await apiOf(home)
      .quit()
      .catch((error: unknown) => {
        if (!(error instanceof NotRunning)) throw error;
      });
  }
  const removed = disconnectEveryday(home);
  if (erase) removed.push(...(await (await import('../erase-home.ts')).eraseHome(home)));

  const kept = erase
    ? `Your own files stay in ${home.root}.`
    : `Your history and settings stay in ${home.root}. \`sayso uninstall --erase\` erases them.`;
  print([
    ...removed.map((file) => `Removed ${file}`),
    ...(existsSync(home.root) ? [kept] : []),
    'Now remove the extension at chrome://extensions, if you added it, and run `npm uninstall -g sayso`.',
  ]);
}
