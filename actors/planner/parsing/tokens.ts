import { wordsOf } from '#contract';

export interface Token {
  /** As the grammar spells it: lower case, with no punctuation. */
  word: string;
  /** As it was said, with the punctuation and space that follow it. */
  raw: string;
  /** Followed by a comma or the end of a sentence. */
  pause: boolean;
  /** What was between the quotation marks. A quotation is one token, and never a command. */
  quotation?: string;
}

const QUOTATIONS = [
  /["“](?<quoted>[^"”]*)["”]/,
  /['‘](?<quoted>.+?)['’](?![\p{L}\p{N}])/u,
  /quote,? (?<quoted>.+?),? (?:unquote|end quote|close quote)\b/,
];
/** A hyphen between letters ends a token, so that "double-click" is "double click". */
const PLAIN = /\S+?(?:(?<=\p{L})-(?=\p{L})|(?=\s|$))/u;
const TOKEN = new RegExp(
  `(?:(?:${QUOTATIONS.map(({ source }) => source).join('|')})[,.;!?]*|${PLAIN.source})\\s*`,
  'giu',
);
/** Of the words as they were said, since "hh:mm" and "h&m" have a filler's letters. */
const FILLER = /^(u+m+|u+h+m?|e+r+m+|er|h+m+)[,;.!?…\s—-]*$/i;

export function tokenise(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: raw, groups } of text.matchAll(TOKEN)) {
    const quotation = groups?.quoted;
    const word = quotation === undefined ? wordsOf(raw).join('') || raw.trim() : '';
    const isAcronym = raw.length > 1 && raw === raw.toUpperCase();
    if (FILLER.test(raw) && !isAcronym && !isName(raw, tokens.at(-1))) continue;
    tokens.push({ word, raw, pause: /[,;.!?…]\s*$/.test(raw), quotation });
  }
  return tokens;
}

/** Within a sentence a filler has no capital, and "Dr Um" does. */
const isName = (raw: string, before: Token | undefined): boolean =>
  /^\p{Lu}[^,…—-]*$/u.test(raw) &&
  before !== undefined &&
  (!before.pause || /^(dr|mrs?|ms|prof)$/.test(before.word));

/** The text that the tokens were made from, less the pause that ends it. */
export function textOf(tokens: Token[]): string {
  const [only, second] = tokens;
  if (only?.quotation !== undefined && !second) return only.quotation;
  const spaced = tokens.map(({ raw }) => (/[\s-]$/.test(raw) ? raw : `${raw} `));
  const text = spaced.join('').trimEnd();
  return /^[,;.]$/.test(text) ? text : text.replace(/[,;.]$/, '').trimEnd();
}

export const phraseOf = (tokens: Token[]): string => tokens.map(({ word }) => word).join(' ');

/** A recogniser ends each utterance as it sees fit. */
export const withoutEnding = ({ text, spoken }: { text: string; spoken: boolean }): string =>
  spoken ? text.replace(/(?<![.!?…])[.!?…]+\s*$/, '') : text;
