import type { Box } from '#vocabulary';

export const centreOf = ([x, y, width, height]: Box): [number, number] => [
  x + width / 2,
  y + height / 2,
];

/** The empty space between two boxes, across and down. Negative where they overlap. */
export const gapBetween = (a: Box, b: Box): [number, number] => [
  Math.max(a[0], b[0]) - Math.min(a[0] + a[2], b[0] + b[2]),
  Math.max(a[1], b[1]) - Math.min(a[1] + a[3], b[1] + b[3]),
];

export const onSameLine = (a: Box, b: Box): boolean =>
  gapBetween(a, b)[1] < -Math.min(a[3], b[3]) / 2;

export const inSameColumn = (a: Box, b: Box): boolean => gapBetween(a, b)[0] < -1;

export const overlap = (a: Box, b: Box): boolean => gapBetween(a, b).every((gap) => gap < 0);

export const covers = (outer: Box, inner: Box): boolean =>
  gapBetween(outer, inner).every((gap, axis) => -gap >= (inner[axis + 2] ?? 0));

export const areaOf = (box: Box): number => box[2] * box[3];

export function leastBy<Item>(items: Item[], measure: (item: Item) => number): Item | undefined {
  let least: { item: Item; size: number } | undefined;
  for (const item of items) {
    const size = measure(item);
    if (size < (least?.size ?? Infinity)) least = { item, size };
  }
  return least?.item;
}
