import { descendantsOf, parentOf } from '../dom/flat-tree.ts';

/** The most elements in the stretch around a match, in a row, and in a layer that comes whole. */
export const STRETCH = 24;
export const LARGEST_ROW = 200;
export const LARGEST_LAYER = 600;

/** The parts of a page to read: the `wanted` elements with all below them, and the way to them. */
export interface Scope {
  wanted: Set<Element>;
  /** For each element on the way, the children that lead on. */
  ways: Map<Element, Set<Element>>;
}

export function scopeOf(elements: Iterable<Element>): Scope {
  const scope: Scope = { wanted: new Set(elements), ways: new Map() };
  for (let child of scope.wanted) {
    for (let up = parentOf(child); up; child = up, up = parentOf(up)) {
      if (scope.ways.get(up)?.add(child)) break;
      scope.ways.set(up, new Set([child]));
    }
  }
  return scope;
}

/** All of an element if that is not too much, or else how it begins. */
export function firstPart(element: Element, most = LARGEST_LAYER): Element[] {
  if (descendantsOf(element, most)) return [element];
  const parts: Element[] = [];
  for (let child = element.firstElementChild; child; child = child.nextElementSibling) {
    if (parts.length >= STRETCH) break;
    parts.push(...firstPart(child, most));
  }
  return parts;
}
