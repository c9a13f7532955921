import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Window } from '#vocabulary';
import { describe, type Sighting } from './describe.ts';
import type { Platform } from './platform.ts';
import { descend, type Reading, type Scope, type Widget } from './widget.ts';

const MOST_REMEMBERED = 20_000;

/** Reads windows, and remembers the way to each control that it saw. */
export interface Sight {
  documentOf(window: Window | undefined): string;
  read(window: Window, scope: Scope): Promise<Omit<Reading, 'root'> & { sightings: Sighting[] }>;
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
      const { root, ...reading } = await platform.read(window, scope);
      const sightings = describe(root, idOf);
      for (const sighting of sightings) seen.set(sighting.control.id, sighting);
      return { ...reading, sightings };
    },
    wayTo,
    recall: (id) => seen.get(id),
    async reread(window, id) {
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
