import { stemmer } from 'stemmer';
import { wordsOf } from '#contract';
import homophones from './homophones.table.ts';
import { type Kind, KINDS } from './kinds.ts';
import { DETERMINERS, GLYPHS, SMALL_WORDS, SYNONYMS } from './lexicon.ts';

/** One word of a label or of what was said, ready to be compared. */
export interface Term {
  word: string;
  stem: string;
  /** A recogniser spells one way, and a page may spell the other. */
  american: string;
  /** It and a neighbour as one word, since "user name" is also written "username". */
  compounds: string[];
  /** Its groups in `SYNONYMS`. */
  senses: number[];
  /** Its sense comes from a phrase: "sign in" has nothing in common with "sign out". */
  idiom: boolean;
  /** It needs no counterpart. */
  small: boolean;
  kind?: Kind;
  /** Its group of homophones, if it has any. */
  saidAs?: string;
  /** Worked out when first needed. */
  sound?: string;
}

const SPELLINGS: Record<string, string> = { our: 'or', tre: 'ter', is: 'iz' };

const stemmed = (phrase: string): string =>
  phrase
    .split(' ')
    .map((word) => word.replace(/(?<=\w{2}[^s])s$/, ''))
    .join(' ');

const SENSES = Map.groupBy(
  SYNONYMS.flatMap((group, sense) => group.map((phrase) => ({ phrase, sense }))),
  ({ phrase }) => stemmed(phrase),
);

const SAID_AS = new Map(
  homophones.flatMap((group) => group.split(' ').map((word) => [word, group])),
);

export function termsOf(text: string): Term[] {
  const spaced = text
    .replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll})/gu, ' ')
    .replace(/['’]s\b/g, '')
    .replace(/(?<!\S)[-−](?=\d)/g, 'minus ');
  const all = wordsOf(spaced);
  if (all.length === 0) return glyphIn(text);
  // A closing "A" is a name, as in "Plan A".
  const kept = all.filter(
    (word, at) => !DETERMINERS.has(word) || (word === 'a' && at === all.length - 1),
  );
  const words = kept.length > 0 ? kept : all;
  const terms = words.map((word, at): Term => ({
    word,
    stem: stemmer(word),
    american: word.replace(
      /(?<=\w{3})(our|tre|is(?=e|ing|ation))/,
      (british) => SPELLINGS[british] ?? british,
    ),
    compounds: [`${words[at - 1] ?? ' '}${word}`, `${word}${words[at + 1] ?? ' '}`],
    saidAs: SAID_AS.get(word),
    senses: [],
    idiom: false,
    small: SMALL_WORDS.has(word) || kept.length === 0,
  }));
  // Longer phrases come last, and so prevail.
  for (let length = 1; length <= 3; length++) {
    for (let at = 0; at + length <= words.length; at++) annotate(terms.slice(at, at + length));
  }
  return terms;
}

function annotate(terms: Term[]): void {
  const phrase = terms.map(({ word }) => word).join(' ');
  const senses = SENSES.get(stemmed(phrase))?.map(({ sense }) => sense);
  const kind = KINDS.get(phrase) ?? KINDS.get(phrase.replace(/(?<=x)es$|s$/, ''));
  for (const term of terms) {
    if (senses) Object.assign(term, { senses, idiom: terms.length > 1, kind: undefined });
    if (kind && phrase !== 'settings') term.kind = kind;
  }
}

function glyphIn(text: string): Term[] {
  const name = GLYPHS.find(([glyph]) => glyph.test(text.trim()))?.[1];
  return name ? termsOf(name) : [];
}

/** A label's terms. What it has in brackets may go unsaid: "Phone (optional)". */
export function termsOfLabel(text: string): Term[] {
  const aside = new Set(wordsOf(text.match(/(?<=\S\s*)\(.*\)/)?.[0] ?? ''));
  return asName(termsOf(text)).map((term) =>
    aside.has(term.word) ? { ...term, small: true } : term,
  );
}

/** A small word that leads is part of a name: "About us", "In progress", "From date". */
export function asName([first, ...rest]: Term[]): Term[] {
  if (!first) return [];
  const leads = rest.length > 0 && /^(about|to|from|in|on|at|for|by|with)$/.test(first.word);
  return [{ ...first, small: first.small && !leads }, ...rest];
}
