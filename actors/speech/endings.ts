import { type Frame, framesIn } from './audio/frames.ts';
import type { Clip, Reading } from './decoding/decode.ts';
import { forkCosts } from './decoding/forks.ts';

const BANDS = ['level', 'treble'] as const;
type Band = (typeof BANDS)[number];

/** The hush before a last "t", and the "t". */
const LONGEST_ENDING = framesIn(160);
/** Too short for a syllable, or for the "s" of a plural. */
const LONGEST_BURST = framesIn(64);
/** Within 15 dB of the loudest. */
const LOUD = 0.18;
/** A new sound begins this much above the frame before it: 3 dB. */
const RISE = 1.4;
/** A syllable is dying away once it is this far below its peak: 4 dB. */
const FADED = 0.63;
const SYLLABLE = framesIn(192);
/** How sure of its last word a reading must be, in natural log odds, to stand for more sound. */
const SURE = { ofFading: 2, ofRising: 3 };

/** Whether the latest of these frames may be the end of a word. */
export function isFading(frames: Frame[]): boolean {
  const recent = frames.slice(-SYLLABLE).map(({ level }) => level);
  const [before = 0, now = 0] = recent.slice(-2);
  return now < before && now < Math.max(...recent) * FADED;
}

/** The cost of the likeliest other ending: another last word, or a word more. */
export function surenessOf(clip: Clip, reading: Reading): number {
  const lastWord = reading.tokens.findLastIndex((token) => /^ \w/.test(clip.model.pieceOf(token)));
  return Math.min(...forkCosts(clip, reading).slice(Math.max(0, lastWord)));
}

/** Whether a reading of the first `heard` of these frames stands for the rest of them too. */
export function standsFor(frames: Frame[], heard: number, sureness: number): boolean {
  const unheard = frames.slice(heard);
  if (unheard.length > LONGEST_ENDING) return false;
  const loudest = (band: Band): number => Math.max(...frames.map((frame) => frame[band]));
  const loud = unheard.filter((frame) => BANDS.some((band) => frame[band] > loudest(band) * LOUD));
  const rises = unheard.some((frame, at) =>
    BANDS.some((band) => frame[band] > frames[heard + at - 1]![band] * RISE),
  );
  return loud.length <= LONGEST_BURST && sureness > (rises ? SURE.ofRising : SURE.ofFading);
}
