import type { Box } from '#vocabulary';

export interface Point {
  x: number;
  y: number;
}

export const centreOf = ([x, y, width, height]: Box): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

export function intersection(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a[0], b[0]), Math.max(a[1], b[1])];
  return [x, y, Math.min(a[0] + a[2], b[0] + b[2]) - x, Math.min(a[1] + a[3], b[1] + b[3]) - y];
}

export function union(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a[0], b[0]), Math.min(a[1], b[1])];
  return [x, y, Math.max(a[0] + a[2], b[0] + b[2]) - x, Math.max(a[1] + a[3], b[1] + b[3]) - y];
}

export const hasArea = (box: Box): boolean => box[2] > 0 && box[3] > 0;

export const overlaps = (a: Box, b: Box): boolean => hasArea(intersection(a, b));

/** The distance between the nearest edges; zero for boxes that touch. */
export function gapBetween(a: Box, b: Box): number {
  const [, , width, height] = intersection(a, b);
  return Math.hypot(Math.min(width, 0), Math.min(height, 0));
}
