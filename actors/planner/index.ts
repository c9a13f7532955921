export { KEY_WORDS } from './grammar/chord.ts';
export { TOPICS } from './grammar/index.ts';
export * from './plan.ts';
export { chordOf } from './grammar/chord.ts';
export { soundsLikeChatter } from './habits/chatter.ts';
export { numberIn } from './parsing/numbers.ts';
export { withPhrases } from './phrases/look-up.ts';
export { plainly } from './phrases/plainly.ts';
