import { mkdirSync } from 'node:fs';
import { app, dialog, systemPreferences } from 'electron';
import { distinctUntilKeyChanged, filter } from 'rxjs';
import { attach } from '../../runtime/api/attach.ts';
import { showTray } from './tray.ts';
import { openWindows, type Windows } from './windows.ts';

const sayso = attach();
let windows: Windows | undefined;
let greets = sayso.isFirstRun || process.argv.includes('--first-run');

const complain = ({ message }: Error): void => dialog.showErrorBox('Sayso', message);

async function keepRunning(): Promise<void> {
  try {
    if (await sayso.run()) app.quit();
  } catch (error) {
    const { response } = await dialog.showMessageBox({
      type: 'error',
      message: 'Sayso has stopped.',
      detail: (error as Error).message,
      buttons: ['Start again', 'Quit'],
    });
    return response === 0 ? keepRunning() : app.quit();
  }
}

/** Each runtime has an address of its own, and so windows of its own. */
async function frameRuntime(): Promise<void> {
  const address = await sayso.api.address({ once: false });
  windows?.close();
  windows = openWindows(address);
  if (greets) windows.showMain('welcome');
  greets = false;
}

async function begin(): Promise<void> {
  if (process.platform === 'darwin') app.setActivationPolicy('accessory');
  showTray(sayso, { complain, windows: () => windows });
  sayso.glance$
    .pipe(
      filter(({ pid }) => pid !== undefined),
      distinctUntilKeyChanged('pid'),
    )
    .subscribe(() => frameRuntime().catch(complain));
  if (process.platform === 'darwin')
    systemPreferences.askForMediaAccess('microphone').catch(complain);
  await keepRunning();
}

// The lock on a single instance is kept in this folder. Electron refuses one that is not there.
mkdirSync(sayso.folder, { recursive: true, mode: 0o700 });
app.setPath('userData', sayso.folder);
app.enableSandbox();
if (app.requestSingleInstanceLock()) {
  app.on('second-instance', () => windows?.showMain());
  app.on('activate', () => windows?.showMain());
  app.once('before-quit', (event) => {
    event.preventDefault();
    windows?.close();
    void Promise.allSettled([sayso.api.quit()]).then(() => app.quit());
  });
  // With a listener, Electron no longer quits when the last window closes.
  app.on('window-all-closed', () => {});
  // Not awaited: Electron becomes ready only after this module has finished.
  app.whenReady().then(begin).catch(complain);
} else app.quit();
