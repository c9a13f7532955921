import { stemmer } from 'stemmer';

/** Words that hold a question together, and say nothing of its subject. */
const FUNCTION_WORDS = new Set(
  `a about am an and any are as at be been being but by can could did do does for from had has have
  he her him his how i if in into is it its many me much my of on or our s she should so some such t
  than that the their them then there these they this those to was we were what when where which who
  whom whose why will with would you your`.split(/\s+/),
);

const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}]+(?:-[\p{L}\p{N}]+)*/gu;

/** The stems of the words that carry a text's subject, without case or accents. */
export function termsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase();
  return (plain.match(WORD) ?? [])
    .flatMap(spellingsOf)
    .filter((word) => !FUNCTION_WORDS.has(word))
    .map((word) => stemmer(word));
}

/** "Wi-Fi" is also "wifi", and a word that was broken at the end of a line is whole again. */
const spellingsOf = (word: string): string[] =>
  word.includes('-') ? [...word.split('-'), word.replaceAll('-', '')] : [word];
