import { App, type Element } from '@crowecawcaw/xa11y';
import type { Box, Window } from '#vocabulary';
import { isEmpty, overlap } from '../surface/boxes.ts';
import { cleanName } from '../surface/names.ts';
import type { Windows } from '../surface/platform.ts';
import { appOf } from './apps.ts';
import { displays, type ServerWindow, serverWindows } from './screen.ts';
import { boxOf } from './widget-of.ts';

/** A window that covers this much of a display counts as maximised. */
const FULL = 0.8;

export interface Found {
  window: Window;
  app: App;
  element: Element;
}

export interface MacWindows extends Windows {
  /** Reads the window afresh. Rejects if it has closed. */
  find(id: string): Promise<Found>;
}

export function createWindows(): MacWindows {
  const beforeMaximising = new Map<string, Box>();

  async function find(id: string): Promise<Found> {
    const server = serverWindows();
    const pid = server.find((window) => window.id === id)?.pid;
    const own = pid ? await windowsOf(await App.byPid(pid, { timeout: 0 }), server) : [];
    const found = own.find(({ window }) => window.id === id);
    if (!found) throw new Error('The window has closed.');
    return found;
  }

  async function place({ element }: Found, box: Box): Promise<void> {
    const [x, y, width, height] = box.map(Math.round) as Box;
    // A window is kept within its display, so it is moved before it can grow and after it shrank.
    await element.moveTo(x, y);
    await element.resizeTo(width, height);
    await element.moveTo(x, y);
  }

  return {
    find,
    displays,
    async front() {
      const own = await windowsOf(await App.foreground({ timeout: 0 }), serverWindows());
      return own.find(({ window }) => window.active)?.window;
    },
    async list() {
      const server = serverWindows();
      const owners = new Set(server.filter(({ layer }) => layer === 0).map(({ pid }) => pid));
      const apps = (await App.list()).filter(({ pid }) => pid && owners.has(pid));
      // An app that hangs must not hide the others.
      const answers = await Promise.allSettled(apps.map((app) => windowsOf(app, server)));
      const depth = ({ id }: Window): number => server.findIndex((window) => window.id === id);
      return answers
        .flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []))
        .map(({ window }) => window)
        .sort((a, b) => depth(a) - depth(b));
    },
    manager: {
      place: async (id, box) => place(await find(id), box),
      async change(id, go) {
        const found = await find(id);
        const { element, window } = found;
        if (go === 'close') return element.close();
        if (go === 'minimise') return element.minimize();
        if (element.minimized || (go === 'restore' && element.fullscreen)) await element.restore();
        await element.activate();
        // Accessibility has no "maximise" on a Mac.
        const size = go === 'maximise' ? displayOf(window.box) : beforeMaximising.get(id);
        if (go === 'maximise') beforeMaximising.set(id, window.box);
        if (size && go !== 'focus' && !element.minimized) await place(found, size);
      },
    },
  };
}

/** xa11y's windows have no lasting id, so each is paired with the server's in the same place. */
async function windowsOf(app: App, server: ServerWindow[]): Promise<Found[]> {
  const unpaired = server.filter(({ pid }) => pid === app.pid);
  const elements = await app.windows();
  const first = elements.find(({ modal }) => modal) ?? elements.find(({ active }) => active);
  return elements.flatMap((element) => {
    const box = boxOf(element);
    const at = unpaired.findIndex((other) =>
      other.box.every((side, index) => Math.abs(side - (box[index] ?? 0)) <= 1),
    );
    const [twin] = at < 0 ? [] : unpaired.splice(at, 1);
    if (!twin) return [];
    const window: Window = {
      id: twin.id,
      app: appOf(twin.pid) ?? app.name,
      title: cleanName(element.name ?? ''),
      box,
      active: app.isForeground && element === (first ?? elements.find((each) => !each.minimized)),
      state: element.minimized ? 'minimised' : isFull(box) ? 'maximised' : 'normal',
    };
    return [{ window, app, element }];
  });
}

const areaOf = (box: Box): number => (isEmpty(box) ? 0 : box[2] * box[3]);

const displayOf = (box: Box): Box | undefined =>
  displays().sort((a, b) => areaOf(overlap(b, box)) - areaOf(overlap(a, box)))[0];

const isFull = (box: Box): boolean => areaOf(box) >= FULL * areaOf(displayOf(box) ?? box);
