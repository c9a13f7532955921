import { stemmer } from 'stemmer';
import { numberHeardAs, wordsOf } from '#contract';
import type { Offer } from '#vocabulary';
import { phrase } from '../parsing/match.ts';
import { numberIn } from '../parsing/numbers.ts';
import { textOf, type Token } from '../parsing/tokens.ts';

const LEAD_IN = phrase(
  '[no] [i (mean|meant|want)|its|click [on]|choose|pick|select|use|take|go with] [the] [number|option|choice]',
);
const PADDING =
  /^(the|a|one|ones|that|in|on|of|for|under|from|with|at|is|s|my|its|it|says|called|button|link|field|box|row|section|side|hand)$/;
const KINDS = /^(button|link|checkbox|radio|switch|tab|option)$/;
const SIDES = new Map<string, (offer: Required<Offer>) => number>([
  ['left', ({ box }) => box[0]],
  ['right', ({ box }) => -box[0]],
  ['top', ({ box }) => box[1]],
  ['upper', ({ box }) => box[1]],
  ['bottom', ({ box }) => -box[1]],
  ['lower', ({ box }) => -box[1]],
]);

/** The offers that an answer leaves; none if the words are no answer to the question. */
export function offersMeant(tokens: Token[], offers: Offer[]): Offer[] {
  const all = wordsOf(textOf(tokens.slice(LEAD_IN.lengthAt(tokens, 0))));
  // The "one" of "twenty one" is no padding.
  const isBare = all.length === 1 || numberIn(all.join(' ')) !== undefined;
  const words = isBare ? all : all.filter((word) => !PADDING.test(word));
  const said = words.join(' ');
  const ofKind = offers.filter(({ label }) =>
    all.some((word) => KINDS.test(word) && label.split(', ').includes(word)),
  );
  if (said === '') return ofKind;
  if (said === 'former') return offers.slice(0, 1);
  if (said === 'last' || said === 'latter') return offers.slice(-1);

  const number = numberHeardAs(said) ?? numberIn(said);
  const numbered = number ? offers[number - 1] : undefined;
  if (numbered) return [numbered];

  const stems = words.map((word) => stemmer(word));
  const described = offers.filter(({ label }) => {
    const written = new Set(wordsOf(label).map((word) => stemmer(word)));
    return stems.every((stem) => written.has(stem));
  });
  const rank = SIDES.get(said);
  return described.length === 0 && rank ? furthest(offers, rank) : described;
}

function furthest(offers: Offer[], rank: (offer: Required<Offer>) => number): Offer[] {
  const placed = offers.filter((offer): offer is Required<Offer> => offer.box !== undefined);
  const best = Math.min(...placed.map(rank));
  return placed.filter((offer) => rank(offer) - best < 8);
}
