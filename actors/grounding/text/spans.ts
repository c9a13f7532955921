import type { Control, Passage, Span, SpanOf, TextRange, TextUnit } from '#vocabulary';
import type { Situation } from '../situation.ts';
import { rangeLeftBy } from './left-by.ts';
import { occurrences } from './occurrences.ts';
import { trimmed, unitsOf } from './units.ts';

/** The text that a passage points at. Each of `choices` is one thing that it may mean. */
export interface Found {
  span: Span;
  choices: TextRange[][];
}

interface Setting {
  field: Control;
  /** Only what lies within this counts. */
  scope?: TextRange;
  situation: Situation;
}

/** Without a caret of its own, a field is written on at its end. */
export const caretOf = ({ selection, value = '' }: Control): TextRange =>
  selection ?? [value.length, value.length];

export function findPassage(
  { spans, within }: Passage,
  field: Control,
  situation: Situation,
): Found | undefined {
  const scopes = within ? choicesOf(within, { field, situation }).flat() : [undefined];
  for (const span of spans) {
    const choices = scopes.flatMap((scope) => choicesOf(span, { field, scope, situation }));
    if (choices.length > 0) return { span, choices };
  }
  return undefined;
}

const each = (ranges: (TextRange | undefined)[]): TextRange[][] =>
  ranges.flatMap((range) => (range ? [[range]] : []));

function choicesOf(span: Span, setting: Setting): TextRange[][] {
  const { field, scope, situation } = setting;
  const { value = '' } = field;
  const [from, to] = scope ?? [0, value.length];
  const inScope = ([start, end]: TextRange): boolean => start >= from && end <= to;
  const written = (words: string): TextRange[] =>
    occurrences(value, words, situation.spoken).filter(inScope);
  const units = (unit: TextUnit): TextRange[] => unitsOf(field, unit).filter(inScope);
  const caret = caretOf(field);

  switch (span.kind) {
    case 'all':
      return [[[from, to]]];
    case 'that':
      return each([caret[0] < caret[1] ? caret : lastWritten(field, span, situation)]);
    case 'phrase':
      if (!span.beside) return chosen(written(span.words), span.which, caret);
      return each(
        adjoining(value, written(span.words), written(span.beside), span.which === 'next'),
      );
    case 'stretch': {
      const ends = written(span.to);
      return each(
        written(span.from).map(([start, after]) => {
          const end = ends.find(([next]) => next >= after);
          return end && [start, end[1]];
        }),
      );
    }
    case 'holder': {
      const held = written(span.words);
      const holds = ([start, end]: TextRange): boolean =>
        held.some(([at]) => start <= at && at < end);
      return each(units(span.unit).filter(holds));
    }
    case 'rest': {
      const [start, end] = (span.unit && unitAt(units(span.unit), caret)) ?? [from, to];
      const rests = (span.words ? written(span.words) : [caret.toReversed() as TextRange]).map(
        (beside): TextRange => (span.edge === 'end' ? [beside[1], end] : [start, beside[0]]),
      );
      return each(rests.filter((rest) => rest[0] < rest[1]));
    }
    case 'units':
      return each(counted(units(span.unit), span, scope ? [to, to] : caret));
  }
}

function lastWritten(
  field: Control,
  { unsaid }: SpanOf<'that'>,
  { history, observation }: Situation,
): TextRange | undefined {
  const change = history?.done.findLast(({ kind }) => kind !== 'scroll');
  const isOfField =
    change?.document === observation.document && 'id' in change && change.id === field.id;
  const range =
    isOfField && (!unsaid || change.kind === 'style') ? rangeLeftBy(change, field) : undefined;
  return range && range[0] < range[1] ? trimmed(field.value ?? '', range) : undefined;
}

function chosen(
  all: TextRange[],
  which: SpanOf<'phrase'>['which'],
  [from, to]: TextRange,
): TextRange[][] {
  if (which === undefined) return each(all);
  if (which === 'every') return all.length > 0 ? [all] : [];
  if (which === 'next') return each([all.find(([start]) => start >= to)]);
  if (which === 'previous') return each([all.findLast(([, end]) => end <= from)]);
  return each([all.at(which > 0 ? which - 1 : which)]);
}

/** Those ranges that have an anchor right before them, or else right after. */
function adjoining(
  text: string,
  all: TextRange[],
  anchors: TextRange[],
  isAfter: boolean,
): TextRange[] {
  const edges = new Set(anchors.map((anchor) => anchor[isAfter ? 1 : 0]));
  const touches = (at: number, step: number): boolean =>
    edges.has(at) || (/[ ,]/.test(text[isAfter ? at - 1 : at] ?? '') && touches(at + step, step));
  return all.filter(([start, end]) => (isAfter ? touches(start, -1) : touches(end, 1)));
}

/** The unit that the caret is in or has just left. */
export const unitAt = (units: TextRange[], [at]: TextRange): TextRange | undefined =>
  units.findLast(([start]) => start <= at) ?? units[0];

function counted(
  all: TextRange[],
  { unit, which, count }: SpanOf<'units'>,
  caret: TextRange,
): (TextRange | undefined)[] {
  // Lines are numbered as an editor numbers them, but nobody calls an empty one "the last line".
  const filled = all.filter(([start, end]) => start < end);
  const run = (units: TextRange[], first: number): TextRange | undefined => {
    const [start, end] = [units[first], units[first + count - 1]];
    return start && end && [start[0], end[1]];
  };
  if (typeof which === 'number')
    return [which > 0 ? run(all, which - 1) : run(filled, filled.length + which)];
  if (which === 'this') return [run(all, all.indexOf(unitAt(all, caret)!))];

  // The caret is on a line even at its edge, but beside a word or a sentence.
  const margin = unit === 'line' || unit === 'paragraph' ? 1 : 0;
  if (which === 'next')
    return [
      run(
        filled,
        filled.findIndex(([start]) => start >= caret[1] + margin),
      ),
    ];
  const behind = (slack: number, at: number): TextRange | undefined =>
    run(filled, filled.findLastIndex(([, end]) => end <= at - slack) - count + 1);
  if (which === 'previous') return [behind(margin, caret[0])];

  const [back, final] = [behind(0, caret[1]), run(filled, filled.length - count)];
  const isInside = filled.some(([start, end]) => start <= caret[1] && caret[1] < end);
  // Having just written a word or a sentence, "last" is that. Within a sentence it could be either.
  const isInLast = caret[1] > (filled.at(-1)?.[0] ?? 0) && unit !== 'character';
  if (!back || margin || isInLast || caret[0] < caret[1]) return [final];
  return isInside && unit === 'sentence' ? [back, final] : [back];
}
