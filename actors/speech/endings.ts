import { type Frame, framesIn } from './audio/frames.ts';
import type { Clip, Reading } from './decoding/decode.ts';
import { forkCosts } from './decoding/forks.ts';

/** Too short for a word, or for the "s" of a plural. */
const LONGEST_UNHEARD = framesIn(96);
/** A new sound begins this much above the frame before it: 3 dB. */
const RISE = 1.4;
/** A syllable is dying away once it is this far below its peak: 4 dB. */
const FADED = 0.63;
const SYLLABLE = framesIn(192);
/** How sure of its last word a reading must be, in natural log odds, to stand for more sound. */
const SURE = { ofFading: 2, ofRising: 5 };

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

/** Whether a reading that ends with the first of these frames stands for the rest of them too. */
export function standsFor([last, ...unheard]: Frame[], sureness: number): boolean {
  if (unheard.length > LONGEST_UNHEARD) return false;
  const rises = unheard.some(({ level, treble }, at) => {
    const before = unheard[at - 1] ?? last!;
    return level > before.level * RISE || treble > before.treble * RISE;
  });
  return sureness > (rises ? SURE.ofRising : SURE.ofFading);
}
