import { LRUCache } from 'lru-cache';
import type { Box, Window } from '#vocabulary';
import { around, isEmpty, overlap } from '../surface/boxes.ts';
import { cleanName } from '../surface/names.ts';
import type { Input, Windows } from '../surface/platform.ts';
import type { Accessibility } from './accessibility.ts';
import { boxOf, type Element } from './element.ts';
import type { Roots } from './tree.ts';

/** A window that covers this much of a display counts as maximised. */
const FULL = 0.8;
/** An app that hung is left out of lists for this long, so that it holds up only one. */
const SHUNNED_MS = 30_000;

export interface System extends Accessibility {
  serverWindows(onScreen: boolean): { pid: number; box: Box }[];
  displays(): Box[];
  /** Nothing for a process that is not an app. */
  appOf(pid: number): string | undefined;
}

export interface MacWindows extends Windows {
  /** Throws for a window that is not known. */
  rootsOf(id: string): Roots;
  reaches: Input['reaches'];
}

export function createWindows(system: System): MacWindows {
  const { application, serverWindows, displays, appOf } = system;
  const roots = new LRUCache<string, Roots>({ max: 500 });
  const beforeMaximising = new LRUCache<string, Box>({ max: 100 });
  const hung = new LRUCache<number, true>({ max: 100, ttl: SHUNNED_MS });
  let latest: Element | undefined;

  const appsOf = (onScreen: boolean): Element[] =>
    [...new Set(serverWindows(onScreen).map(({ pid }) => pid))].filter(appOf).map(application);

  /** An app that hangs must not hide the others. */
  function unlessHung<Answer>(app: Element, ask: () => Answer): Answer | undefined {
    if (hung.has(app.pid)) return undefined;
    try {
      return ask();
    } catch {
      return void hung.set(app.pid, true);
    }
  }

  /** The system does not name a Chromium app as focused, so each is asked whether it is. */
  function frontApp(): Element | undefined {
    const isFront = (app: Element): unknown =>
      unlessHung(app, () => app.read('Frontmost').Frontmost);
    if (latest && isFront(latest)) return latest;
    const [first, ...others] = appsOf(true);
    // If the topmost hangs, that is the answer.
    latest = first?.read('Frontmost').Frontmost ? first : others.find(isFront);
    return (latest ??= system.system.read('FocusedApplication').FocusedApplication);
  }

  const displayOf = (box: Box): Box | undefined =>
    displays().sort((a, b) => areaOf(overlap(b, box)) - areaOf(overlap(a, box)))[0];

  /** With no window, an app in front still has its menu bar. */
  function describe(app: Element, element: Element | undefined, active: boolean): Window {
    const facts = element?.read('Title', 'Position', 'Size', 'Minimized') ?? {};
    const name = appOf(app.pid) ?? 'unknown';
    const id = (element ?? app).key;
    const box = element ? boxOf(facts) : around(displays().slice(0, 1));
    const isFull = areaOf(box) >= FULL * areaOf(displayOf(box) ?? box);
    roots.set(id, { app, element });
    const state = facts.Minimized ? 'minimised' : isFull ? 'maximised' : 'normal';
    return { id, app: name, title: cleanName(facts.Title || name), box, active, state };
  }

  function rootsOf(id: string): Roots {
    const found = roots.get(id);
    if (!found) throw new Error('The window has closed.');
    return found;
  }

  function place(element: Element | undefined, box: Box): void {
    const [x, y, width, height] = box;
    // A window is kept within its display, so it must shrink before it moves and grow after.
    element?.set('Size', [width, height]);
    element?.set('Position', [x, y]);
    element?.set('Size', [width, height]);
  }

  return {
    rootsOf,
    displays,
    async front() {
      const app = frontApp();
      if (!app) return undefined;
      // Reading its role wakes a browser's accessibility. A sheet is a focused window of its own.
      const { FocusedWindow, MainWindow } = app.read('Role', 'FocusedWindow', 'MainWindow');
      return describe(app, FocusedWindow ?? MainWindow, true);
    },
    async list() {
      const front = await Promise.try(frontApp).catch(() => undefined);
      return [...new Set([...appsOf(true), ...appsOf(false)])].flatMap(
        (app) =>
          unlessHung(app, () => {
            const { Windows = [], FocusedWindow } = app.read('Windows', 'FocusedWindow');
            const active =
              FocusedWindow && (Windows.includes(FocusedWindow) ? FocusedWindow : Windows[0]);
            // The Finder counts the desktop among its windows.
            return Windows.filter((each) => each.read('Role').Role === 'AXWindow').map((each) =>
              describe(app, each, app === front && each === active),
            );
          }) ?? [],
      );
    },
    manager: {
      place: async (id, box) => place(rootsOf(id).element, box),
      async change(id, go) {
        const { app, element } = rootsOf(id);
        const facts =
          element?.read('CloseButton', 'Minimized', 'FullScreen', 'Position', 'Size') ?? {};
        if (go === 'close') return void facts.CloseButton?.perform('Press');
        if (go === 'minimise') return void element?.set('Minimized', true);
        if (facts.Minimized) element?.set('Minimized', false);
        if (facts.FullScreen && go === 'restore') element?.set('FullScreen', false);
        // Raising orders a window only among its own app's.
        app.set('Hidden', false);
        element?.set('Main', true);
        element?.perform('Raise');
        app.set('Frontmost', true);
        // Accessibility has no "maximise" on a Mac.
        const size = go === 'maximise' ? displayOf(boxOf(facts)) : beforeMaximising.get(id);
        if (go === 'maximise') beforeMaximising.set(id, boxOf(facts));
        if (size && (go === 'maximise' || (go === 'restore' && !facts.Minimized)))
          place(element, size);
      },
    },
    reaches({ id }, point, inMenu) {
      const { app, element } = rootsOf(id);
      const hit = system.elementAt(point);
      const {
        Role = '',
        Window,
        TopLevelUIElement,
      } = hit?.read('Role', 'Window', 'TopLevelUIElement') ?? {};
      if (/^AXMenu(Item)?$/.test(Role)) return inMenu;
      if (Role === 'AXMenuBarItem') return hit?.pid === app.pid;
      // By its window and not its process: another one draws a save panel, or a page.
      const own = [element, element?.read('Window').Window].filter(Boolean);
      if (Window || TopLevelUIElement)
        return [Window, TopLevelUIElement].some((each) => own.includes(each));
      if (hit) return hit.pid === app.pid;
      const top = serverWindows(true).find(({ box }) => !isEmpty(overlap(box, [...point, 1, 1])));
      return top?.pid === app.pid;
    },
  };
}

const areaOf = (box: Box): number => (isEmpty(box) ? 0 : box[2] * box[3]);
