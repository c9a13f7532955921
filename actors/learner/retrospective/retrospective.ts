import type { Meaning } from '#contract';
import type { Entry, Lesson } from '#vocabulary';
import type { LessonStore } from '../catalogue.ts';
import type { English } from '../english.ts';
import { type Episode, episodeOf } from './episode.ts';
import { type Exchange, sourcesOf, succeeded } from './exchange.ts';
import { lessonsFrom } from './lessons-from.ts';
import { merge } from './merge.ts';

export interface Retrospective {
  /** Learns from a task that has ended, in the light of those before it. */
  consider(entries: Entry[]): Promise<void>;
  /** The last exchanges that have been neither undone nor forgotten, the newest last. */
  recent(): Exchange[];
}

const MOST_EXCHANGES = 20;
export const MOST_LESSONS = 5000;

export function createRetrospective(parts: {
  store: LessonStore;
  english: English;
  meaning: Meaning;
}): Retrospective {
  const { store } = parts;
  let exchanges: Exchange[] = [];

  const recent = (): Exchange[] =>
    (exchanges = exchanges.filter((exchange) =>
      exchange.every(({ task }) => store.remembers(task)),
    ));

  /** The lessons that an exchange's steps came from. The user's own routines are never doubted. */
  const usedIn = (exchange: Exchange): Lesson[] =>
    store
      .all()
      .filter(
        ({ id, kind }) =>
          kind !== 'routine' && exchange.some(({ applied }) => applied.includes(id)),
      );

  function retract(summary: string): void {
    const deeds = exchanges.filter((exchange) =>
      exchange.some(({ acted, undoes }) => acted && !undoes),
    );
    const undone =
      deeds.findLast((exchange) =>
        exchange.some(({ moves }) => moves.some((move) => move.summary === summary)),
      ) ?? deeds.at(-1);
    if (!undone) return;
    exchanges = exchanges.filter((each) => each !== undone);
    const isFromIt = ({ task }: Lesson['sources'][number]): boolean =>
      undone.some((each) => each.task === task);
    for (const { id, kind, sources } of store.all())
      if (kind !== 'routine' && sources.some(isFromIt)) store.erase(id);
    store.keep(usedIn(undone).map((lesson) => ({ ...lesson, trust: 'offered' })));
  }

  async function learn(exchange: Exchange): Promise<void> {
    const [offer] = usedIn(exchange).filter(({ trust }) => trust === 'offered');
    if (offer) {
      // Its route may be wrong another day, so a goal that is offered stays so.
      if (offer.kind === 'goal') return;
      return store.keep([
        { ...offer, trust: 'sure', sources: [...offer.sources, ...sourcesOf(exchange)] },
      ]);
    }
    for (const draft of await lessonsFrom(exchange, exchanges.slice(0, -1), parts)) {
      const lesson = merge(draft, store.all(), exchange.at(-1)!.endedAt);
      const isOpen =
        draft.sources.every(({ task }) => store.remembers(task)) &&
        store.all().length < MOST_LESSONS;
      if (lesson && isOpen) store.keep([lesson]);
    }
  }

  function decline(exchange: Exchange): void {
    const offers = usedIn(exchange).filter(({ trust }) => trust === 'offered');
    store.keep(offers.map((lesson) => ({ ...lesson, trust: 'declined' })));
  }

  function exchangeWith(episode: Episode): Exchange {
    const open = episode.reply && exchanges.at(-1);
    if (open && /^(asked|needs_approval)$/.test(open.at(-1)!.status)) open.push(episode);
    else exchanges = [...exchanges.slice(1 - MOST_EXCHANGES), [episode]];
    return exchanges.at(-1)!;
  }

  return {
    recent,
    async consider(entries) {
      const episode = episodeOf(entries);
      if (!episode) return;
      episode.undoes?.forEach(retract);
      const exchange = exchangeWith(episode);
      if (episode.reply?.kind === 'cancelled') decline(exchange);
      else if (succeeded(exchange) && !exchange[0].reply) await learn(exchange);
    },
  };
}
