// What a match brings with it from a large page.
import { ancestorsOf, descendantsOf, referredBy } from '../dom/flat-tree.ts';
import { ROW } from '../dom/selectors.ts';
import type { Page } from '../page.ts';
import { KEY } from './keys.ts';
import { firstPart, LARGEST_ROW, STRETCH } from './scope.ts';

const TABLE = 'table,[role=table],[role=grid],[role=treegrid]';
const HEADER = 'th,[role=columnheader]';

/** Gives an element's row or, outside one, as much around it as is still small. */
export function createWidener(): (element: Element) => Element {
  const sizes = new Map<Element, number>();
  const sizeOf = (element: Element): number => {
    const size = sizes.get(element) ?? descendantsOf(element, LARGEST_ROW)?.length ?? Infinity;
    sizes.set(element, size);
    return size;
  };
  return (element) => {
    let stretch = element;
    for (const up of [element, ...ancestorsOf(element, 8)]) {
      if (sizeOf(up) > LARGEST_ROW) break;
      if (up.matches(ROW)) return up;
      if (sizeOf(up) <= STRETCH) stretch = up;
    }
    return stretch;
  };
}

/** A lone caption may be for the field beside it, and a lone field may have its caption there. */
export function withNeighbours(element: Element): Element[] {
  if (element.childElementCount > 1 || element.matches(ROW)) return [element];
  const beside = [element.previousElementSibling, element.nextElementSibling];
  return [element, ...beside.flatMap((each) => (each && descendantsOf(each, STRETCH) ? each : []))];
}

/** The controls that take their names from within a stretch. */
export function labelledFrom({ index }: Page, stretch: Element): Element[] {
  return [stretch, ...(descendantsOf(stretch, STRETCH) ?? [])].flatMap((element) => [
    ...referredBy(element, 'for'),
    ...(element.id
      ? index.lookUp(KEY.namedBy(element.id), element).flatMap((each) => firstPart(each))
      : []),
  ]);
}

/** A section may be no more than a heading and the siblings that follow it. */
export function headingsOver(stretches: Element[]): Element[] {
  const holders = new Set(stretches.flatMap((stretch) => [stretch, ...ancestorsOf(stretch, 4)]));
  return [...holders].flatMap((holder) => {
    let before = holder.matches(ROW) ? null : holder.previousElementSibling;
    for (let left = STRETCH; before && left > 0; left--, before = before.previousElementSibling) {
      if (before instanceof HTMLHeadingElement) return before;
    }
    return [];
  });
}

export function headersOver(stretches: Element[]): Element[] {
  const tables = new Set(stretches.map((stretch) => stretch.closest(TABLE)));
  return [...tables].flatMap((table) => {
    // Some grids keep their header in a table of its own, just above.
    const holders = table ? [table, ...ancestorsOf(table, 3)] : [];
    const headers = holders.values().map((holder) => holder.querySelector(HEADER));
    return headers.find(Boolean)?.closest('tr,[role=row]') ?? [];
  });
}
