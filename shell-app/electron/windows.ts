import { app, type BrowserWindow, globalShortcut, Notification, screen } from 'electron';
import { z } from 'zod';
import { Box } from '#vocabulary';
import { floatingWindow, guardedWindow } from './guarded-window.ts';
import { isOver, placeIn, PLACES } from './placement.ts';

export interface Windows {
  showMain(view?: string): void;
  wakePalette(): void;
  close(): void;
}

const POINTER_EVERY_MS = 40;
const MAIN = { width: 1200, height: 780, minWidth: 480, minHeight: 420, autoHideMenuBar: true };

/** The windows onto one runtime. Each page decides for itself when its window is shown. */
export function openWindows(address: string): Windows {
  const urlOf = (query: string): string => address.replace('/#', `/?${query}#`);
  const bar = openBar(urlOf('window=bar'));
  const palette = openPalette(urlOf('window=palette'));
  let overlays: BrowserWindow[] = [];
  let main: BrowserWindow | undefined;

  // On X11 the desktop Surface draws its own numbers.
  function coverDisplays(): void {
    for (const overlay of overlays) overlay.destroy();
    overlays = (process.platform === 'darwin' ? screen.getAllDisplays() : []).map(({ bounds }) => {
      const url = urlOf(`window=overlay&x=${bounds.x}&y=${bounds.y}`);
      const overlay = floatingWindow(url, {
        ...bounds,
        focusable: false,
        enableLargerThanScreen: true,
      });
      overlay.setIgnoreMouseEvents(true);
      overlay.webContents.ipc.on('show', (_, shown) =>
        shown ? overlay.showInactive() : overlay.hide(),
      );
      return overlay;
    });
  }

  const displays: NodeJS.EventEmitter = screen;
  const changes = ['display-added', 'display-removed', 'display-metrics-changed'];
  for (const change of changes) displays.on(change, coverDisplays);
  coverDisplays();

  return {
    showMain(view) {
      if (!main || main.isDestroyed()) main = guardedWindow(`${address}/${view ?? ''}`, MAIN);
      else if (view) main.loadURL(`${address.split('#')[0]}#/${view}`).catch(console.error);
      main.show();
      app.focus({ steal: true });
    },
    wakePalette: () => palette.webContents.send('wake'),
    close() {
      globalShortcut.unregisterAll();
      for (const change of changes) displays.off(change, coverDisplays);
      for (const window of [bar, palette, main, ...overlays])
        if (window && !window.isDestroyed()) window.destroy();
    },
  };
}

const areaInUse = () => screen.getDisplayNearestPoint(screen.getCursorScreenPoint()).workArea;

/** It cannot take the focus, and clicks pass through all of it but its buttons. */
function openBar(url: string): BrowserWindow {
  const bar = floatingWindow(url, { ...placeIn(areaInUse(), PLACES.bar), focusable: false });
  let hotspots: Box[] = [];
  let watching: NodeJS.Timeout | undefined;
  // A window that ignores the mouse is not told of its moves on Linux, so the pointer is polled.
  const watch = (): void =>
    bar.setIgnoreMouseEvents(!isOver(screen.getCursorScreenPoint(), bar.getBounds(), hotspots));

  watch();
  bar.on('closed', () => clearInterval(watching));
  bar.webContents.ipc.on('hotspots', (_, boxes) => {
    hotspots = z.array(Box).catch([]).parse(boxes);
    watch();
  });
  bar.webContents.ipc.on('show', (_, shown) => {
    clearInterval(watching);
    if (!shown) return bar.hide();
    watching = setInterval(watch, POINTER_EVERY_MS);
    bar.setBounds(placeIn(areaInUse(), PLACES.bar));
    bar.showInactive();
  });
  return bar;
}

function openPalette(url: string): BrowserWindow {
  const palette = floatingWindow(url, placeIn(areaInUse(), PLACES.palette));
  const { webContents } = palette;
  const wake = (): void => webContents.send('wake');
  webContents.ipc.on('show', (_, shown) => {
    if (!shown) return palette.hide();
    palette.setBounds(placeIn(areaInUse(), PLACES.palette));
    palette.show();
  });
  // Command+W must not leave the shortcut with no window to show.
  palette.on('close', (event) => (event.preventDefault(), wake()));
  webContents.ipc.on('palette-keys', (_, keys) => {
    globalShortcut.unregisterAll();
    if (globalShortcut.register(String(keys), wake)) return;
    const body = `Another app has ${keys}. Choose other keys in Settings.`;
    new Notification({ title: 'The palette has no shortcut', body }).show();
  });
  return palette;
}
