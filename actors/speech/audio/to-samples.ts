import libsamplerate from '@alexanderolsen/libsamplerate-js';
// oxlint-disable-next-line import/default -- Node loads its CommonJS build.
import g711 from 'alawmulaw';
import { SAMPLE_RATE } from '#contract';
import type { WavFormat } from './wav-header.ts';

type ReadSample = (bytes: Buffer, at: number) => number;

/** By format tag and width. */
const READERS: Record<string, ReadSample> = {
  '1/1': (bytes, at) => (bytes[at]! - 2 ** 7) / 2 ** 7,
  '1/2': (bytes, at) => bytes.readInt16LE(at) / 2 ** 15,
  '1/3': (bytes, at) => bytes.readIntLE(at, 3) / 2 ** 23,
  '1/4': (bytes, at) => bytes.readInt32LE(at) / 2 ** 31,
  '3/4': (bytes, at) => bytes.readFloatLE(at),
  '3/8': (bytes, at) => bytes.readDoubleLE(at),
  '6/1': (bytes, at) => g711.alaw.decodeSample(bytes[at]!) / 2 ** 15,
  '7/1': (bytes, at) => g711.mulaw.decodeSample(bytes[at]!) / 2 ** 15,
};

/** The upper one is libsamplerate-js's own. */
const RATES = { lowest: 8000, highest: 192_000 };

/** Turns a stream of bytes, split anywhere, into mono samples at `SAMPLE_RATE`. */
export type ToSamples = (bytes: Buffer) => Float32Array;

export async function samplesFrom(format: WavFormat): Promise<ToSamples> {
  const { encoding, channels, rate, width } = format;
  const read = READERS[`${encoding}/${width}`];
  if (!read) throw new Error('This WAV file is compressed: save it as plain PCM.');
  if (rate < RATES.lowest || rate > RATES.highest) {
    throw new Error(`The recording is at ${rate} Hz: use a rate from 8 to 192 kHz.`);
  }
  const resample = await resamplerFrom(rate);
  let rest: Buffer = Buffer.alloc(0);

  return (next) => {
    const bytes = Buffer.concat([rest, next]);
    const mono = new Float32Array(Math.floor(bytes.length / (channels * width)));
    let at = 0;
    for (let index = 0; index < mono.length; index++) {
      let sum = 0;
      for (let channel = 0; channel < channels; channel++, at += width) sum += read(bytes, at);
      // Floats can be anything, and one NaN would spread through the whole model.
      mono[index] = Math.max(-1, Math.min(1, sum / channels || 0));
    }
    rest = bytes.subarray(at);
    return resample(mono);
  };
}

async function resamplerFrom(rate: number): Promise<(samples: Float32Array) => Float32Array> {
  if (rate === SAMPLE_RATE) return (samples) => samples;
  const converter = await libsamplerate.create(1, rate, SAMPLE_RATE, {
    converterType: libsamplerate.ConverterType.SRC_SINC_FASTEST,
  });
  return (samples) => (samples.length > 0 ? converter.full(samples) : samples);
}
