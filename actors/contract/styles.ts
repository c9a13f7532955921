import type { Control, TextRange, TextStyle } from '#vocabulary';

/** Whether a range has a style, its white space aside. Undefined if the Surface cannot tell. */
export function hasStyle(
  { value = '', styles }: Control,
  style: TextStyle,
  [start, end]: TextRange,
): boolean | 'mixed' | undefined {
  if (!styles) return undefined;
  const ranges = styles.filter((each) => each.style === style).map(({ range }) => range);
  const inked = (from: number, to: number): number =>
    value.slice(Math.max(from, start), Math.min(to, end)).replace(/\s/g, '').length;
  const all = inked(start, end);
  if (all === 0) return ranges.some(([from, to]) => from <= start && end <= to);
  const styled = ranges.reduce((sum, range) => sum + inked(...range), 0);
  return styled > 0 && styled < all ? 'mixed' : styled > 0;
}
