import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { phonemize } from 'phonemizer';
import { z } from 'zod';
import type { Audio } from '#contract';
import { loadOnnx, onThreads } from './onnx.ts';

const Settings = z.object({
  audio: z.object({ sample_rate: z.int() }),
  espeak: z.object({ voice: z.string() }),
  phoneme_id_map: z.record(z.string(), z.array(z.int())),
});

/** Piper's noise, length and duration-noise scales. With no noise, every run sounds the same. */
const SCALES = Float32Array.of(0, 1, 0);

export interface Voice {
  say(sentence: string): Promise<Audio>;
}

export async function loadPiper(folder: string): Promise<Voice> {
  const { InferenceSession, Tensor } = await loadOnnx();
  const settings = Settings.parse(JSON.parse(await readFile(join(folder, 'voice.json'), 'utf8')));
  const session = await InferenceSession.create(join(folder, 'voice.onnx'), onThreads(2));

  return {
    async say(sentence) {
      const clauses = await phonemize(sentence, settings.espeak.voice);
      // Piper reads a start mark, the phonemes and an end mark, with a pad between each.
      const symbols = ['^', ...`${clauses.join(', ')}.`.normalize('NFD')].flatMap((s) => [s, '_']);
      const ids = [...symbols, '$'].flatMap((symbol) => settings.phoneme_id_map[symbol] ?? []);
      const { output } = await session.run({
        input: new Tensor('int64', BigInt64Array.from(ids, BigInt), [1, ids.length]),
        input_lengths: new Tensor('int64', [ids.length]),
        scales: new Tensor(SCALES),
      });
      const samples = Int16Array.from(output!.data as Float32Array, (sample) => sample * 32767);
      return { samples, rate: settings.audio.sample_rate };
    },
  };
}
