import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Box, Window } from '#vocabulary';
import { around, overlap } from '../../surface/boxes.ts';
import { cleanName } from '../../surface/names.ts';
import type { Input, Windows } from '../../surface/platform.ts';
import type { Whereabouts } from '../atspi/read-window.ts';
import { createProperties } from './properties.ts';
import type { Xlib } from './xlib.ts';

/** EWMH's source for a request that the user made, which focus-stealing prevention lets by. */
const USER = 2;
const ICONIC = 3;
const OWNER_MS = 3000;
const [PROPERTY_CHANGES, STRUCTURE_CHANGES] = [1 << 22, 1 << 17];
const VIEWABLE = 2;
const REDECORATE_MS = 150;
/** StaticGravity, so that the place is the client's own; then x, y, width, height; then `USER`. */
const MOVE_AND_RESIZE = 10 | (0b1111 << 8) | (USER << 12);
const MAXIMISED = ['_NET_WM_STATE_MAXIMIZED_VERT', '_NET_WM_STATE_MAXIMIZED_HORZ'];
const FURNITURE = ['_NET_WM_WINDOW_TYPE_DESKTOP', '_NET_WM_WINDOW_TYPE_DOCK'];

/** The server gives the number of a closed window to the next, so an id has the process too. */
const windowOf = (id: string): number => Number.parseInt(id);

export interface X11Windows extends Windows {
  whereabouts(id: string): Whereabouts;
  reaches: Input['reaches'];
  /** What the window and its open menus cover of the screen. */
  extentOf(id: string): Box;
}

