import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { WaveFile } from 'wavefile';
import { createAudioReader } from '../../actors/speech/audio/audio-reader.ts';
import { join, silence, wavHeader, wavOf } from './sound.ts';

const tone = (rate) =>
  Array.from({ length: rate / 4 }, (_, at) => Math.sin((2 * Math.PI * 440 * at) / rate) / 2);

function toneFile({ rate = 16_000, channels = 1, convert }) {
  const wav = new WaveFile();
  wav.fromScratch(channels, rate, '32f', Array(channels).fill(tone(rate)));
  convert(wav);
  return Buffer.from(wav.toBuffer());
}

async function read(pieces, format = 'wav') {
  const reader = createAudioReader(format);
  const parts = [];
  for (const piece of pieces) parts.push(await reader.read(piece));
  reader.end();
  return join(parts);
}

const depth = (bits) => (wav) => wav.toBitDepth(bits);

test.each([
  [
    '8-bit at 8 kHz',
    { rate: 8000, convert: (wav) => ['16', '8'].forEach((bits) => wav.toBitDepth(bits)) },
  ],
  ['16-bit stereo at 44.1 kHz', { rate: 44_100, channels: 2, convert: depth('16') }],
  ['24-bit at 48 kHz', { rate: 48_000, convert: depth('24') }],
  ['32-bit in six channels', { channels: 6, convert: depth('32') }],
  ['floats at 96 kHz', { rate: 96_000, convert: depth('32f') }],
  ['doubles at 22.05 kHz', { rate: 22_050, convert: depth('64') }],
  ['A-law', { rate: 8000, convert: (wav) => wav.toALaw() }],
  ['µ-law', { rate: 8000, convert: (wav) => wav.toMuLaw() }],
])('%s gives the same sound', async (_, format) => {
  const samples = await read([toneFile(format)]);

  const errors = tone(16_000)
    .slice(100, 3900)
    .map((sample, at) => Math.abs(sample - samples[at + 100]));
  expect(Math.max(...errors)).toBeLessThan(0.03);
});

test('where the bytes are split makes no difference', async () => {
  const file = toneFile({ channels: 2, convert: depth('24') });
  const whole = await read([file]);
  const cuts = fc.array(fc.oneof(fc.nat(80), fc.nat(file.length)), { maxLength: 8 });

  await fc.assert(
    fc.asyncProperty(cuts, async (at) => {
      const edges = [0, ...at.sort((a, b) => a - b)];
      const pieces = edges.map((from, index) => file.subarray(from, edges[index + 1]));
      expect(Buffer.from((await read(pieces)).buffer).equals(Buffer.from(whole.buffer))).toBe(true);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test('tags before and after the samples are not sound', async () => {
  const file = wavOf(silence(100));
  const tags = Buffer.from('LIST\x05\0\0\0INFOx\0');

  const samples = await read([file.subarray(0, 36), tags, file.subarray(36), tags]);

  expect(samples).toEqual(silence(100));
});

test.each([
  ['nothing', Buffer.alloc(0), /is empty/],
  ['text', Buffer.from('{"a": 1}'), /not a WAV/],
  ['a picture in a RIFF file', Buffer.from('RIFF\0\0\0\0WEBPVP8 '), /not a WAV/],
  ['half a header', wavOf(silence(100)).subarray(0, 30), /cut short/],
  ['half its samples', wavOf(silence(100)).subarray(0, 1000), /cut short/],
  ['ADPCM', toneFile({ rate: 8000, convert: (wav) => wav.toIMAADPCM() }), /compressed/],
  ['eleven minutes, by its header alone', wavHeader(11 * 60 * 32_000), /at most 10 minutes/],
])('%s is refused in one sentence', async (_, bytes, sentence) => {
  await expect(read([bytes])).rejects.toThrow(sentence);
});

test('a live stream may end before its header says, and a piped file need not say', async () => {
  const sound = Buffer.alloc(320);

  expect(await read([wavHeader(32_000), sound], 'live-wav')).toHaveLength(160);
  expect(await read([wavHeader(), sound])).toHaveLength(160);
  expect(await read([wavHeader(0), sound])).toHaveLength(160);
});

test('a damaged file gives sound or one of our sentences', async () => {
  const file = toneFile({ convert: depth('32f') }).subarray(0, 400);
  const damage = fc.array(fc.tuple(fc.nat(70), fc.nat(255)), { minLength: 1, maxLength: 4 });

  await fc.assert(
    fc.asyncProperty(damage, async (changes) => {
      const bytes = Buffer.from(file);
      for (const [at, value] of changes) bytes[at] = value;
      await read([bytes], 'live-wav').then(
        (samples) => expect(samples.every((sample) => Math.abs(sample) < 2)).toBe(true),
        ({ message }) => expect(message).toMatch(/^(This|The recording) .*\.$/),
      );
    }),
    { seed: 1, numRuns: 400 },
  );
});
