import { signNamed, wordsOf } from '#contract';
import type { TextRange } from '#vocabulary';
import { inDigits } from '../language/numbers.ts';
import { homophonesOf } from './lexicon.ts';

const LETTER = '[\\p{L}\\p{N}_]';
const SMALL_NUMBERS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(
  ' ',
);

/** Without its sign, "C++", "-5" or "€5" is something else. */
const TELLING_SIGN = /[\p{S}#%]|(?<![\p{L}\p{N}])-\d|\d[.:/]\d/u;

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/**
 * Where some words are written: as they were said, or else with other punctuation, accents or
 * digits. Speech cannot tell "their" from "there", so that is the last resort. Nothing that merely
 * resembles them counts.
 */
export function occurrences(text: string, words: string, spoken: boolean): TextRange[] {
  const sign = signNamed(wordsOf(words).join(' '))?.written;
  const searches = [
    () => search(text, verbatim(words)),
    () => (sign ? search(text, escaped(sign)) : []),
    () =>
      search(
        unaccented(text),
        loosely(words, (word) => [word]),
      ),
    () =>
      search(
        unaccented(text),
        loosely(inDigits(words), (word) => [word]),
      ),
    () =>
      search(
        unaccented(text),
        loosely(words, (word) => variantsOf(word, spoken)),
      ),
  ];
  for (const attempt of TELLING_SIGN.test(words) ? searches.slice(0, 1) : searches) {
    const found = attempt();
    if (found.length > 0) return found;
  }
  return [];
}

const search = (text: string, pattern: string): TextRange[] =>
  pattern === ''
    ? []
    : Array.from(text.matchAll(new RegExp(pattern, 'giu')), ({ 0: found, index }) => [
        index,
        index + found.length,
      ]);

function verbatim(words: string): string {
  const pattern = escaped(words).replace(/\s+/g, '\\s+').replace(/['’]/g, "['’]");
  const opens = new RegExp(`^${LETTER}`, 'u').test(words) ? `(?<!${LETTER}['’]?)` : '';
  const closes = new RegExp(`${LETTER}$`, 'u').test(words) ? `(?!(?!['’]s\\b)['’]?${LETTER})` : '';
  return opens + pattern + closes;
}

/** "Email" finds "e-mail", "dont" finds "don't", and "user name" finds "userName". */
function loosely(words: string, spellings: (word: string) => string[]): string {
  const each = wordsOf(words).map((word) => {
    const ways = spellings(word).map((way) => [...way.replace("'", '')].join("['’-]?"));
    return `(?:${ways.join('|')})`;
  });
  const pattern = each.join('(?:[^\\p{L}\\p{N}]{1,6}|(?<!\\d)|(?!\\d))');
  return pattern && `(?<!${LETTER}['’]?)${pattern}(?!['’]?${LETTER})`;
}

const variantsOf = (word: string, spoken: boolean): string[] => [
  word,
  ...(/^\d+$/.test(word) ? SMALL_NUMBERS.slice(Number(word), Number(word) + 1) : []),
  ...(spoken ? homophonesOf(word) : []),
];

/** Of the same length, so that offsets hold. */
const unaccented = (text: string): string =>
  text.replace(/[À-ɏḀ-ỿ]/g, (letter) => letter.normalize('NFD')[0]!);
