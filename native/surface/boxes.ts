import type { Box } from '#vocabulary';
import type { Point } from './platform.ts';

export const NOWHERE: Box = [0, 0, 0, 0];

export const isEmpty = ([, , width, height]: Box): boolean => width <= 0 || height <= 0;

export const centreOf = ([x, y, width, height]: Box): Point => [
  Math.floor(x + width / 2),
  Math.floor(y + height / 2),
];

/** Empty if they do not meet. */
export function overlap(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a[0], b[0]), Math.max(a[1], b[1])];
  const right = Math.min(a[0] + a[2], b[0] + b[2]);
  const bottom = Math.min(a[1] + a[3], b[1] + b[3]);
  return [x, y, Math.max(0, right - x), Math.max(0, bottom - y)];
}

/** The smallest box around those that are not empty. */
export function around(boxes: Box[]): Box {
  const real = boxes.filter((box) => !isEmpty(box));
  if (real.length === 0) return NOWHERE;
  const x = Math.min(...real.map((box) => box[0]));
  const y = Math.min(...real.map((box) => box[1]));
  const right = Math.max(...real.map((box) => box[0] + box[2]));
  const bottom = Math.max(...real.map((box) => box[1] + box[3]));
  return [x, y, right - x, bottom - y];
}
