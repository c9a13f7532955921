import { SAMPLE_RATE } from '#contract';
import { type DetectVoice, FRAME } from '../models/silero.ts';

/** 32 ms of a recording. */
export interface Frame {
  samples: Float32Array;
  /** The root mean square. */
  level: number;
  /** The same of the changes from sample to sample, in which a hiss counts most. */
  treble: number;
  /** The chance that it is a voice. */
  voice: number;
  /** Part of a word, if only its faint end. */
  sounding: boolean;
}

export const framesIn = (ms: number): number => Math.round((ms * SAMPLE_RATE) / 1000 / FRAME);

const VOICED = 0.3;
/** A last consonant can come this long after the voice, which does not count it. */
const TRAIL = framesIn(160);
/** The detector lags behind the end of a word; the level does not. This is 34 dB down. */
const FAINTEST = 1 / 50;
/** A consonant stands this far above the room. */
const ABOVE_ROOM = 2.5;
/** Each frame, the loudest voice is forgotten and the room's level raised by this much. */
const DRIFT = 1.01;

const levelOf = (samples: Float32Array): number =>
  Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

/** With `last`, what is left over is filled up to a frame. */
type Framer = (samples: Float32Array, last: boolean) => Promise<Frame[]>;

/** Cuts a recording into frames as it arrives, and judges each. */
export function createFramer(detect: DetectVoice): Framer {
  let rest = new Float32Array();
  let loudest = 0;
  let room = Infinity;
  let sinceVoice = Infinity;

  function judge(samples: Float32Array, voice: number): Frame {
    const level = levelOf(samples);
    const treble = levelOf(samples.subarray(1).map((sample, at) => sample - samples[at]!));
    const voiced = voice >= VOICED;
    sinceVoice = voiced ? 0 : sinceVoice + 1;
    loudest = Math.max(loudest / DRIFT, voiced ? level : 0);
    if (level > 0) room = Math.min(room * DRIFT, level);
    const trailing = sinceVoice <= TRAIL && level > room * ABOVE_ROOM;
    const sounding = (voiced || trailing) && level > loudest * FAINTEST;
    return { samples, level, treble, voice, sounding };
  }

  return async (samples, last) => {
    const all = join([rest, samples, new Float32Array(last ? FRAME - 1 : 0)]);
    const cuts = Array.from({ length: Math.floor(all.length / FRAME) }, (_, index) =>
      all.slice(index * FRAME, (index + 1) * FRAME),
    );
    rest = all.slice(cuts.length * FRAME);
    const chances = await detect(cuts);
    return cuts.map((cut, index) => judge(cut, chances[index]!));
  };
}

export const samplesOf = (frames: Frame[]): Float32Array =>
  join(frames.map(({ samples }) => samples));

export function join(parts: Float32Array[]): Float32Array<ArrayBuffer> {
  const whole = new Float32Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}
