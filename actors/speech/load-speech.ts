import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { type Speech, SPEECH_LOST, type Transcript, type Vocabulary, wordsOf } from '#contract';
import { alternativesOf, forksOf } from './decoding/alternatives.ts';
import { clipOf, decode, oddsOfSilence } from './decoding/decode.ts';
import { loadMoonshine } from './models/moonshine.ts';
import { loadSilero } from './models/silero.ts';
import { createRecording, type Progress, type Recording } from './recording.ts';
import { replacePhrases } from './replace-phrases.ts';
import type { Hearing } from './utterance.ts';

/** Sound is let go this long after its last use, even if its sender has gone. */
const KEPT_MS = { recording: 60_000, doubt: 10_000 };

/** The speech actor in this process. */
export async function loadSpeech(folders: {
  speech: string;
  voiceActivity: string;
}): Promise<Speech> {
  const recogniser = await loadMoonshine(folders.speech);
  const models = { recogniser, startDetector: await loadSilero(folders.voiceActivity) };
  // The first run of each branch sets up memory, which no command should wait for.
  await decode(await clipOf(recogniser, []));

  const recordings = kept<{ take: Recording; vocabulary: Vocabulary }>(KEPT_MS.recording);
  const doubts = kept<Hearing & { vocabulary: Vocabulary }>(KEPT_MS.doubt);

  function transcriptOf(
    { text, hearing }: Progress['finished'][number],
    vocabulary: Vocabulary,
  ): Transcript {
    if (!hearing) return { text };
    const { clip, reading } = hearing;
    const respelt =
      text !== '' && wordsOf(hearing.text).join('') !== wordsOf(reading.text).join('');
    const plain = respelt ? replacePhrases(reading.text, vocabulary.replacements) : undefined;
    if (forksOf(clip, reading).length === 0) return { text, plain };
    const doubt = randomUUID();
    doubts.set(doubt, { ...hearing, vocabulary });
    return { text, plain, doubt };
  }

  return {
    async hear({ recording: id, opening, audio, stage }) {
      const recording = opening
        ? { take: createRecording(models, opening), vocabulary: opening.vocabulary }
        : recordings.get(id);
      if (!recording) throw new Error(SPEECH_LOST);
      recordings.delete(id);
      const progress = await recording.take(Buffer.from(audio, 'base64'), stage);
      if (!progress.over) recordings.set(id, recording);
      const finished = progress.finished.map((each) => transcriptOf(each, recording.vocabulary));
      return { ...progress, finished };
    },

    async reconsider({ doubt, expected }) {
      const heard = doubts.get(doubt);
      if (!heard) return [];
      const { clip, reading, text: given, vocabulary } = heard;
      const others = await alternativesOf(clip, reading, expected);
      // What was taken for noise may have been the reading after all.
      const handicap = given === '' ? oddsOfSilence(reading) : 0;
      const passedOver =
        given === '' && wordsOf(reading.text).every((word) => expected.includes(word));
      return [...(passedOver ? [{ text: reading.text, cost: 0 }] : []), ...others].map((other) => ({
        text: replacePhrases(other.text, vocabulary.replacements),
        cost: other.cost + handicap,
      }));
    },
  };
}

const kept = <Value extends object>(ttl: number): LRUCache<string, Value> =>
  new LRUCache({ max: 32, ttl, ttlAutopurge: true });
