// The frame's windows, on a stand-in for Electron that is written from its documentation.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openWindows } from '../../shell-app/electron/windows.ts';

const desk = vi.hoisted(() => ({
  windows: [],
  pointer: { x: 0, y: 0 },
  opened: [],
  keys: new Map(),
}));

vi.mock('electron', async () => {
  const { EventEmitter: Emitter } = await import('node:events');
  const displays = [0, -1440].map((x) => ({ bounds: { x, y: 0, width: 1440, height: 900 } }));
  const quiet = () => {};

  class BrowserWindow extends Emitter {
    seen = 'hidden';
    webContents = Object.assign(new Emitter(), {
      ipc: new Emitter(),
      send: vi.fn(),
      session: { setPermissionRequestHandler: quiet, setPermissionCheckHandler: quiet },
      setWindowOpenHandler: (handler) => (this.openLink = handler),
    });
    constructor(options) {
      super();
      desk.windows.push(Object.assign(this, { options, bounds: options }));
    }
    loadURL = async (url) => (this.url = url);
    show = () => (this.seen = 'focused');
    showInactive = () => (this.seen = 'inactive');
    hide = () => (this.seen = 'hidden');
    destroy = () => ((this.seen = 'destroyed'), this.emit('closed'));
    isDestroyed = () => this.seen === 'destroyed';
    getBounds = () => this.bounds;
    setBounds = (bounds) => (this.bounds = bounds);
    setIgnoreMouseEvents = (ignores) => (this.clicksPass = ignores);
    setAlwaysOnTop = quiet;
    setVisibleOnAllWorkspaces = quiet;
  }

  return {
    BrowserWindow,
    app: { focus: quiet },
    shell: { openExternal: async (url) => desk.opened.push(url) },
    globalShortcut: {
      register: (keys, act) => !!desk.keys.set(keys, act),
      unregisterAll: () => desk.keys.clear(),
    },
    screen: Object.assign(new Emitter(), {
      getAllDisplays: () => displays,
      getCursorScreenPoint: () => desk.pointer,
      getDisplayNearestPoint: () => ({ workArea: displays[0].bounds }),
    }),
  };
});

let frame;
beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(process, 'platform', 'get').mockReturnValue('darwin');
  Object.assign(desk, { windows: [], pointer: { x: 0, y: 0 }, opened: [] });
  frame = openWindows('http://127.0.0.1:1/#key=secret');
});
afterEach(() => {
  frame.close();
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const named = (name) => desk.windows.filter(({ url }) => url.includes(`window=${name}`));
const tell = (window, channel, value) => window.webContents.ipc.emit(channel, {}, value);

test('the bar and the overlays appear without the focus, and clicks pass through', () => {
  expect(named('overlay').map(({ url }) => /x=(-?\d+)/.exec(url)[1])).toEqual(['0', '-1440']);
  for (const window of [...named('bar'), ...named('overlay')]) {
    tell(window, 'show', true);
    expect(window).toMatchObject({
      seen: 'inactive',
      clicksPass: true,
      options: { focusable: false },
    });
  }
});

test('the bar takes the pointer only while that is on one of its buttons', () => {
  const [bar] = named('bar');
  tell(bar, 'show', true);
  tell(bar, 'hotspots', [[48, 18, 32, 32]]);
  desk.pointer = { x: bar.bounds.x + 50, y: 20 };
  vi.advanceTimersToNextTimer();
  expect(bar.clicksPass).toBe(false);
  tell(bar, 'hotspots', []);
  expect(bar.clicksPass).toBe(true);
});

test('only the latest shortcut wakes the palette', () => {
  const [palette] = named('palette');
  for (const keys of ['Alt+Space', 'Control+K']) tell(palette, 'palette-keys', keys);
  expect([...desk.keys.keys()]).toEqual(['Control+K']);
  desk.keys.get('Control+K')();
  expect(palette.webContents.send).toHaveBeenCalledWith('wake');
});

test('no window can leave the app, and only web links open outside it', () => {
  frame.showMain('settings');
  for (const { options, webContents } of desk.windows) {
    expect(options.webPreferences).toMatchObject({ contextIsolation: true, sandbox: true });
    const preventDefault = vi.fn();
    webContents.emit('will-navigate', { preventDefault });
    expect(preventDefault).toHaveBeenCalled();
  }
  for (const url of ['https://example.com/', 'file:///', 'smb://example.com']) {
    expect(desk.windows.at(-1).openLink({ url })).toEqual({ action: 'deny' });
  }
  expect(desk.opened).toEqual(['https://example.com/']);
});

test('closing leaves no window, timer or shortcut', () => {
  tell(named('bar')[0], 'show', true);
  tell(named('palette')[0], 'palette-keys', 'Alt+Space');
  frame.close();
  expect(desk.windows.filter((window) => !window.isDestroyed())).toEqual([]);
  expect([vi.getTimerCount(), desk.keys.size]).toEqual([0, 0]);
});
