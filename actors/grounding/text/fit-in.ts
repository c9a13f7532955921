import type { Splice } from '#contract';
import type { Control, TextRange } from '#vocabulary';
import { capitalised, uncapitalised } from './lexicon.ts';
import type { Piece } from './punctuate.ts';
import { endsSentence } from './units.ts';

/** More of the text than this, on either side, has no bearing on spaces or capitals. */
const NEARBY = 400;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const OPENS = /(^|[\s([{“‘]|(^|[\s([])["']|\S[-/_@—]|[#$€£])$/;
const CLOSES = /^($|[\s.,;:!?)\]}”’%]|["'](?![\p{L}\p{N}]))/u;
const CODE = /[;{}]\s*$|=>|\w\(.*\):?\s*$| = /m;

interface Manner {
  /** Nothing is given a capital, or loses one. */
  verbatim: boolean;
  /** The first word has a capital only for being first. */
  opensUtterance?: boolean;
}

const takesWords = ({ format, secure }: Control): boolean =>
  !secure && !/^(email|url|tel|number)$/.test(format ?? '');

/** Puts a piece in the place of a range, with the spaces and the capital that the place calls for. */
export function fitIn(field: Control, [from, to]: TextRange, piece: Piece, manner: Manner): Splice {
  const { value = '' } = field;
  if (!takesWords(field)) return { range: [from, to], text: piece.text };
  const replaced = value.slice(from, to);
  let before = value.slice(Math.max(0, from - NEARBY), from);
  let after = value.slice(to, to + NEARBY);

  // A terminal takes text only at its caret.
  const mayTrim = (!field.terminal && piece.text.trim() !== '') || piece.text.includes('\n');
  const surplus = mayTrim && piece.clingsLeft ? (/(?<=\S) +$/.exec(before)?.[0].length ?? 0) : 0;
  const indent = piece.text.endsWith('\n') ? (/^ +/.exec(after)?.[0].length ?? 0) : 0;
  [before, after] = [before.slice(0, before.length - surplus), after.slice(indent)];

  // What replaces a word, or a part of one, keeps that word's neighbours.
  const joinsLeft =
    piece.clingsLeft || OPENS.test(before) || WORD_CHARACTER.test(replaced[0] ?? '');
  const joinsRight =
    piece.clingsRight || CLOSES.test(after) || WORD_CHARACTER.test(replaced.at(-1) ?? '');
  const text = manner.verbatim
    ? piece.text
    : cased(piece.text, { field, before, rest: replaced + after }, manner);
  return {
    range: [from - surplus, to + indent],
    text: `${joinsLeft ? '' : ' '}${text}${joinsRight ? '' : ' '}`,
  };
}

interface Place {
  field: Control;
  before: string;
  /** The text from there on, before the change. */
  rest: string;
}

function cased(text: string, { field, before, rest }: Place, { opensUtterance }: Manner): string {
  const isProse = field.multiline && !field.terminal && !CODE.test(before + rest);
  const opening = before
    .replace(/[ \t"“‘([]+$/, '')
    .replace(/(?<=^|\n)[ \t]*([-*•#>]+|\d+[.)])$/, '');
  const startsSentence = opening === '' || opening.endsWith('\n') || endsSentence(opening);
  const plain = opensUtterance && !startsSentence ? uncapitalised(text) : text;
  if (!isProse) return plain;

  const written = plain.replace(/(?<=^|[\s("])i(?=$|[\s,!?]|['’](m|d|ll|ve)\b)/g, 'I');
  // A list that is written in small letters stays so, and so do "iPhone" and an address.
  const lineAbove = opening.endsWith('\n') ? (opening.trimEnd().split('\n').at(-1) ?? '') : '';
  const staysSmall =
    /^ ?\p{Ll}/u.test(rest) ||
    /^\W*\p{Ll}.*(?<![.!?:,])$/u.test(lineAbove) ||
    /^\S*(\p{Lu}|@|\.\p{L})/u.test(written);
  return startsSentence && !staysSmall && !/^[.,;:!?'’]/.test(written)
    ? capitalised(written)
    : written;
}
