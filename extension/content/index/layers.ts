import { boxOf } from '../dom/box.ts';
import { ancestorsOf, descendantsOf, elementAt, focusedElement } from '../dom/flat-tree.ts';
import { FIELD } from '../dom/selectors.ts';
import type { Page } from '../page.ts';
import { KEY } from './keys.ts';
import { LARGEST_LAYER } from './scope.ts';

const MOST_LAYERS = 6;
const POPUP_GAP = 30;

/** The dialogs, menus and pop-ups that are open. `middle` lies in the middle of the viewport. */
export const layersOf = (page: Page, middle: Element | undefined): Element[] => [
  ...openLayers(page),
  ...floatingAt([middle, ...besideFocus(focusedElement())]),
];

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
