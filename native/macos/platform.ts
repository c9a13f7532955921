import { inputSim } from '@crowecawcaw/xa11y';
import { LRUCache } from 'lru-cache';
import type { Input, Platform } from '../surface/platform.ts';
import { openAccessibility } from './accessibility.ts';
import { appOf, apps } from './apps.ts';
import { isModified, press } from './keyboard.ts';
import { createMenus } from './menus.ts';
import { askForPermissions, missingPermission } from './permissions.ts';
import { photograph } from './photograph.ts';
import { displays, serverWindows } from './screen.ts';
import { readTree } from './tree.ts';
import { createWindows } from './windows.ts';

export function openMacos(): Platform {
  askForPermissions();
  const windows = createWindows({ ...openAccessibility(), serverWindows, displays, appOf });
  const menus = createMenus();
  const woken = new LRUCache<string, boolean>({ max: 100 });

  return {
    obstruction: async () => missingPermission(),
    async read(window, scope) {
      const roots = windows.rootsOf(window.id);
      // An Electron app describes nothing until this is set. Other apps refuse it, to no harm.
      const wakes = !woken.has(roots.app.key) && roots.app.set('ManualAccessibility', true);
      woken.set(roots.app.key, true);
      return { ...readTree(roots, window, scope, menus), busy: wakes };
    },
    windows,
    apps,
    input: createInput(windows.reaches),
    photograph,
  };
}

function createInput(reaches: Input['reaches']): Input {
  const pointer = inputSim();
  return {
    modified: isModified,
    reaches,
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
