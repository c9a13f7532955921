import { wordsOf } from '#contract';

const WORD = /[\p{L}\p{N}]+(?:['’]\p{L}+)?/gu;
const keyOf = (phrase: string): string => wordsOf(phrase).join(' ');

/** Swaps whole phrases, whatever their capitals and commas. The longest wins, and only once. */
export function replacePhrases(text: string, replacements: Record<string, string>): string {
  const written = new Map(Object.entries(replacements).map(([from, to]) => [keyOf(from), to]));
  const longest = Math.max(0, ...written.keys().map((key) => key.split(' ').length));
  const words = [...text.matchAll(WORD)];
  let result = '';
  let copied = 0;

  for (const [at, { index: start }] of words.entries()) {
    if (start < copied) continue;
    const ends = words.slice(at, at + longest).map((word) => word.index + word[0].length);
    const end = ends.findLast((each) => written.has(keyOf(text.slice(start, each))));
    if (end === undefined) continue;
    result += text.slice(copied, start) + written.get(keyOf(text.slice(start, end)));
    copied = end;
  }
  return result + text.slice(copied);
}