/** `appOf` finds the installed app for the names that a window gives itself. */
export function createWindows(x: Xlib, appOf: (names: string[]) => string): X11Windows {
  const { atom, numbers, text, request } = createProperties(x);
  const has = (window: number, property: string, names: string[]): boolean[] => {
    const atoms = numbers(window, property);
    return names.map((name) => atoms.includes(atom(name)));
  };
  const pidOf = (window: number): number | undefined => numbers(window, '_NET_WM_PID')[0];

  const active = (): number | undefined => numbers(x.root, '_NET_ACTIVE_WINDOW')[0];
  const frame = (window: number): number[] => numbers(window, '_NET_FRAME_EXTENTS');
  const shadow = (window: number): number[] => numbers(window, '_GTK_FRAME_EXTENTS');

  function clientBox(window: number): Box {
    const [left, top, width, height]: [number][] = [[0], [0], [0], [0]];
    x.XGetGeometry(window, [0], [0], [0], width, height, [0], [0]);
    x.XTranslateCoordinates(window, x.root, 0, 0, left, top, [0]);
    return [left, top, width, height].flat() as Box;
  }
  const contentOf = (window: number): Box => grow(clientBox(window), shadow(window), -1);

  function describe(window: number, front = active()): Window {
    const [hidden, ...maximised] = has(window, '_NET_WM_STATE', [
      '_NET_WM_STATE_HIDDEN',
      ...MAXIMISED,
    ]);
    const names = [text(window, '_GTK_APPLICATION_ID'), ...text(window, 'WM_CLASS').split('\0')];
    return {
      id: `${window}:${pidOf(window)}`,
      app: appOf(names),
      title: cleanName(text(window, '_NET_WM_NAME') || text(window, 'WM_NAME')),
      box: grow(contentOf(window), frame(window), 1),
      active: window === front,
      state: hidden ? 'minimised' : maximised.every(Boolean) ? 'maximised' : 'normal',
    };
  }

  x.XSelectInput(x.root, PROPERTY_CHANGES);
  let known: { events: number; front: Window | undefined } | undefined;

  /** Ten round trips describe a window. One tells that nothing about it has changed. */
  function frontWindow(): Window | undefined {
    const events = x.sync();
    if (known?.events === events) return known.front;
    const window = active();
    if (window) x.XSelectInput(window, PROPERTY_CHANGES | STRUCTURE_CHANGES);
    const front = window ? describe(window, window) : undefined;
    // The property can name a window that has just closed.
    known = { events, front: front?.box[2] ? front : undefined };
    return known.front;
  }

  // A desktop has hundreds of hidden windows, too many to ask about at every look.
  const owners = new LRUCache<number, number>({
    max: 2000,
    ttl: OWNER_MS,
    memoMethod: (window) => pidOf(window) ?? 0,
  });

  function popupsOf(pid: number | undefined): Box[] {
    const [children, count] = [[null], [0]];
    x.XQueryTree(x.root, [0], [0], children, count);
    return x
      .take(children[0], 'ulong', count[0] ?? 0)
      .filter((window) => owners.memo(window) === pid)
      .filter((window) => {
        // An XWindowAttributes: map_state is at byte 92, override_redirect at 120.
        const attributes = new Int32Array(34);
        x.XGetWindowAttributes(window, attributes);
        if (attributes[23] !== VIEWABLE || !attributes[30]) return false;
        return !has(window, '_NET_WM_WINDOW_TYPE', ['_NET_WM_WINDOW_TYPE_TOOLTIP'])[0];
      })
      .map(clientBox);
  }

  const maximise = (window: number, on: boolean): void =>
    request(window, '_NET_WM_STATE', Number(on), ...MAXIMISED.map(atom), USER);

  return {
    front: async () => frontWindow(),
    list: async () =>
      numbers(x.root, '_NET_CLIENT_LIST_STACKING')
        .filter((window) => !has(window, '_NET_WM_WINDOW_TYPE', FURNITURE).includes(true))
        .map((window) => describe(window))
        .reverse(),
    displays() {
      const count: [number] = [0];
      const found = x.XineramaQueryScreens(count);
      // Each is an int, then four shorts.
      const shorts = x.take(found, 'short', count[0] * 6);
      const screens = Array.from({ length: count[0] }, (_, at) =>
        shorts.slice(at * 6 + 2, at * 6 + 6),
      );
      const area = numbers(x.root, '_NET_WORKAREA').slice(0, 4);
      const usable = area.length === 4 ? (area as Box) : clientBox(x.root);
      return screens.length > 0 ? screens.map((box) => overlap(box as Box, usable)) : [usable];
    },
    covers(pid) {
      const window = active();
      if (!window) return false;
      const isDialog =
        numbers(window, 'WM_TRANSIENT_FOR').length > 0 ||
        has(window, '_NET_WM_WINDOW_TYPE', ['_NET_WM_WINDOW_TYPE_DIALOG'])[0];
      return isDialog || pidOf(window) !== pid;
    },
    manager: {
      async change(id, go) {
        const window = windowOf(id);
        if (go === 'close') return request(window, '_NET_CLOSE_WINDOW', 0, USER);
        if (go === 'minimise') return request(window, 'WM_CHANGE_STATE', ICONIC);
        if (go !== 'focus') maximise(window, go === 'maximise');
        request(window, '_NET_ACTIVE_WINDOW', USER, 0, 0);
      },
      async place(id, box) {
        const window = windowOf(id);
        await unmaximised(window);
        const client = grow(grow(box, frame(window), -1), shadow(window), 1);
        request(window, '_NET_MOVERESIZE_WINDOW', MOVE_AND_RESIZE, ...client.map(Math.round));
      },
    },
    whereabouts(id) {
      const pid = pidOf(windowOf(id));
      return { pid, content: contentOf(windowOf(id)), popups: popupsOf(pid) };
    },
    extentOf(id) {
      const boxes = [clientBox(windowOf(id)), ...popupsOf(pidOf(windowOf(id)))];
      return overlap(around(boxes), clientBox(x.root));
    },
    reaches({ id }, point, inMenu) {
      const own = windowOf(id);
      if (overlap([...point, 1, 1], clientBox(x.root)).includes(0, 2)) return false;
      for (let window = x.root; window && window !== own;) {
        // A menu is a window of the same process that the window manager does not manage.
        const pid = window !== x.root && pidOf(window);
        if (pid) return inMenu && pid === pidOf(own) && !numbers(window, 'WM_STATE')[0];
        const child: [number] = [0];
        x.XTranslateCoordinates(x.root, window, ...point, [0], [0], child);
        if (!(window = child[0])) return false;
      }
      return true;
    },
  };

  /** A maximised window has no borders or shadow, and gets them back a moment later. */
  async function unmaximised(window: number): Promise<void> {
    if (!has(window, '_NET_WM_STATE', MAXIMISED).includes(true)) return;
    maximise(window, false);
    await sleep(REDECORATE_MS);
  }
}

/** Moves each edge outwards by its extent (left, right, top, bottom), or inwards for -1. */
function grow([x, y, width, height]: Box, extents: number[], sign: 1 | -1): Box {
  const [left = 0, right = 0, top = 0, bottom = 0] = extents.map((extent) => extent * sign);
  return [x - left, y - top, width + left + right, height + top + bottom];
}
