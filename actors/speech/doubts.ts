import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { type Speech, type Transcript, wordsOf } from '#contract';
import { alternativesOf, type Evidence } from './decoding/alternatives.ts';
import { oddsOfSilence } from './decoding/decode.ts';
import { lettersOf } from './decoding/edits.ts';
import { forkCosts } from './decoding/forks.ts';
import { createJury } from './decoding/jury.ts';
import type { Finished } from './utterance.ts';

/** Long enough to find out whether the words lead anywhere. Then the sound is let go. */
const KEPT_MS = 10_000;
/** The model's sense of language tells it little about a lone word, so more is open there. */
const BEYOND_DOUBT = { word: 7, phrase: 5 };

/** Keeps the sound of each doubtful utterance for a moment, so that it can be heard again. */
export interface Doubts extends Pick<Speech, 'reconsider'> {
  transcriptOf(finished: Finished): Transcript;
}

interface Doubt extends Evidence, Pick<Finished, 'written'> {
  /** For what was taken for noise, the odds against its being words at all. */
  handicap: number;
}

export function createDoubts(): Doubts {
  const doubts = new LRUCache<string, Doubt>({ max: 32, ttl: KEPT_MS, ttlAutopurge: true });

  return {
    transcriptOf({ text, hearing, samples, written }) {
      if (!hearing) return { text };
      const { clip, reading } = hearing;
      const respelt = text !== '' && lettersOf(hearing.text) !== lettersOf(reading.text);
      const plain = respelt ? written(reading.text) : undefined;
      const margin = BEYOND_DOUBT[wordsOf(reading.text).length > 1 ? 'phrase' : 'word'];
      if (forkCosts(clip, reading).every((cost) => cost >= margin)) return { text, plain };
      const doubt = randomUUID();
      const handicap = hearing.text === '' ? oddsOfSilence(reading) : 0;
      const jury = createJury(clip, reading, samples);
      doubts.set(doubt, { clip, reading, jury, written, handicap });
      return { text, plain, doubt };
    },

    async reconsider({ doubt, ...query }) {
      const kept = doubts.get(doubt);
      if (!kept) return [];
      const { written, handicap } = kept;
      const others = await alternativesOf(kept, { ...query, within: query.within - handicap });
      return others.map(({ text, cost }) => ({ text: written(text), cost: cost + handicap }));
    },
  };
}
