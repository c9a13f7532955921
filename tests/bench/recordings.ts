import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { SAMPLE_RATE } from '#contract';
import { join, silence } from '../speech/sound.ts';

/** Reads any recording that sox can. */
export function readRecording(file: string): Float32Array {
  const format = ['-r', String(SAMPLE_RATE), '-c', '1', '-t', 'f32'];
  const bytes = execFileSync('sox', ['-V1', file, ...format, '-'], { maxBuffer: 2 ** 28 });
  return new Float32Array(new Uint8Array(bytes).buffer);
}

const levelOf = (samples: Float32Array): number =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

/** The speech over noise that is `snr` decibels below it, and runs 250 ms longer at each end. */
export function overNoise(speech: Float32Array, noise: Float32Array, snr: number): Float32Array {
  const gain = levelOf(speech) / levelOf(noise) / 10 ** (snr / 20);
  const from = speech.length * 31;
  return join([silence(250), speech, silence(250)]).map(
    (sample, at) => sample + gain * noise[(from + at) % noise.length],
  );
}

/** The `{file, text, kind}` lines of a folder's manifest.jsonl. With no folder, says so and exits. */
export function clipsIn(folder?: string) {
  if (!folder) {
    console.log('Not run: it needs a folder of recordings. See docs/performance.md.');
    process.exit();
  }
  const lines = readFileSync(path.join(folder, 'manifest.jsonl'), 'utf8').trim().split('\n');
  return lines
    .map((line) => JSON.parse(line))
    .map((clip) => ({ ...clip, file: path.join(folder, clip.file) }));
}
