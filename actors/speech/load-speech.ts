import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { type Speech, SPEECH_LOST, type Transcript, type Vocabulary, wordsOf } from '#contract';
import { alternativesOf, forksOf } from './decoding/alternatives.ts';
import { clipOf, decode } from './decoding/decode.ts';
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
      const alternatives = await alternativesOf(heard.clip, heard.reading, expected);
      const { replacements } = heard.vocabulary;
      return alternatives.map(({ text, cost }) => ({
        text: replacePhrases(text, replacements),
        cost,
      }));
    },
  };
}

const kept = <Value extends object>(ttl: number): LRUCache<string, Value> =>
  new LRUCache({ max: 32, ttl, ttlAutopurge: true });
