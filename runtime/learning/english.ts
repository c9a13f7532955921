import { contradicts, EVERYDAY_WORDS } from '../../actors/grounding/index.ts';
import type { English } from '../../actors/learner/index.ts';
import { chordOf, numberIn, plainly, soundsLikeChatter } from '../../actors/planner/index.ts';

export const ENGLISH: English = {
  chordOf,
  contradicts,
  numberIn,
  plainly,
  soundsLikeChatter,
  isEveryday: (word) => EVERYDAY_WORDS.has(word.toLowerCase()),
};
