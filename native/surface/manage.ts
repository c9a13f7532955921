import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { ActionOf } from '#vocabulary';
import type { Platform, WindowManager, Windows } from './platform.ts';
import { Refusal } from './refusal.ts';

export type Management = ActionOf<'app' | 'window' | 'placeWindow' | 'folder' | 'newTab'>;

/** Checks an action on an app, a window or a folder, and returns what carries it out. */
export async function manage(action: Management, platform: Platform) {
  const { windows, apps } = platform;
  if (action.kind === 'folder' || action.kind === 'newTab') {
    const { url = '' } = action;
    if (!isSafeToOpen(url)) throw new Refusal('Sayso opens only web pages and folders.');
    return () => apps.open(url);
  }
  if (action.kind === 'app') return manageApp(action, platform);
  if (!(await windows.list()).some(({ id }) => id === action.window)) {
    throw new Refusal('That window has closed.', true);
  }
  const { change, place } = managerOf(windows);
  return action.kind === 'window'
    ? () => change(action.window, action.go)
    : () => place(action.window, action.box);
}

async function manageApp({ go, app }: ActionOf<'app'>, { windows, apps }: Platform) {
  const own = (await windows.list()).filter((window) => window.app === app);
  const [latest] = own;
  if (go === 'quit') {
    if (!latest && !apps.running?.().includes(app))
      throw new Refusal('That app is not running.', true);
    const { change } = managerOf(windows);
    return () => apps.quit?.(app) ?? Promise.all(own.map(({ id }) => change(id, 'close')));
  }
  const { manager } = windows;
  if (latest && manager) return () => manager.change(latest.id, 'focus');
  if ((await apps.installed()).some(({ id }) => id === app)) return () => apps.launch(app);
  throw new Refusal('That app is not installed.');
}

function managerOf({ manager }: Windows): WindowManager {
  if (!manager) throw new Refusal('This desktop does not let Sayso move or close windows.');
  return manager;
}

/** Opening a file, or an address of another scheme, could run a program. */
function isSafeToOpen(url: string): boolean {
  const protocol = URL.parse(url)?.protocol;
  if (protocol !== 'file:') return protocol === 'http:' || protocol === 'https:';
  // A Mac app is a folder too.
  if (/\.app\/*$/i.test(url)) return false;
  return statSync(fileURLToPath(url), { throwIfNoEntry: false })?.isDirectory() ?? false;
}
