import { numberIn } from '../parsing/numbers.ts';
import type { Token } from '../parsing/tokens.ts';

export const MOST_REPEATS = 50;

const ADVERBS = new Map([
  ['once', 1],
  ['twice', 2],
  ['thrice', 3],
]);

/** Takes "twice" or "three more times" off the end of a command. */
export function splitCount(tokens: Token[]): { tokens: Token[]; count: number } {
  const words = tokens.slice(-4).map(({ word }) => word);
  const adverb = ADVERBS.get(words.at(-1) ?? '');
  if (adverb) return { tokens: tokens.slice(0, -1), count: adverb };
  if (!/^times?$/.test(words.pop() ?? '')) return { tokens, count: 1 };
  const tail = words.at(-1) === 'more' && words.pop() ? 2 : 1;
  for (const length of [2, 1]) {
    const count = numberIn(words.slice(-length).join(' '));
    if (count && Number.isInteger(count) && count > 0) {
      return { tokens: tokens.slice(0, -(Math.min(length, words.length) + tail)), count };
    }
  }
  return { tokens, count: 1 };
}
