import path from 'node:path';
import { BrowserWindow, type BrowserWindowConstructorOptions, shell } from 'electron';

/** A window that shows one address and can reach nothing else. Links open in the user's browser. */
export function guardedWindow(
  url: string,
  options: BrowserWindowConstructorOptions,
): BrowserWindow {
  const window = new BrowserWindow({
    show: false,
    ...options,
    webPreferences: {
      preload: path.join(import.meta.dirname, 'preload.cjs'),
      contextIsolation: true,
      sandbox: true,
      nodeIntegration: false,
      // Without "persist:" the session is only in memory, and with it the address's secret.
      partition: 'sayso',
      // It would download dictionaries.
      spellcheck: false,
      // A hidden voice bar must still answer the talk key at once.
      backgroundThrottling: false,
    },
  });
  const { webContents } = window;
  webContents.session.setPermissionRequestHandler((_, __, answer) => answer(false));
  webContents.session.setPermissionCheckHandler(() => false);
  // Not emitted for a change of fragment, which is how the app moves between its views.
  webContents.on('will-navigate', (event) => event.preventDefault());
  webContents.setWindowOpenHandler((link) => {
    if (/^https?:/.test(link.url)) shell.openExternal(link.url).catch(console.error);
    return { action: 'deny' };
  });
  window.loadURL(url).catch(console.error);
  return window;
}

/** A see-through window above all others, on every desktop, which its page shows and hides. */
export function floatingWindow(
  url: string,
  options: BrowserWindowConstructorOptions,
): BrowserWindow {
  const window = guardedWindow(url, {
    // A panel takes keys and clicks without making its app the active one.
    type: process.platform === 'darwin' ? 'panel' : 'toolbar',
    frame: false,
    transparent: true,
    hasShadow: false,
    roundedCorners: false,
    resizable: false,
    skipTaskbar: true,
    acceptFirstMouse: true,
    ...options,
  });
  window.setAlwaysOnTop(true, 'screen-saver');
  window.setVisibleOnAllWorkspaces(true, {
    visibleOnFullScreen: true,
    skipTransformProcessType: true,
  });
  return window;
}
