import type { Edge } from '#vocabulary';
import { centreOf, type Point } from '../../geometry.ts';
import { boxOf } from '../dom/box.ts';
import { ancestorsOf, elementOf, holds } from '../dom/flat-tree.ts';
import { ROW } from '../dom/selectors.ts';

/** Where to let go so that what is dragged comes to lie before or after an item of a list. */
export function dropPoint(onto: Node, edge: Edge, dragged: Node | undefined): Point {
  const around = [elementOf(onto), ...ancestorsOf(onto, 5)];
  const apart = around.filter((up) => !dragged || !holds(up, dragged));
  const list = around[apart.length];
  const sameList =
    dragged && list && ![...(apart.at(-1)?.children ?? [])].some((child) => child.matches(ROW));
  const item = (sameList ? apart.at(-1) : apart.find((up) => up.matches(ROW))) ?? around[0]!;

  // A list that reorders itself on the way swaps with each item as soon as it is touched, so the
  // near edge of an item is reached through the far edge of its neighbour.
  const neighbour = edge === 'before' ? item.previousElementSibling : item.nextElementSibling;
  const side =
    edge === 'before' ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
  const fromThatSide = sameList && item.compareDocumentPosition(dragged) & side;
  const sign = edge === 'before' ? -1 : 1;
  return fromThatSide && neighbour ? quarterOf(neighbour, -sign) : quarterOf(item, sign);
}

/** A quarter in from one end of an item, along the way that its list runs. */
function quarterOf(item: Element, sign: number): Point {
  const box = boxOf(item);
  const { x, y } = centreOf(box);
  const other = item.nextElementSibling ?? item.previousElementSibling;
  const across = other !== null && Math.abs(centreOf(boxOf(other)).y - y) < box[3] / 2;
  return across ? { x: x + (sign * box[2]) / 4, y } : { x, y: y + (sign * box[3]) / 4 };
}
