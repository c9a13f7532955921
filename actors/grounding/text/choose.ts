import type { Control, IntentOf, Offer, TextRange } from '#vocabulary';
import { ITEM_KEY, MOST_OFFERS } from '../finding/offers.ts';
import { ask, type Decision, refuse } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import { operate } from './operate.ts';
import type { Found } from './spans.ts';
import { outOfView } from './unseen.ts';

type Edit = IntentOf<'edit'>;

export type Hit = Found & { field: Control };

const PLACE_KEY = `${ITEM_KEY}at `;
/** How much of the text on either side an offer shows. */
const AROUND = 24;

/** Operates on the one thing that the passage means, or asks which. */
export function choose(hits: Hit[], intent: Edit, situation: Situation): Decision {
  const all = hits.flatMap(({ field, span, choices }) =>
    choices.map((ranges) => ({ field, span, ranges, key: `${PLACE_KEY}${field.id} ${ranges[0]}` })),
  );
  const answered = situation.step.among?.filter((key) => key.startsWith(PLACE_KEY)) ?? [];
  const meant = answered.length > 0 ? all.filter(({ key }) => answered.includes(key)) : all;
  const [only] = meant;
  if (!only)
    return refuse(all.length > 0 ? 'The text has changed since the question.' : lacking(intent));
  if (meant.length === 1) {
    const doubt = outOfView(only, intent);
    return doubt ? refuse(doubt) : operate(only, intent.operation, situation);
  }

  const offers = meant.slice(0, MOST_OFFERS).map(({ key, field, ranges }): Offer => {
    const place = hits.length > 1 ? `${situation.scene.nameOf(field)}: ` : '';
    return { key, label: place + excerpt(field.value ?? '', ranges[0]!) };
  });
  const more =
    meant.length > MOST_OFFERS ? ` These are the first ${MOST_OFFERS} of ${meant.length}.` : '';
  return ask(`Which one? Say its number, or words that are near it.${more}`, offers);
}

function excerpt(text: string, [start, end]: TextRange): string {
  const before = text.slice(Math.max(0, start - AROUND), start);
  const after = text.slice(end, end + AROUND);
  const lead =
    before.includes('\n') || start <= AROUND
      ? before.split('\n').at(-1)
      : before.replace(/^\S*/, '…');
  const tail =
    after.includes('\n') || after.length < AROUND
      ? after.split('\n')[0]
      : after.replace(/\S*$/, '…');
  return `${lead}[${text.slice(start, Math.min(end, start + 3 * AROUND))}]${tail}`;
}

export function lacking({ passage: { spans, within } }: Edit): string {
  const span = spans.findLast(({ kind }) => kind === 'phrase') ?? spans[0]!;
  const where = within ? 'that part of the text' : 'the text';
  if (span.kind === 'that') return 'Nothing is selected.';
  if (span.kind === 'stretch')
    return `Nothing in ${where} runs from “${span.from}” to “${span.to}”.`;
  if (!('words' in span && span.words)) return `There is no such part of ${where}.`;
  const counted = span.kind === 'phrase' && span.which !== undefined && span.which !== 'every';
  return `“${span.words}” is not in ${where}${counted ? ' that often' : ''}.`;
}
