import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import type { Window } from '#vocabulary';
import { describe, type Sighting } from './describe.ts';
import type { Platform } from './platform.ts';
import { descend, type Reading, type Scope, type Widget } from './widget.ts';

const MOST_REMEMBERED = 20_000;
/** Apps do not announce every change, so a reading serves no longer than it takes to speak. */
const RECENT_MS = 2000;

export type View = Omit<Reading, 'root' | 'stands'> & { sightings: Sighting[] };

/** Reads windows, and remembers the way to each control that it saw. */
export interface Sight {
  documentOf(window: Window | undefined): string;
  read(window: Window, scope: Scope): Promise<View>;
  /** The last reading, if it is recent, covers the scope, and nothing is known to have changed. */
  recent(window: Window, scope: Scope): Promise<View | undefined>;
  /** Input has been sent, whose effect the app may not announce. */
  distrust(): void;
  /** The keys of the widgets that make a control what it is: those around, in and beside it. */
  wayTo(id: string): string[];
  /** As it was when last read. */
  recall(id: string): Sighting | undefined;
  /** Reads one control again, and little else. */
  reread(window: Window, id: string): Promise<Sighting | undefined>;
}

/** A part of a widget is keyed "<the widget>#<the part>". */
const keysOf = ({ key, scroll }: Widget): string[] => [
  key,
  key.split('#')[0] ?? key,
  ...(scroll ? [`${key}#scroll`] : []),
];

export function createSight(platform: Pick<Platform, 'read'>): Sight {
  // Ids start again when this process does, so its documents must not.
  const life = randomBytes(4).toString('hex');
  const ids = new LRUCache<string, string>({ max: MOST_REMEMBERED });
  // Each sighting holds on to its whole window.
  const seen = new LRUCache<string, Sighting>({ max: MOST_REMEMBERED / 4 });
  let issued = 0;
  let last:
    | (Pick<Reading, 'stands'> & { window: Window; scope: Scope; view: View; at: number })
    | undefined;
  let distrustedAt = 0;

  async function standing(window: Window, keys: string[]): Promise<View | undefined> {
    if (!last || last.at < Math.max(distrustedAt, performance.now() - RECENT_MS)) return undefined;
    const { view, stands } = last;
    return isDeepStrictEqual(last.window, window) && (await stands?.(keys)) ? view : undefined;
  }

  function idOf(key: string): string {
    const id = ids.get(key) ?? `w${++issued}`;
    ids.set(key, id);
    return id;
  }

  function wayTo(id: string): string[] {
    const sighting = seen.get(id);
    if (!sighting) return [];
    const { lineage, widget } = sighting.row ?? sighting;

    return [...lineage, ...descend(widget)].flatMap(keysOf);
  }

  return {
    documentOf: (window) => `${life}:${window?.id ?? 'desktop'}`,
    async read(window, scope) {
      const at = performance.now();
      const { root, stands, ...reading } = await platform.read(window, scope);
      const sightings = describe(root, idOf);
      for (const sighting of sightings) seen.set(sighting.control.id, sighting);
      last = { window, scope, view: { ...reading, sightings }, stands, at };
      return last.view;
    },
    recent: async (window, scope) =>
      last && covers(last.view, last.scope, scope) ? standing(window, []) : undefined,
    distrust: () => void (distrustedAt = performance.now()),
    wayTo,
    recall: (id) => seen.get(id),
    async reread(window, id) {
      const known = last?.view.sightings.find(({ control }) => control.id === id);
      if (known && speaksForItself(known)) {
        const keys = Array.from(descend(known.widget), ({ key }) => key);
        if (await standing(window, keys)) return known;
      }
      // What blocked it is not on the way to it.
      const only = seen.get(id)?.control.obstacle !== 'modal';
      const scope = {
        thorough: false,
        words: [],
        wanted: () => false,
        keep: new Set(wayTo(id)),
        only,
      };
      const { root } = await platform.read(window, scope);
      return describe(root, idOf).find(({ control }) => control.id === id);
    },
  };
}

/** What was said decides only which parts are read of a large window, and of closed menus. */
function covers({ partial, busy, sightings }: View, then: Scope, now: Scope): boolean {
  if (busy) return false;
  if (isDeepStrictEqual([then.words, then.keep], [now.words, now.keep])) return true;
  return !partial && !sightings.some(({ widget }) => widget.closed && now.wanted(widget.name));
}

/** All that is known of it came from it and its parts: not from a row, a document or scroll bars. */
const speaksForItself = ({ control, row }: Sighting): boolean =>
  !row && !control.editable && !control.scroll && !control.obstacle;
