import type { Box } from '#vocabulary';
import { isElement, parentOf } from './flat-tree.ts';

export function boxOf(node: Node): Box {
  const { x, y, width, height } = measurable(node).getBoundingClientRect();
  return [Math.round(x), Math.round(y), Math.round(width), Math.round(height)];
}

/** One box for each line of something that wraps. */
export const linesOf = (node: Node): Box[] =>
  [...measurable(node).getClientRects()].map(({ x, y, width, height }) => [x, y, width, height]);

export const viewportBox = (): Box => [0, 0, innerWidth, innerHeight];

/** No bigger than the single pixel to which things are shrunk for screen readers alone. */
export const isSpeck = (box: Box): boolean => box[2] <= 1 || box[3] <= 1;

function measurable(node: Node): Element | Range {
  if (isElement(node)) return node;
  const range = new Range();
  range.selectNodeContents(node);
  return range;
}

/** Whether it, or a wrapper that holds nothing else, is placed apart from the flow of the page. */
export function hangs(element: Element): boolean {
  if (getComputedStyle(element).position === 'absolute') return true;
  const parent = parentOf(element);
  return parent?.childElementCount === 1 && getComputedStyle(parent).position === 'absolute';
}
