import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import open from 'open';
import type { Api } from '../api/api.ts';
import { DIST, PACKAGE_ROOT } from '../home.ts';
import { spawnTethered } from '../processes/tether.ts';

const ELECTRON = path.join(PACKAGE_ROOT, 'node_modules/electron');

/** Not through the package itself, which would download a missing binary unasked. */
function findElectron(): string | undefined {
  const note = path.join(ELECTRON, 'path.txt');
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH || path.join(ELECTRON, 'dist');
  const program = path.join(folder, existsSync(note) ? readFileSync(note, 'utf8') : 'electron');
  return existsSync(program) ? program : undefined;
}

/** Opens the menu-bar app or, where there is none, the same interface in a browser. */
export async function openWindow(
  { address }: Pick<Api, 'address'>,
  isFirstRun: boolean,
): Promise<void> {
  const electron = findElectron();
  if (electron && (await ranWell(electron, isFirstRun))) return;
  const why = electron ? 'failed' : 'is not installed (`npm run app` fetches it for the menu bar)';
  console.log(`Electron ${why}, so the interface opens in your browser. Voice works all the same.`);
  await open(`${await address({ once: true })}${isFirstRun ? '/welcome' : ''}`);
}

async function ranWell(electron: string, isFirstRun: boolean): Promise<boolean> {
  // Wayland lets no window choose its own place, as the voice bar must.
  const flags = ['--ozone-platform=x11', ...(isFirstRun ? ['--first-run'] : [])];
  const frame = spawnTethered([electron, path.join(DIST, 'frame.js'), ...flags], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
  });
  const [code, signal] = await once(frame, 'exit');
  return code === 0 || /^SIG(INT|TERM|HUP)$/.test(signal);
}
