import { wordsOf } from '#contract';

const NEGATIONS = ['dont', 'not', 'never'];
const SWITCHED = new Map([
  ['on', 'off'],
  ['off', 'on'],
]);

export const negates = (text: string): boolean =>
  wordsOf(text).some((word) => NEGATIONS.includes(word));

/** The small losses of sound that would turn a command into its opposite. */
export interface Reversals {
  /** The words to listen for. */
  expected: string[];
  /** Another reading has the "un" of "uncheck", or the "type" that makes the rest mere text. */
  restores(other: string): boolean;
  /** Another reading has a "don't", or "off" for "on". */
  reverses(other: string): boolean;
}

export function reversalsOf(text: string, commandWords: string[]): Reversals {
  const words = wordsOf(text);
  const undoings = words.map((word) => `un${word}`).filter((word) => commandWords.includes(word));
  const typing = commandWords.includes(words[0] ?? '') ? [] : ['type'];
  const switched = words.flatMap((word) => SWITCHED.get(word) ?? []);
  const flipped = words.flatMap((word, at) =>
    SWITCHED.has(word) ? words.with(at, SWITCHED.get(word)!).join(' ') : [],
  );
  return {
    expected: [...NEGATIONS, ...undoings, ...typing, ...switched],
    restores: (other) =>
      wordsOf(other).some(
        (word, at) => undoings.includes(word) || (at === 0 && typing.includes(word)),
      ),
    reverses: (other) => negates(other) || flipped.includes(wordsOf(other).join(' ')),
  };
}
