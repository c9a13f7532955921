import { LRUCache } from 'lru-cache';
import type { Box, Window } from '#vocabulary';
import { NOWHERE } from '../../surface/boxes.ts';
import { keysOf, opaque } from '../../surface/opaque.ts';
import type { Reading, Scope, Widget } from '../../surface/widget.ts';
import { inferFocus } from './arrange.ts';
import { type Atspi, Hung, keyOf, type Ref } from './bus.ts';
import { COORDINATES } from './constants.ts';
import { drawnDocument, readStrayField } from './hidden-focus.ts';
import type { Memory, Reader } from './node.ts';
import { peek } from './peek.ts';
import { walk } from './walk.ts';
import {
  isPopup,
  listApplications,
  listToplevels,
  pickWindow,
  type Toolkit,
  toolkitOf,
  type Toplevel,
} from './windows.ts';
import { witness } from './witness.ts';

const MOST_REMEMBERED = 30_000;
const TRAITS_MS = 60_000;

/** What the window system knows of a window. */
export interface Whereabouts {
  pid: number | undefined;
  /** The area that the app draws in, on the screen. */
  content: Box;
  /** The boxes of the app's menus and other windows that have no frame. Wayland keeps them secret. */
  popups?: Box[];
}

export function createWindowReader(bus: Atspi) {
  const memory: Memory = {
    kinds: new LRUCache({ max: MOST_REMEMBERED }),
    traits: new LRUCache({ max: MOST_REMEMBERED, ttl: TRAITS_MS }),
    ticked: new LRUCache({ max: MOST_REMEMBERED / 30 }),
    menus: new LRUCache({ max: MOST_REMEMBERED / 30 }),
  };
  const owners = new LRUCache<string, { app: Ref; toolkit: Toolkit }>({ max: 100 });

  async function find(window: Window, pid: number | undefined) {
    const known = owners.get(window.id);
    const apps = known ? [known.app] : await candidatesFor(window, pid);
    for (const app of apps) {
      const toplevels = await listToplevels(bus, app);
      const toplevel = pickWindow(toplevels, window);
      if (!toplevel) continue;
      const toolkit = known?.toolkit ?? (await toolkitOf(bus, app));
      owners.set(window.id, { app, toolkit });
      if (!known) await bus.bypass(app);
      if (!known && toolkit === 'browser') await wake(bus, toplevel.ref);
      return {
        app,
        toolkit,
        toplevel,
        popups: toplevels.filter(
          (each) => each !== toplevel && (isPopup(each) || (toolkit === 'browser' && !each.title)),
        ),
      };
    }
    owners.delete(window.id);
    return undefined;
  }

  async function candidatesFor({ title }: Window, pid: number | undefined): Promise<Ref[]> {
    const apps = await listApplications(bus);
    const own = apps.filter((app) => app.pid === pid);
    if (own.length > 0) return own.map(({ ref }) => ref);
    // A sandboxed app has other process ids. It is the one with an active window of this title.
    const asked = await Promise.allSettled(apps.map(({ ref }) => listToplevels(bus, ref)));
    const shows = (each: Toplevel): boolean => each.is('active') && each.title === title;
    return apps
      .filter((_, at) => asked[at]?.status === 'fulfilled' && asked[at].value.some(shows))
      .map(({ ref }) => ref);
  }

  async function read(window: Window, where: Whereabouts, scope: Scope): Promise<Reading> {
    const found = await find(window, where.pid);
    if (!found) return opaque(window);
    const { app, toolkit, toplevel, popups } = found;
    const isQuiet = await bus.watch(app);
    const witnessed = witness(bus);

    // An open menu blocks the rest wherever in the tree it hangs, and some focus is inferred.
    const needsAll =
      !!where.popups?.length || toolkit === 'gtk4' || scope.keep.has(keysOf(window).key);
    const reader = {
      bus: witnessed.bus,
      memory,
      scope: needsAll ? { ...scope, only: false } : scope,
      toolkit,
      space: spaceOf(toplevel, toolkit, where.content),
      popups: where.popups,
    };
    const [node, ...floating] = await Promise.all(
      [toplevel, ...popups].map(({ ref }) => peek(reader, ref)),
    );
    if (!node) throw new Error(`“${window.title}” has closed.`);
    const { root, hasFocus, ...state } = await walk(
      reader,
      node,
      floating.flatMap((each) => (each && (each.floats || each.kind !== 'frame') ? each : [])),
    );
    if (toolkit === 'gtk4') inferFocus(root);
    if (toolkit === 'other' && node.is('active')) {
      const isUnfocused = !hasFocus && !reader.scope.only && !state.partial;
      const field =
        (await readStrayField(reader, app, root)) ?? (isUnfocused && drawnDocument(window, root));
      if (field) root.children.push(field);
    }
    const dialog = node.kind !== 'frame' && node.kind !== 'window';
    const body: Widget = { ...root, role: dialog ? 'dialog' : undefined, name: window.title };
    const box = window.box[2] ? window.box : (node.box ?? NOWHERE);
    const page: Widget = {
      key: window.id,
      role: 'page',
      name: window.title,
      box,
      children: [body],
      can: {},
    };
    async function stands(keys: string[]): Promise<boolean> {
      const labels = keys.map((key) => memory.traits.get(key)?.label).filter((ref) => !!ref);
      const checks = [isQuiet(), witnessed.answerTheSame([...keys, ...labels.map(keyOf)])];
      return (await Promise.all(checks).catch(explainFor(window))).every(Boolean);
    }
    return { ...state, root: page, stands };
  }

  return (window: Window, where: Whereabouts, scope: Scope): Promise<Reading> =>
    read(window, where, scope).catch(explainFor(window));
}

const explainFor =
  ({ title }: Window) =>
  (error: unknown): never => {
    throw error instanceof Hung ? new Error(`“${title}” is not responding.`) : error;
  };

/** Chromium describes nothing until it is asked what only a screen reader would ask. */
async function wake(bus: Atspi, window: Ref): Promise<void> {
  await Promise.all(
    ['GetAttributes', 'GetRelationSet'].map((name) => bus.call(window, `Accessible.${name}`)),
  );
}

/** Toolkits count in their own pixels, which on a dense display are larger than the screen's. */
function spaceOf({ box }: Toplevel, toolkit: Toolkit, content: Box): Reader['space'] {
  const ratio = box?.[2] ? content[2] / box[2] : 1;
  // GTK scales by whole numbers, and may count its shadow in a window's size.
  const scale = Math.max(1, toolkit === 'qt' ? Math.round(ratio * 4) / 4 : Math.round(ratio));
  // GTK 4 does not know where its windows are, and leaves their borders out.
  const edge = (axis: 0 | 1): number =>
    content[axis] + Math.max(0, (content[axis + 2] ?? 0) - (box?.[axis + 2] ?? 0) * scale) / 2;
  return toolkit === 'gtk4'
    ? { type: COORDINATES.window, scale, origin: [edge(0), edge(1)] }
    : { type: COORDINATES.screen, scale, origin: [0, 0] };
}
