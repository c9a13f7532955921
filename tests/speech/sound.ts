// Speech and noise as samples at 16 kHz, for tests and benchmarks.
import { readFileSync } from 'node:fs';
import { SAMPLE_RATE } from '#contract';
import { createAudioReader } from '../../actors/speech/audio/audio-reader.ts';
import { clipsBy, type VoiceName } from '../../scripts/voices/clip.ts';

export { join } from '../../actors/speech/audio/frames.ts';

export const silence = (ms: number): Float32Array => new Float32Array((ms * SAMPLE_RATE) / 1000);

const samplesOf = (wav: Buffer): Promise<Float32Array> => createAudioReader('wav').read(wav);

/** Says texts, from the first sound to the last: whatever is within 40 dB of the peak. */
export function speaker(voice: VoiceName): (text: string) => Promise<Float32Array> {
  const clipOf = clipsBy(voice);
  return async (text) => {
    const samples = await samplesOf(readFileSync(await clipOf(text)));
    const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
    const audible = (sample: number): boolean => Math.abs(sample) > peak / 100;
    return samples.slice(samples.findIndex(audible), samples.findLastIndex(audible) + 1);
  };
}

/** The same hiss every time. */
export function hiss(ms: number, level: number): Float32Array {
  let seed = 1;
  return silence(ms).map(() => ((seed = (seed * 48271) % 0x7fffffff) / 2 ** 30 - 1) * level);
}

export const pcmOf = (samples: Float32Array): Buffer =>
  Buffer.from(Int16Array.from(samples, (one) => Math.max(-1, Math.min(1, one)) * 32767).buffer);

/** With no length, it is the header that a program writes to a pipe. */
export function wavHeader(length = 0xffff_ffff): Buffer {
  const header = Buffer.from('RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0........\x02\0\x10\0data....');
  header.writeUInt32LE(Math.min(length + 36, 0xffff_ffff), 4);
  header.writeUInt32LE(SAMPLE_RATE, 24);
  header.writeUInt32LE(SAMPLE_RATE * 2, 28);
  header.writeUInt32LE(length, 40);
  return header;
}

export const wavOf = (samples: Float32Array): Buffer =>
  Buffer.concat([wavHeader(samples.length * 2), pcmOf(samples)]);
