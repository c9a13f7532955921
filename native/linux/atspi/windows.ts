import type { Box, Window } from '#vocabulary';
import { cleanName } from '../../surface/names.ts';
import { type Atspi, type Ref, REGISTRY } from './bus.ts';
import { COORDINATES, type Is, type Kind, kindOf, statesOf } from './constants.ts';

const DESKTOP: Ref = [REGISTRY, '/org/a11y/atspi/accessible/root'];

export type Toolkit = 'gtk4' | 'qt' | 'browser' | 'other';

export interface Application {
  ref: Ref;
  pid: number | undefined;
}

/** A window, dialog or pop-up that an app is showing. */
export interface Toplevel {
  ref: Ref;
  kind: Kind;
  title: string;
  is: Is;
  box: Box | undefined;
}

/** Asks only the registry and the bus, so an app that hangs cannot hold this up. */
export async function listApplications(bus: Atspi): Promise<Application[]> {
  const refs = (await bus.call<Ref[]>(DESKTOP, 'Accessible.GetChildren')) ?? [];
  return Promise.all(refs.map(async (ref) => ({ ref, pid: await bus.pidOf(ref[0]) })));
}

export async function toolkitOf(bus: Atspi, app: Ref): Promise<Toolkit> {
  const [name, version] = await Promise.all([
    bus.get<string>(app, 'Application.ToolkitName'),
    bus.get<string>(app, 'Application.Version'),
  ]);
  if (name === 'Qt') return 'qt';
  if (name === 'Gecko' || name === 'Chromium') return 'browser';
  return name?.toLowerCase() === 'gtk' && version?.startsWith('4.') ? 'gtk4' : 'other';
}

export async function listToplevels(bus: Atspi, app: Ref): Promise<Toplevel[]> {
  const refs = (await bus.call<Ref[]>(app, 'Accessible.GetChildren')) ?? [];
  const toplevels = await Promise.all(
    refs.map(async (ref) => {
      const is = statesOf((await bus.call<number[]>(ref, 'Accessible.GetState')) ?? []);
      if (!is('showing')) return [];
      const [role = 0, title = '', box] = await Promise.all([
        bus.call<number>(ref, 'Accessible.GetRole'),
        bus.get<string>(ref, 'Accessible.Name'),
        bus.call<Box>(ref, 'Component.GetExtents', 'u', COORDINATES.window),
      ]);
      return [{ ref, kind: kindOf(role), title: cleanName(title), is, box }];
    }),
  );
  return toplevels.flat();
}

/** Borders, title bar and shadow. */
const FRAME_PX = 80;
const WINDOWS = new Set<Kind>(['frame', 'dialog', 'alert', 'fileChooser']);

export const isPopup = ({ kind, title }: Toplevel): boolean =>
  kind === 'popupMenu' || kind === 'toolTip' || (!WINDOWS.has(kind) && !title);

/** The one toplevel that a window is. Never a guess between two. */
export function pickWindow(toplevels: Toplevel[], { title, box }: Window): Toplevel | undefined {
  const windows = toplevels.filter((toplevel) => !isPopup(toplevel));
  const titled = windows.filter((window) => window.title === title);
  const active = (among: Toplevel[]): Toplevel[] => among.filter(({ is }) => is('active'));

  const untitled = windows.filter(
    (window) =>
      !window.title &&
      [2, 3].every((side) => Math.abs((window.box?.[side] ?? 0) - (box[side] ?? 0)) < FRAME_PX),
  );
  // An open menu takes "active" from its window, and a title may be missing or lag behind.
  return [active(titled), titled, active(windows), untitled].find((each) => each.length === 1)?.[0];
}
