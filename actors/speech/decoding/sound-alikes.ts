import { doubleMetaphone } from 'double-metaphone';
import { distance } from 'fastest-levenshtein';
import { type Edit, lettersOf, spansOf } from './edits.ts';

export interface SoundAlike extends Edit {
  /** From 0, for the same letters, to 1, for nothing in common. */
  unlikeness: number;
}

/** One word may be heard as this many: "Tuesday" as "two stay". */
const MOST_PARTS = 2;
const MOST_UNLIKE = 0.65;

const spellingsOf = (letters: string) => ({ letters, sound: doubleMetaphone(letters)[0] });
const apart = (a: string, b: string): number => distance(a, b) / Math.max(a.length, b.length, 1);

/** Every way to put an expected word in the place of some that sound like it. */
export function soundAlikesIn(text: string, expected: string[]): SoundAlike[] {
  const words = [...new Set(expected)].map(spellingsOf);
  return spansOf(text, MOST_PARTS).flatMap((span) => {
    const heard = spellingsOf(lettersOf(text.slice(span.start, span.end)));
    return words.flatMap(({ letters, sound }) => {
      const unlikeness = (apart(heard.letters, letters) + apart(heard.sound, sound)) / 2;
      const isSame = letters === text.slice(span.start, span.end).toLowerCase();
      return isSame || unlikeness > MOST_UNLIKE ? [] : { ...span, text: letters, unlikeness };
    });
  });
}
