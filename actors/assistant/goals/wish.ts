import { stemmer } from 'stemmer';
import { wordsOf } from '#contract';
import { partsOf } from './parts.ts';

const SMALL_WORDS = new Set(
  `a an the my our your me us i we it its them that this these those which whichever who whose and or then so to
  for of in on at by with from into as is are be was has have please can you up off`.split(/\s+/),
);
/** From here to the end of the clause, the words say what is to be left alone. */
const EXCEPTION =
  /\b(?:except(?: for)?|but not|apart from|other than|without|(?:but )?(?:do not|don['’]?t|leave))\s[^,;]*?(?=[,;]| then |$)/gi;
const PARTICULAR = /["“][^"”]+["”]|(?<= )\S*[\p{Lu}\d@]\S*/gu;

export const termsOf = (text: string): string[] =>
  wordsOf(text)
    .filter((word) => !SMALL_WORDS.has(word))
    .map((word) => stemmer(word));

/** A goal's words, taken apart. All that a goal may do is derived from these, never from a page. */
export interface Wish {
  text: string;
  terms: Set<string>;
  /** The terms of each thing that is to be left alone. */
  spared: string[][];
  clauses: string[];
  /** All of its words, exceptions too, cut into the things that it asks for. */
  parts: string[];
  /** It is about several things, so one kind of button may be pressed more than once. */
  isPlural: boolean;
  /** It asks only to be told something. */
  isLookUp: boolean;
  /** It may be reached with nothing changed. */
  onlyOpens: boolean;
  compares: boolean;
  /** The terms of its names, numbers and quotations. */
  particulars: Set<string>;
}

export function wishOf(text: string): Wish {
  const wanted = text.replace(EXCEPTION, '');
  const clauses = wanted
    .split(/[,;]|\b(?:and|then|but)\b/i)
    .flatMap((clause) => clause.trim() || []);
  const terms = new Set(termsOf(wanted));
  return {
    text,
    terms,
    spared: (text.match(EXCEPTION) ?? [])
      .flatMap((clause) => clause.split(/ (?:and|or) /))
      .map(termsOf),
    clauses,
    parts: partsOf(text),
    isPlural: /\b(all|every\w*|each|both|any)\b/i.test(wanted),
    isLookUp: clauses.length === 1 && /^(find|which|what|who|when|how|tell me)\b/i.test(wanted),
    onlyOpens: /^(open|show|go|get to|look|see|view|sort|switch to|take me|bring)\b/i.test(
      clauses.at(-1) ?? '',
    ),
    particulars: new Set((wanted.match(PARTICULAR) ?? []).flatMap(termsOf)),
    compares: /\b(\w{3,}est|most|least|best|worst)\b/i.test(wanted),
  };
}
