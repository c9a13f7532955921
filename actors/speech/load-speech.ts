import { LRUCache } from 'lru-cache';
import { type Speech, SPEECH_LOST } from '#contract';
import { clipOf, decode } from './decoding/decode.ts';
import { createDoubts } from './doubts.ts';
import { loadMoonshine } from './models/moonshine.ts';
import { loadSilero } from './models/silero.ts';
import { createRecording, type Recording } from './recording.ts';

/** A recording whose sender has gone is let go after this long. */
const KEPT_MS = 60_000;

/** The speech actor in this process. */
export async function loadSpeech(folders: {
  speech: string;
  voiceActivity: string;
}): Promise<Speech> {
  const recogniser = await loadMoonshine(folders.speech);
  const models = { recogniser, startDetector: await loadSilero(folders.voiceActivity) };
  // The first run sets up the models' memory, which no command should wait for.
  await decode(await clipOf(recogniser, new Float32Array()));

  const recordings = new LRUCache<string, Recording>({ max: 32, ttl: KEPT_MS, ttlAutopurge: true });
  const { transcriptOf, reconsider } = createDoubts();

  return {
    async hear({ recording: id, opening, audio, stage, speaking }) {
      const recording = opening ? createRecording(models, opening) : recordings.get(id);
      if (!recording) throw new Error(SPEECH_LOST);
      // One that fails is not put back.
      recordings.delete(id);
      const progress = await recording(Buffer.from(audio, 'base64'), stage, speaking);
      if (!progress.over) recordings.set(id, recording);
      const finished = progress.finished.map((each) => ({
        ...transcriptOf(each),
        ...(each.echo && { echo: true }),
      }));
      return { ...progress, finished };
    },
    reconsider,
  };
}
