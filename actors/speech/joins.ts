import { wordsOf } from '#contract';
import { type Frame, framesIn } from './audio/frames.ts';

const SHORTEST_HEAD = framesIn(4000);
/** Enough of what follows a cut to tell whether the sentence goes on. */
const SHORTEST_TAIL = framesIn(1500);
const AROUND = framesIn(130);

/** Where to cut a long passage: the middle of its deepest pause. */
export function deepestPause(frames: Frame[]): number {
  const loudest = Math.max(...frames.map(({ level }) => level));
  const weights = frames.map(({ voice, level }) => voice + level / loudest);
  const depths = weights.map((weight, at) =>
    at < SHORTEST_HEAD || at > frames.length - SHORTEST_TAIL
      ? Infinity
      : weights.slice(at - AROUND, at + AROUND).reduce((sum, each) => sum + each, weight * AROUND),
  );
  return depths.indexOf(Math.min(...depths));
}

/** Text that will not be decoded again. */
export interface Settled {
  text: string;
  /** The word after it, as it was written in the middle of a passage. */
  next?: string;
}

const same = (a = '', b = ''): boolean => wordsOf(a).join('') === wordsOf(b).join('');
/** How many words two readings of the same sound may drift apart. */
const DRIFT = [0, 1, -1, 2, -2];

/**
 * A recogniser makes a sentence of every clip. `whole` was heard across the cut that ends `head`,
 * so it knows the punctuation there, and whether the next word has a capital.
 */
export function settle(before: Settled, head: string, whole: string): Settled {
  const words = head.split(' ');
  const across = whole.split(' ');
  const last = words.length - 1;
  const at = DRIFT.map((by) => last + by).find((index) => same(across[index], words[last]));
  if (at === undefined) return { text: append(before, head) };
  return {
    text: append(before, words.with(last, across[at] ?? '').join(' ')),
    next: across[at + 1],
  };
}

export function append({ text, next }: Settled, passage: string): string {
  const joined = passage.replace(/^\S+/, (first) => (same(first, next) ? (next ?? first) : first));
  return `${text} ${joined}`.trim();
}
