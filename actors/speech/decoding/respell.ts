import { doubleMetaphone } from 'double-metaphone';
import { wordsOf } from '#contract';
import { type Clip, costOf, type Reading } from './decode.ts';
import { lettersOf, spansOf } from './edits.ts';

/** A rare word is unlikely to the model however well it is said, so it may fit this much worse. */
const MARGIN = 6;
/** One name may be heard as this many words. */
const MOST_PARTS = 4;

/** Writes the user's own words wherever the text sounds like one and the clip bears it out. */
export async function respell(clip: Clip, heard: Reading, words: string[]): Promise<string> {
  if (words.length === 0) return heard.text;
  const bySound = Map.groupBy(words, (word) => doubleMetaphone(lettersOf(word))[0]);
  const known = new Set(words.map(lettersOf));
  let { text, cost } = heard;

  // From the end, so that a change leaves the places of the spans still to come as they are.
  let untouched = text.length;
  for (const { start, end } of spansOf(text, MOST_PARTS).reverse()) {
    const span = text.slice(start, end);
    const letters = lettersOf(span);
    for (const word of bySound.get(doubleMetaphone(letters)[0]) ?? []) {
      const sameLetters = letters === lettersOf(word);
      // One of the user's words is never turned into another, nor does it swallow its neighbour.
      const holdsOne = [letters, ...wordsOf(span)].some((each) => known.has(each));
      if (end > untouched || (holdsOne && !sameLetters)) continue;
      const candidate = text.slice(0, start) + word + text.slice(end);
      // "GitHub" can be nothing else, but "Will" can.
      const certain = sameLetters && !/^\p{Lu}[a-z]*$/u.test(word);
      const next = certain ? cost : await costOf(clip, clip.model.tokensOf(candidate));
      if (next - cost > (sameLetters ? 0 : MARGIN)) continue;
      [text, cost, untouched] = [candidate, next, start];
    }
  }
  return text;
}
