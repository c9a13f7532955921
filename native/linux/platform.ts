import { NOWHERE } from '../surface/boxes.ts';
import type { Platform } from '../surface/platform.ts';
import { openApps } from './apps.ts';
import { openAtspi } from './atspi/bus.ts';
import { createWindowReader } from './atspi/read-window.ts';
import { isWayland } from './session.ts';
import { createWaylandWindows } from './wayland.ts';
import { createInput } from './x11/input.ts';
import { createOverlay } from './x11/overlay.ts';
import { photograph } from './x11/photograph.ts';
import { createWindows } from './x11/windows.ts';
import { openXlib } from './x11/xlib.ts';

/** Linux asks for no permission. `onLost` is called if the accessibility bus goes away. */
export async function openLinux(onLost: () => void): Promise<Platform> {
  const [bus, apps] = await Promise.all([openAtspi(onLost), openApps()]);
  const read = createWindowReader(bus);
  const common = { apps, obstruction: async () => undefined };
  if (isWayland()) {
    return {
      ...common,
      windows: createWaylandWindows(bus, apps.appOf),
      read: (window, scope) => read(window, { pid: undefined, content: NOWHERE }, scope),
    };
  }

  const x = openXlib();
  const windows = createWindows(x, apps.appOf);
  return {
    ...common,
    windows,
    read: (window, scope) => read(window, windows.whereabouts(window.id), scope),
    input: createInput(x, windows.reaches),
    photograph: async ({ id }) => photograph(x, windows.extentOf(id)),
    draw: createOverlay(x),
  };
}
