import type { Look } from '#contract';
import { MOST_CONTROLS, SMALL_SCREEN } from '../../../actors/contract/limits.ts';
import { gapBetween } from '../../geometry.ts';
import { boxOf, viewportBox } from '../dom/box.ts';
import {
  ancestorsOf,
  descendantsOf,
  elementAt,
  elementOf,
  focusedElement,
  parentOf,
  referredBy,
} from '../dom/flat-tree.ts';
import { partsOfRow } from '../dom/row-parts.ts';
import { FIELD, ROW } from '../dom/selectors.ts';
import type { Page } from '../page.ts';
import { bestMatches } from './best-matches.ts';
import { KEY } from './keys.ts';

/** The most elements in the stretch around a match, in a row, and in a layer that comes whole. */
const STRETCH = 24;
export const LARGEST_ROW = 200;
const LARGEST_LAYER = 600;
const MOST_LAYERS = 6;
const POPUP_GAP = 30;
/** The index counts labels and hidden text too, which make no controls of their own. */
const ENTRIES_PER_CONTROL = 2;
/** The rows and groups around the entries are controls too. */
const ENTRIES_PER_RESULT = 0.7;
const TABLE = 'table,[role=table],[role=grid],[role=treegrid]';
const HEADER = 'th,[role=columnheader]';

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

/** Nothing means the whole page. `middle` is what lies in the middle of the viewport. */
export function chooseScope(
  page: Page,
  look: Look,
  middle: Element | undefined,
): Scope | undefined {
  const { lexicon } = page.index;
  const everything = look.reach !== 'named' && look.reach !== 'visible';
  const room = everything ? MOST_CONTROLS : SMALL_SCREEN * ENTRIES_PER_CONTROL;
  if (lexicon.entries.size <= room) return undefined;

  const widen = createWidener();
  const focused = focusedElement();
  const named = [
    ...look.include.flatMap((id) => page.ids.find(id) ?? []).map(elementOf),
    ...(focused ? [focused] : []),
  ].filter((element) => element !== document.body && element !== document.documentElement);
  const stretches = [
    ...bestMatches(lexicon, look.words, widen).flatMap(withNeighbours),
    ...named.map(widen),
  ].flatMap(partsOfRow);
  const popups = named.flatMap((element) => referredBy(element, 'aria-controls'));
  const layers = [...popups, ...openLayers(page), ...floatingAt([middle, ...besideFocus(focused)])];

  const scope = scopeOf([
    ...[...stretches, ...layers].flatMap((each) => firstPart(each)),
    ...stretches.flatMap((stretch) => labelledFrom(page, stretch)).map(widen),
    ...headersOver(stretches),
    ...headingsOver(stretches),
    ...lexicon.having(KEY.frame),
    ...(look.reach === 'named' ? [] : nearViewport(page, everything ? Infinity : 0)),
    // Whatever scrolls under the middle of the screen is what "scroll down" means.
    ...(middle ? [middle] : []),
  ]);
  if (middle && !stretches.includes(middle) && !layers.includes(middle))
    scope.wanted.delete(middle);
  return scope;
}

/** Gives an element's row or, outside one, as much around it as is still small. */
function createWidener(): (element: Element) => Element {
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
function withNeighbours(element: Element): Element[] {
  if (element.childElementCount > 1 || element.matches(ROW)) return [element];
  const beside = [element.previousElementSibling, element.nextElementSibling];
  return [element, ...beside.flatMap((each) => (each && descendantsOf(each, STRETCH) ? each : []))];
}

/** The controls that take their names from within a stretch. */
function labelledFrom({ index }: Page, stretch: Element): Element[] {
  return [stretch, ...(descendantsOf(stretch, STRETCH) ?? [])].flatMap((element) => [
    ...referredBy(element, 'for'),
    ...(element.id
      ? index.lookUp(KEY.namedBy(element.id), element).flatMap((each) => firstPart(each))
      : []),
  ]);
}

/** A section may be no more than a heading and the siblings that follow it. */
function headingsOver(stretches: Element[]): Element[] {
  const holders = new Set(stretches.flatMap((stretch) => [stretch, ...ancestorsOf(stretch, 4)]));
  return [...holders].flatMap((holder) => {
    let before = holder.matches(ROW) ? null : holder.previousElementSibling;
    for (let left = STRETCH; before && left > 0; left--, before = before.previousElementSibling) {
      if (before instanceof HTMLHeadingElement) return before;
    }
    return [];
  });
}

function headersOver(stretches: Element[]): Element[] {
  const tables = new Set(stretches.map((stretch) => stretch.closest(TABLE)));
  return [...tables].flatMap((table) => {
    // Some grids keep their header in a table of its own, just above.
    const holders = table ? [table, ...ancestorsOf(table, 3)] : [];
    const headers = holders.values().map((holder) => holder.querySelector(HEADER));
    return headers.find(Boolean)?.closest('tr,[role=row]') ?? [];
  });
}

/** What is drawn just below and just above the focused control, where its pop-up would be. */
function besideFocus(focused: Element | undefined): (Element | undefined)[] {
  if (!focused?.matches(`${FIELD},[aria-expanded=true]`)) return [];
  const [x, y, width, height] = boxOf(focused);
  return [y + height + POPUP_GAP, y - POPUP_GAP].map((at) =>
    elementAt(x + Math.min(width / 2, POPUP_GAP), at),
  );
}

/** The outermost positioned layers that hold these elements, if they are of a pop-up's size. */
const floatingAt = (elements: (Element | undefined)[]): Element[] =>
  elements.flatMap((element) => {
    const around = element ? [element, ...ancestorsOf(element)] : [];
    const lifted = around.filter((up) => {
      const { position, zIndex } = getComputedStyle(up);
      return position === 'fixed' || (position === 'absolute' && Number(zIndex) > 0);
    });
    return lifted.findLast((layer) => descendantsOf(layer, LARGEST_LAYER)) ?? [];
  });

function openLayers({ index }: Page): Element[] {
  const declared = [...index.lexicon.having(KEY.layer)];
  // Pop-ups that declare no role are nearly always put last in the body.
  let last = document.body?.lastElementChild;
  for (let left = 4; last && left > 0; left--, last = last.previousElementSibling) {
    if (/absolute|fixed/.test(getComputedStyle(last).position)) declared.push(last);
  }
  const open = declared.filter((layer) => layer.checkVisibility({ visibilityProperty: true }));
  return open.slice(-MOST_LAYERS);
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

function nearViewport({ index }: Page, furthest: number): Element[] {
  const viewport = viewportBox();
  const measured = [...index.lexicon.entries.keys()].map((element) => {
    const box = boxOf(element);
    // What is hidden may be in a closed menu, and ranks with what is a screen away.
    return { element, distance: box[2] + box[3] === 0 ? viewport[3] : gapBetween(box, viewport) };
  });
  measured.sort((a, b) => a.distance - b.distance);
  return measured
    .filter(({ distance }) => distance <= furthest)
    .slice(0, MOST_CONTROLS * ENTRIES_PER_RESULT)
    .map(({ element }) =>
      parentOf(element)?.childElementCount === 1 ? parentOf(element)! : element,
    )
    .filter((element) => descendantsOf(element, LARGEST_ROW));
}
