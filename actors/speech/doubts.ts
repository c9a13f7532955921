import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { type Speech, type Transcript, wordsOf } from '#contract';
import { alternativesOf, forksOf } from './decoding/alternatives.ts';
import { oddsOfSilence } from './decoding/decode.ts';
import type { Finished, Hearing } from './utterance.ts';

/** Long enough to find out whether the words lead anywhere. Then the sound is let go. */
const KEPT_MS = 10_000;

/** Keeps the sound of each doubtful utterance for a moment, so that it can be heard again. */
export interface Doubts extends Pick<Speech, 'reconsider'> {
  transcriptOf(finished: Finished): Transcript;
}

export function createDoubts(): Doubts {
  type Doubt = Hearing & Pick<Finished, 'written'>;
  const doubts = new LRUCache<string, Doubt>({ max: 32, ttl: KEPT_MS, ttlAutopurge: true });

  return {
    transcriptOf({ text, hearing, written }) {
      if (!hearing) return { text };
      const { clip, reading } = hearing;
      const respelt = text !== '' && lettersOf(hearing.text) !== lettersOf(reading.text);
      const plain = respelt ? written(reading.text) : undefined;
      if (forksOf(clip, reading).length === 0) return { text, plain };
      const doubt = randomUUID();
      doubts.set(doubt, { ...hearing, written });
      return { text, plain, doubt };
    },

    async reconsider({ doubt, expected }) {
      const kept = doubts.get(doubt);
      if (!kept) return [];
      const { clip, reading, written } = kept;
      const others = await alternativesOf(clip, reading, expected);
      // What was taken for noise may have been the reading after all.
      const noise = kept.text === '';
      if (noise && wordsOf(reading.text).every((word) => expected.includes(word))) {
        others.unshift({ text: reading.text, cost: 0 });
      }
      const handicap = noise ? oddsOfSilence(reading) : 0;
      return others.map(({ text, cost }) => ({ text: written(text), cost: cost + handicap }));
    },
  };
}

const lettersOf = (text: string): string => wordsOf(text).join('');
