import { boxOf } from '../dom/box.ts';
import {
  ancestorsOf,
  childrenOf,
  descendantsOf,
  holds,
  isElement,
  parentOf,
  referredBy,
} from '../dom/flat-tree.ts';
import { DIALOG, FIELD, OPERABLE } from '../dom/selectors.ts';
import { hasClassWord } from '../dom/text.ts';
import { KEY } from '../index/keys.ts';
import type { Page } from '../page.ts';

const SHUT = '[aria-expanded=false],[aria-haspopup]:not([aria-expanded],[aria-haspopup=false])';
const FOLD_CLASS = /accordion|collaps[ei]|expansion|disclosure|^dropdown$/i;
const BRANCH = '[role=treeitem],[role=menuitem]';

/**
 * The control that would show a hidden element. Only one that says it opens something will do,
 * since looking behind it must commit to nothing. What a dialog holds is not on offer.
 */
export function openerOf(page: Page, hidden: Element): Element | undefined {
  const wrappers = [hidden];
  while (wrappers.length < 4) {
    const children = childrenOf(wrappers.at(-1)!).filter(isElement);
    if (children.length === 0 || children.length > 2) break;
    wrappers.push(children[0]!);
  }
  if (wrappers.some((wrapper) => wrapper.matches(DIALOG))) return undefined;
  if (hidden.ariaHidden === 'true' && hidden.querySelector('select')) return undefined;

  const opens = (element: Element): boolean =>
    element.matches(`${SHUT},[role=tab]:not([aria-selected=true]),[popovertarget],[commandfor]`) &&
    element.ariaHasPopup !== 'dialog' &&
    !holds(hidden, element);
  const declared = wrappers.flatMap((wrapper) => [
    ...(wrapper.id ? page.index.lookUp(KEY.openerOf(wrapper.id), wrapper) : []),
    ...referredBy(wrapper, 'aria-labelledby'),
  ]);
  const nearby = (): Element | undefined => {
    const found =
      hidden.matches(OPERABLE) || wrappers.length + hidden.childElementCount < 2
        ? undefined
        : besideOf(hidden);
    return found && (opens(found) || headsFold(found)) ? found : undefined;
  };
  return declared.find(opens) ?? nearby() ?? buttonOver(hidden) ?? titleOver(page, hidden);
}

/** A box that shows only a title as wide as itself, and hides controls, is folded by that title. */
function titleOver({ index }: Page, hidden: Element): Element | undefined {
  const box = hidden.parentElement;
  const title = box?.firstElementChild;
  if (!box || !title || title === hidden || box.childElementCount > 4) return undefined;
  if (hidden.querySelectorAll(OPERABLE).length < (hidden.querySelector(FIELD) ? 1 : 2))
    return undefined;
  const isPressed =
    title.matches('button:not(form [type=submit])') ||
    (!title.matches(OPERABLE) &&
      !title.querySelector(OPERABLE) &&
      (index.reacts(title) || getComputedStyle(title).cursor === 'pointer'));
  const [own, whole] = [boxOf(title), boxOf(box)];
  const fillsIt = own[2] > whole[2] * 0.9 && own[3] > whole[3] * 0.7 && own[2] > own[3] * 4;
  return isPressed && fillsIt && title.ariaExpanded === null ? title : undefined;
}

/** A list of things to press that would float right after a button is that button's menu. */
function buttonOver(hidden: Element): Element | undefined {
  const button = hidden.previousElementSibling;
  const isPlain = button?.matches(
    'button:not(form [type=submit]),[role=button],[tabindex="0"],a[href="#"]',
  );
  if (!isPlain || getComputedStyle(hidden).position !== 'absolute') return undefined;
  return hidden.querySelectorAll('a,button,li').length > 1 ? button! : undefined;
}

/** The heading of an accordion that declares nothing, but is styled as one by name. */
const headsFold = (element: Element): boolean =>
  element.ariaExpanded === null &&
  !element.querySelector(OPERABLE) &&
  [element, ...ancestorsOf(element, 2)].some((up) => hasClassWord(up, FOLD_CLASS)) &&
  getComputedStyle(element).cursor === 'pointer';

/** A shut control just before the element, or the shut branch that holds it. */
function besideOf(hidden: Element): Element | undefined {
  for (const element of [hidden, ...ancestorsOf(hidden, 2)]) {
    const parent = parentOf(element);
    if (!parent) return undefined;
    if (parent.matches(BRANCH)) return parent;
    const before =
      parent instanceof HTMLSlotElement
        ? slottedBefore(parent, element)
        : element.previousElementSibling;
    if (!before || before.localName === 'style') continue;
    const shut = [before, ...(descendantsOf(before, 20) ?? [])].filter(
      (each) => each.matches(SHUT) || (each === before && headsFold(each)),
    );
    // One that names what it controls was found by that name, if this is it.
    const controlsOther = (each: Element): boolean =>
      referredBy(each, 'aria-controls').some((own) => !holds(hidden, own) && !holds(own, hidden));
    return shut.findLast((each) => !controlsOther(each));
  }
  return undefined;
}

function slottedBefore(slot: HTMLSlotElement, element: Element): Element | undefined {
  const slotted = slot.assignedElements();
  return slotted[slotted.indexOf(element) - 1];
}
