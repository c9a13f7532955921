import { type Splice, signNamed } from '#contract';
import type { Control, Operation, Span, TextRange } from '#vocabulary';
import { type Decision, make, refuse } from '../outcome.ts';
import type { Situation } from '../situation.ts';
import { inCase } from '../values/text.ts';
import { withLeftovers } from './deletion.ts';
import { fitIn } from './fit-in.ts';
import { capitalised } from './lexicon.ts';
import { rewrite, spliced, splicing } from './rewrite.ts';
import { NO_LINE_BREAKS, pieceFor, shown } from './wording.ts';

/** The text that a step is about. There are several ranges only for "every". */
export interface Extent {
  field: Control;
  span: Span;
  ranges: TextRange[];
}

type Rewording = Extract<Operation, { kind: 'delete' | 'replace' | 'insert' | 'enclose' | 'case' }>;

/** Carries out an operation that changes what is written. */
export function reword(
  { field, span, ranges }: Extent,
  operation: Rewording,
  situation: Situation,
): Decision {
  const { value = '' } = field;
  let aim = value;
  let last: Splice | undefined;
  // From the end, so that the ranges still to come stay where they are.
  for (const range of ranges.toReversed()) {
    last = spliceFor(
      { field: { ...field, value: aim }, span, ranges: [range] },
      operation,
      situation,
    );
    if (!last) return refuse(NO_LINE_BREAKS);
    aim = spliced(aim, last);
  }
  const text = value.slice(...ranges[0]!);
  if (!last || (aim === value && text === '')) return refuse('There is no text there.');
  const summary =
    summaryOf(operation, shown(text), shown(last.text)) +
    (ranges.length > 1 ? ` ${ranges.length} times` : '');
  const isPiecemeal =
    ranges.length > 1 || operation.kind === 'case' || operation.kind === 'enclose';
  return isPiecemeal || aim === value
    ? rewrite(field, aim, summary, situation)
    : make(splicing(field, last, summary, situation));
}

function spliceFor(
  { field, span, ranges }: Extent,
  operation: Rewording,
  situation: Situation,
): Splice | undefined {
  const [range = [0, 0]] = ranges;
  const { value = '' } = field;
  const text = value.slice(...range);
  const unit = 'unit' in span ? span.unit : undefined;
  if (operation.kind === 'delete') {
    const isExact = unit === 'character' || span.kind === 'rest' || /^\s|\s$/.test(text);
    return { range: isExact ? range : withLeftovers(value, range), text: '' };
  }
  if (operation.kind === 'enclose')
    return { range, text: operation.signs[0] + text + operation.signs[1] };
  if (operation.kind === 'case') {
    // "Capitalise the first sentence" is about its first letter, and leaves the names in it alone.
    const isInitial = operation.to === 'title' && unit === 'sentence';
    return { range, text: isInitial ? capitalised(text) : inCase(text, operation.to) };
  }

  const named = operation.text.replace(/^(an?|the) /i, '');
  const wording = signNamed(named.toLowerCase()) ? { ...operation, text: named } : operation;
  const piece = pieceFor(wording, field, situation);
  const manner = { verbatim: operation.quoted };
  if (!piece || operation.kind === 'replace') return piece && fitIn(field, range, piece, manner);
  // Words that are added to a sentence go before its full stop.
  const stop =
    unit === 'sentence' && !piece.clingsLeft ? (/[.!?]+$/.exec(text)?.[0].length ?? 0) : 0;
  const at = operation.edge === 'start' ? range[0] : range[1] - stop;
  return fitIn(field, [at, at], piece, manner);
}

function summaryOf(operation: Rewording, old: string, fresh: string): string {
  if (operation.kind === 'delete') return `delete ${old}`;
  return operation.kind === 'insert' ? `insert ${fresh}` : `change ${old} to ${fresh}`;
}
