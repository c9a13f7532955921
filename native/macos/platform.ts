import { type App, type Element, inputSim, ShellSurface } from '@crowecawcaw/xa11y';
import { LRUCache } from 'lru-cache';
import type { Window } from '#vocabulary';
import type { Input, Platform } from '../surface/platform.ts';
import { descend, type Reading, type Scope } from '../surface/widget.ts';
import { askToDescribe, focusedSelection, isFrontAt, limitPatience } from './accessibility.ts';
import { apps } from './apps.ts';
import { isModified, press } from './keyboard.ts';
import { askForPermissions, missingPermission } from './permissions.ts';
import { photograph } from './photograph.ts';
import { serverWindows } from './screen.ts';
import { type ClosedMenus, readTree } from './tree.ts';
import { createWindows } from './windows.ts';

/** macOS has no role for a terminal, and there Enter runs what was typed. */
const TERMINALS = /^(Terminal|iTerm2?|Ghostty|kitty|Alacritty|WezTerm|Warp|Hyper|Tabby)$/;
const MENUS_FRESH_MS = 5000;

export function openMacos(): Platform {
  askForPermissions();
  limitPatience();
  const windows = createWindows();
  const menus: ClosedMenus = new LRUCache({ max: 500, ttl: MENUS_FRESH_MS });
  const menuBars = new LRUCache<number, Element>({ max: 50 });

  /** Finding a menu bar means asking every process, so it is done once for each app. */
  async function menuBarOf({ pid }: App): Promise<Element[]> {
    if (pid && !menuBars.has(pid)) {
      askToDescribe(pid);
      const surfaces = await ShellSurface.list();
      const bar = surfaces.find((surface) => surface.kind === 'menu_bar' && surface.pid === pid);
      menuBars.set(pid, bar?.asElement());
    }
    return [menuBars.get(pid ?? 0)].filter((bar) => bar !== undefined);
  }

  async function read(window: Window, scope: Scope): Promise<Reading> {
    const { app, element } = await windows.find(window.id);
    const [bar, toplevels] = await Promise.all([menuBarOf(app), app.children()]);
    const contextMenus = toplevels.filter(({ role }) => role === 'menu');
    const reading = await readTree([element, ...bar, ...contextMenus], window.id, scope, menus);
    for (const widget of descend(reading.root)) {
      if (widget.multiline && TERMINALS.test(window.app)) {
        Object.assign(widget, { terminal: true, multiline: false, value: undefined, can: {} });
      } else if (widget.focused && widget.value !== undefined) {
        widget.selection = focusedSelection();
      }
    }
    return reading;
  }

  return {
    obstruction: async () => missingPermission(),
    read,
    windows,
    apps,
    input: createInput(),
    photograph,
  };
}

function createInput(): Input {
  const pointer = inputSim();
  return {
    modified: isModified,
    reaches({ id }, point) {
      const pid = serverWindows().find((window) => window.id === id)?.pid;
      return pid !== undefined && isFrontAt(pid, point);
    },
    move: (point) => pointer.moveTo(point),
    click: (point, gesture) =>
      pointer.click(point, {
        button: gesture === 'right' ? 'right' : 'left',
        count: gesture === 'double' ? 2 : 1,
      }),
    drag: (from, to) => pointer.drag(from, to),
    press,
  };
}
