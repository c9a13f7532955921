import type { Window } from '#vocabulary';
import { NOWHERE } from '../surface/boxes.ts';
import type { Windows } from '../surface/platform.ts';
import { type Atspi, keyOf } from './atspi/bus.ts';
import { isPopup, listApplications, listToplevels } from './atspi/windows.ts';

/** Wayland tells a program nothing about others' windows, so each app is asked for its own. */
export function createWaylandWindows(bus: Atspi, appOf: (names: string[]) => string): Windows {
  async function list(): Promise<Window[]> {
    const asked = (await listApplications(bus)).map(async ({ ref: app }) => {
      const [name = '', toplevels] = await Promise.all([
        bus.get<string>(app, 'Accessible.Name'),
        listToplevels(bus, app),
      ]);
      return toplevels
        .filter((toplevel) => !isPopup(toplevel))
        .map(({ ref, title, is }): Window => ({
          id: keyOf(ref),
          app: appOf([name]),
          title,
          box: NOWHERE,
          active: is('active'),
          state: 'normal',
        }));
    });
    // An app that hangs must not hide the others.
    const answers = await Promise.allSettled(asked);
    return answers.flatMap((answer) => (answer.status === 'fulfilled' ? answer.value : []));
  }

  return {
    list,
    front: async () => (await list()).find(({ active }) => active),
    displays: () => [],
  };
}
