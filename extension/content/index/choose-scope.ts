import type { Look } from '#contract';
import { MOST_CONTROLS, SMALL_SCREEN } from '../../../actors/contract/limits.ts';
import { gapBetween } from '../../geometry.ts';
import { boxOf, viewportBox } from '../dom/box.ts';
import {
  descendantsOf,
  elementOf,
  focusedElement,
  parentOf,
  referredBy,
} from '../dom/flat-tree.ts';
import { partsOfRow } from '../dom/row-parts.ts';
import type { Page } from '../page.ts';
import { bestMatches } from './best-matches.ts';
import { KEY } from './keys.ts';
import { layersOf } from './layers.ts';
import { firstPart, LARGEST_ROW, type Scope, scopeOf } from './scope.ts';
import {
  createWidener,
  headersOver,
  headingsOver,
  labelledFrom,
  withNeighbours,
} from './surroundings.ts';

/** The index counts labels and hidden text too, which make no controls of their own. */
const ENTRIES_PER_CONTROL = 2;
/** The rows and groups around the entries are controls too. */
const ENTRIES_PER_RESULT = 0.7;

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
  const layers = [...popups, ...layersOf(page, middle)];

  const wanted = [
    ...[...stretches, ...layers].flatMap((each) => firstPart(each)),
    ...stretches.flatMap((stretch) => labelledFrom(page, stretch)).map(widen),
    ...headersOver(stretches),
    ...headingsOver(stretches),
    ...lexicon.having(KEY.frame),
    ...(look.reach === 'named' ? [] : nearViewport(page, everything ? Infinity : 0)),
  ];
  if (!middle || wanted.includes(middle)) return scopeOf(wanted);
  // The way to the middle of the screen passes through the pane that "scroll down" means.
  const scope = scopeOf([...wanted, middle]);
  scope.wanted.delete(middle);
  return scope;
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
