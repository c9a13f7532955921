import { RECORDS } from './kinds.ts';
import { inDigits, joinDigits } from './numbers.ts';
import { asName, type Term, termsOf } from './terms.ts';

export type Side = 'left' | 'right' | 'top' | 'bottom' | 'middle';
export type Relation = 'below' | 'above' | 'left' | 'right' | 'beside' | 'after' | 'before' | 'in';

/** One way to take the words that describe a control. */
export interface Description {
  terms: Term[];
  /** Words that can only be about what is around it: "under Shipping". */
  scope?: Term[];
  /** From 1; from -1 counts from the end. */
  ordinal?: number;
  /** The ordinal counts rows, not matches: "Archive in the third row". */
  ofRows?: boolean;
  /** One on or back from the selected one: "the next tab". */
  step?: 1 | -1;
  sides?: Side[];
  related?: { relation: Relation; anchor: string };
}

const RELATIONS: [Relation, RegExp][] = [
  ['below', /(?:just |right |directly )?(?:below|beneath|underneath|under)/],
  ['above', /(?:just |right |directly )?(?:above|over|on top of)/],
  [
    'left',
    /(?:to |on |at )?(?:the )?(?:immediate(?:ly)? |just )?left (?:hand )?(?:side )?(?:of|to|from)/,
  ],
  [
    'right',
    /(?:to |on |at )?(?:the )?(?:immediate(?:ly)? |just )?right (?:hand )?(?:side )?(?:of|to|from)/,
  ],
  ['beside', /(?:right )?(?:next to|beside|besides|near|by|alongside|adjacent to)/],
  ['after', /(?:just |right )?(?:after|following)/],
  ['before', /(?:just |right )?before/],
  ['in', /in|inside|within|of|on|for|from/],
];
const SIDE =
  /\b(left|right|top|bottom|upper|lower|middle|cent(?:re|er))(?:[ -]?most|[ -]hand)?\b(?: side| corner)?/g;
const FROM_END = /\b(?:(\d+)th|next) (?:to |from )?(?:the )?(?:last|bottom|end)\b|\b(last|final)\b/;
const FROM_START =
  /\b(\d+)th\b(?: from (?:the )?(?:top|left))?|\b(?<=row |line |item |number )(?:number )?(\d+)\b/;

/** A screen writes these as signs, or once over a column. */
const UNIT = /(?<=\d) (dollars?|euros?|pounds?|percent|years?|days?|hours?|minutes?)\b/gi;
const ON_THE_PAGE = / (of|on|in) (the |this )?(web ?)?(page|screen|window)$/;

/** Whether the words say where something is. What they mean is then no guide to which it is. */
export const isPlacing = (words: string): boolean =>
  /\b(left|right|above|below|beneath|under|beside|next to|before|after|top|bottom|first|second|third|fourth|fifth|last|\d+(st|nd|rd|th))\b(?! (name|now|away)\b)/i.test(
    words,
  );

/** In "the shipping one", "one" is no number. */
const withoutOne = (words: string): string =>
  words.replace(
    /(?<=\b(?:the|that|this|first|second|third|last)\b.*?)(?<!\b(?:number|row|page|step)) one\b(?! (?:hundred|thousand|zero|oh))/i,
    '',
  );

/** The words taken at face value. */
export const literally = (words: string): Description => ({
  terms: asName(termsOf(withoutOne(words))),
});

/** The words with their numbers in digits, as screens write them. */
export function numerically(words: string): Description[] {
  const plain = withoutOne(words);
  const digits = inDigits(plain);
  // A calendar writes "on the ninth" as 9.
  const day = digits.replace(/\b(on the \d+)(th|st|nd|rd)$/i, '$1');
  const spellings = new Set([digits, joinDigits(digits), day, digits.replace(UNIT, '')]);
  return [...spellings].filter((text) => text !== plain).map((text) => ({ terms: termsOf(text) }));
}

/** The words taken as saying where the control is. */
export function positionally(words: string): Description[] {
  const text = withoutOne(words)
    .toLowerCase()
    .replace(ON_THE_PAGE, '')
    .replace(/\b(which|that) is /g, '');
  const related = RELATIONS.flatMap(([relation, phrase]): Description[] => {
    const [, head, anchor] = new RegExp(`^(.*?)\\s*\\b(?:${phrase.source}) (.+)$`).exec(text) ?? [];
    if (head === undefined || !anchor) return [];
    return [{ ...(placed(head) ?? literally(head)), related: { relation, anchor } }];
  });
  const whole = placed(text);
  // In "the button right of Search", Search is not the one on the right.
  const isLateral = related.some((each) => /left|right/.test(each.related?.relation ?? ''));
  return whole && !(whole.sides && isLateral) ? [whole, ...related] : related;
}

export function scoped(words: string): Description[] {
  const [, head, scope] =
    /^(.+?) (?:under|underneath|beneath) (.+)$/i.exec(withoutOne(words)) ?? [];
  return head && scope ? [{ terms: termsOf(head), scope: termsOf(scope) }] : [];
}

function placed(words: string): Description | undefined {
  // The recogniser would take "second to last" for one number.
  const text = words
    .split(/(?= (?:to |from )?(?:the )?last\b)/)
    .map((part) => inDigits(part))
    .join('');
  const fromEnd = FROM_END.exec(text);
  const counted = fromEnd ?? FROM_START.exec(text);
  if (counted) {
    const ordinal = fromEnd
      ? -Number(fromEnd[1] ?? (fromEnd[2] ? 1 : 2))
      : Number(counted[1] ?? counted[2]);
    const terms = termsOf(text.replace(counted[0], ' ').replace(/\bnumber\b/, ''));
    return withRows({ terms, ordinal });
  }
  const stepped = /\b(next|previous)\b/.exec(text);
  if (stepped)
    return { terms: termsOf(text.replace(stepped[0], ' ')), step: stepped[0] === 'next' ? 1 : -1 };

  const sides = [...text.matchAll(SIDE)].map(([, side = '']) => sideOf(side));
  if (sides.length === 0) return undefined;
  const terms = termsOf(text.replace(SIDE, ' '));
  const [side] = sides;
  const namesRow = terms.some(isRecord) && (side === 'top' || side === 'bottom');
  return namesRow ? withRows({ terms, ordinal: side === 'top' ? 1 : -1 }) : { terms, sides };
}

export const isRecord = ({ word }: Pick<Term, 'word'>): boolean =>
  RECORDS.has(word.replace(/s$/, ''));

const withRows = (description: Description): Description => ({
  ...description,
  ofRows: description.terms.some(isRecord),
});

function sideOf(word: string): Side {
  if (word === 'upper') return 'top';
  if (word === 'lower') return 'bottom';
  return word.startsWith('cent') ? 'middle' : (word as Side);
}
