import { wordsOf } from '#contract';

/** These come and go without changing what is meant. */
const FILLER = /^(the|a|an|my|our|some|please|just|now|it|this|that|these|those|things?|ok|okay)$/;
const NEGATION = /^(dont|not|never|no|without|cant|wont|shouldnt|mustnt|wait|unless|except)$/;

/** A word without its plural. Other endings stay: "played" is no order to play. */
const singular = (word: string): string => word.replace(/(?<=\p{L}{2}[^su])s$/u, '');

/** The words that count, in order. Two wordings with the same keys are one phrase. */
export const keysOf = (text: string): string[] =>
  wordsOf(text)
    .filter((word) => !FILLER.test(word))
    .map(singular);

export const isSamePhrase = (a: string, b: string): boolean =>
  keysOf(a).join(' ') === keysOf(b).join(' ');

export const negates = (text: string): boolean => wordsOf(text).some((word) => NEGATION.test(word));

export const without = (words: string[], others: string[]): string[] =>
  words.filter((word) => !others.includes(word));

/** Finds these words in any case, and not as a part of others. */
export const wholeWords = (words: string): RegExp =>
  new RegExp(`(?<![\\p{L}\\p{N}])${RegExp.escape(words)}(?![\\p{L}\\p{N}])`, 'giu');
