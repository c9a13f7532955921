// oxlint-disable-next-line import/default -- Node loads its CommonJS build.
import wavefile from 'wavefile';
import { loadPiper } from '../../actors/speech/models/piper.ts';
import { folderOf } from '../../runtime/models/catalogue.ts';
import { ensureModels } from '../../runtime/models/ensure-models.ts';
import type { VoiceName } from './names.ts';

/** Loads a Piper voice, which turns text into the bytes of a WAV file. */
export async function loadVoice(voice: VoiceName): Promise<(text: string) => Promise<Uint8Array>> {
  const model = `piper-${voice}` as const;
  await ensureModels([model]);
  const { say } = await loadPiper(folderOf(model));

  return async (text) => {
    const { samples, rate } = await say(text);
    const wav = new wavefile.WaveFile();
    wav.fromScratch(1, rate, '16', samples);
    return wav.toBuffer();
  };
}
