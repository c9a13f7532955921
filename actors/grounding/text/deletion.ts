import type { TextRange } from '#vocabulary';

const NEARBY = 200;

/** A range, with the space, comma or line break that its going would leave stranded. */
export function withLeftovers(text: string, [start, end]: TextRange): TextRange {
  const before = text.slice(Math.max(0, start - NEARBY), start);
  const after = text.slice(end, end + NEARBY);
  const back = (pattern: RegExp): TextRange => [
    start - (pattern.exec(before)?.[0].length ?? 0),
    end,
  ];
  const on = (pattern: RegExp): TextRange => [start, end + (pattern.exec(after)?.[0].length ?? 0)];
  const opensLine = /(^|\n)$/.test(before);
  const endsLine = /^ *($|\n)/.test(after);

  // The break before a line goes with it, so that the line after keeps its own formatting.
  if (opensLine && endsLine) {
    const [above, below] = [back(/\n+$/), on(/^ *\n+/)];
    const isFirst = start === 0 || (above[0] < start - 1 && below[1] === end + 1);
    return isFirst ? below : above;
  }
  if (opensLine || /[([“]$|\s"$/.test(before)) return on(/^,? +/);
  if (before.endsWith(', ') && /^[,.;!?]/.test(after)) return back(/, $/);
  if (/[.!?] $/.test(before) && after.startsWith(', ')) return on(/^, /);
  return endsLine || /^[ ,.;:!?)\]”"]/.test(after) ? back(/ $/) : [start, end];
}
