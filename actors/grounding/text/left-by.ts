import { type Change, type ChangeOf, CONTEXT, type Control, type TextRange } from '#vocabulary';

/** Where the text that a change left is now, if it and the text around it are untouched. */
export function rangeLeftBy(change: Change, { value }: Control): TextRange | undefined {
  if (value === undefined) return undefined;
  if (change.kind === 'style')
    return value.slice(...change.range) === change.text ? change.range : undefined;
  return change.kind === 'text' ? textLeftBy(change, value) : undefined;
}

function textLeftBy(
  { lead, is, tail, at }: ChangeOf<'text'>,
  value: string,
): TextRange | undefined {
  const left = lead + is + tail;
  // Less context than there could be means that the text began or ended there.
  const fits = (start: number): boolean =>
    start >= 0 &&
    value.startsWith(left, start) &&
    (lead.length === CONTEXT || start === 0) &&
    (tail.length === CONTEXT || start + left.length === value.length);
  // Writing further up moves it, and then it must be the only one of its kind.
  const moved = value.indexOf(left);
  const start = [at - lead.length, moved === value.lastIndexOf(left) ? moved : -1].find(fits);
  return start === undefined ? undefined : [start + lead.length, start + lead.length + is.length];
}
