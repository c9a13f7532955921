import type { Chord } from '#vocabulary';

/** What the planner and grounding know of the language. The learner is lent it. */
export interface English {
  numberIn(words: string): number | undefined;
  /** The words without their courtesy. */
  plainly(words: string): string;
  /** Whether a word is a common one, and so no name or term. */
  isEveryday(word: string): boolean;
  chordOf(words: string): Chord | undefined;
  /** Whether words are a remark or a question, and not an order. */
  soundsLikeChatter(words: string): boolean;
  /** Whether the words ask for something that the label plainly does not do. */
  contradicts(said: string, label: string): boolean;
}
