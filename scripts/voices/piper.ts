import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { phonemize } from 'phonemizer';
// oxlint-disable-next-line import/default -- Node loads its CommonJS build.
import wavefile from 'wavefile';
import { z } from 'zod';
import { folderOf } from '../../runtime/models/catalogue.ts';
import { ensureModels } from '../../runtime/models/ensure-models.ts';
import type { VoiceName } from './names.ts';

const Settings = z.object({
  audio: z.object({ sample_rate: z.int() }),
  espeak: z.object({ voice: z.string() }),
  phoneme_id_map: z.record(z.string(), z.array(z.int())),
});

/** Piper's noise, length and duration-noise scales. With no noise, every run sounds the same. */
const SCALES = Float32Array.of(0, 1, 0);

/** Loads a Piper voice, which turns text into the bytes of a WAV file. */
export async function loadPiper(voice: VoiceName): Promise<(text: string) => Promise<Uint8Array>> {
  const model = `piper-${voice}` as const;
  await ensureModels([model]);
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const { InferenceSession, Tensor } = await import('onnxruntime-node');
  const folder = folderOf(model);
  const settings = Settings.parse(JSON.parse(await readFile(join(folder, 'voice.json'), 'utf8')));
  const session = await InferenceSession.create(join(folder, 'voice.onnx'));

  return async (text) => {
    const clauses = await phonemize(text, settings.espeak.voice);
    // Piper reads a start mark, the phonemes and an end mark, with a pad between each.
    const symbols = ['^', ...`${clauses.join(', ')}.`.normalize('NFD')].flatMap((s) => [s, '_']);
    const ids = [...symbols, '$'].flatMap((symbol) => settings.phoneme_id_map[symbol] ?? []);
    const { output } = await session.run({
      input: new Tensor('int64', BigInt64Array.from(ids, BigInt), [1, ids.length]),
      input_lengths: new Tensor('int64', [ids.length]),
      scales: new Tensor(SCALES),
    });
    const samples = Int16Array.from(output!.data as Float32Array, (sample) => sample * 32767);
    const wav = new wavefile.WaveFile();
    wav.fromScratch(1, settings.audio.sample_rate, '16', samples);
    return wav.toBuffer();
  };
}
