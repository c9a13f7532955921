import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from '../bridge.ts';

const bridge: Bridge = {
  show: (shown) => ipcRenderer.send('show', shown),
  setHotspots: (boxes) => ipcRenderer.send('hotspots', boxes),
  setPaletteKeys: (keys) => ipcRenderer.send('palette-keys', keys),
  onWake(wake) {
    // The page is not handed Electron's event, through which it could reach `ipcRenderer`.
    const listener = (): void => wake();
    ipcRenderer.on('wake', listener);
    return () => void ipcRenderer.off('wake', listener);
  },
};

contextBridge.exposeInMainWorld('frame', bridge);
