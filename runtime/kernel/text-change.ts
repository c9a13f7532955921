import { difference } from '#contract';
import { type ChangeOf, CONTEXT, type Move, type TextRange } from '#vocabulary';

/** How a field's text changed, in the range that was edited or else the least that explains it. */
export function textChange(
  was: string,
  is: string,
  moves: Move[],
): Pick<ChangeOf<'text'>, 'at' | 'was' | 'is' | 'lead' | 'tail'> {
  const ranges = moves.flatMap(({ action }): TextRange[] => {
    if (action.kind === 'fill') return [[0, was.length]];
    return action.kind === 'edit' && action.range ? [action.range] : [];
  });
  const { range, text } = difference(was, is, ranges.length === 1 ? ranges[0] : undefined);
  const [start, end] = range;
  return {
    at: start,
    was: was.slice(start, end),
    is: text,
    lead: was.slice(Math.max(0, start - CONTEXT), start),
    tail: was.slice(end, end + CONTEXT),
  };
}
