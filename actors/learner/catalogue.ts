import type { Lesson } from '#vocabulary';
import type { Capability } from './capabilities/capability.ts';
import { type Index, indexOf } from './matching/by-meaning.ts';
import { type Listing, listingOf, listingOfLesson } from './matching/listing.ts';

/** Where lessons are kept. `all` is the same array until something changes. */
export interface LessonStore {
  all(): readonly Lesson[];
  keep(lessons: Lesson[]): void;
  erase(id: string): void;
  /** Whether the task has not been forgotten. */
  remembers(task: string): boolean;
}

export interface Catalogue {
  /** Where two have the same phrase, the earlier wins: routines, the user's file, what was learned. */
  listings: Listing[];
  index: Index;
}

/** The user's own, and the shipped ones that remain. It is the same object until they change. */
export interface Capabilities {
  own: Capability[];
  shipped: Capability[];
}

const isInUse = ({ kind, trust, means }: Lesson): boolean =>
  kind !== 'word' && means.length > 0 && (trust === 'sure' || trust === 'offered');

/** Makes the catalogue again only when one of its sources has changed. */
export function createCataloguer(): (
  capabilities: Capabilities,
  lessons: readonly Lesson[],
) => Catalogue {
  const made = new WeakMap<Capability | Lesson, Listing>();
  let last:
    { capabilities: Capabilities; lessons: readonly Lesson[]; catalogue: Catalogue } | undefined;

  function listed(source: Capability | Lesson): Listing {
    if (!made.has(source))
      made.set(source, 'means' in source ? listingOfLesson(source) : listingOf(source));
    return made.get(source)!;
  }

  return (capabilities, lessons) => {
    if (last?.capabilities === capabilities && last.lessons === lessons) return last.catalogue;
    const { routines = [], learned = [] } = Object.groupBy(
      lessons.filter(isInUse).toReversed(),
      ({ kind }) => (kind === 'routine' ? 'routines' : 'learned'),
    );
    const listings = [...routines, ...capabilities.own, ...learned, ...capabilities.shipped].map(
      listed,
    );
    const index = indexOf(listings.filter(({ lesson }) => lesson?.trust !== 'offered'));
    last = { capabilities, lessons, catalogue: { listings, index } };
    return last.catalogue;
  };
}
