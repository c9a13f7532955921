import { overlaps } from '../../geometry.ts';
import { boxOf, isSpeck } from '../dom/box.ts';
import { ancestorsOf, descendantsOf } from '../dom/flat-tree.ts';
import { BUTTON, OPERABLE, TOGGLE } from '../dom/selectors.ts';
import { hasClassWord, hasWords, textOf, tidy } from '../dom/text.ts';
import type { Spot } from './sight.ts';

const TEXT_INPUT = 'input:is([type=text],[type=search],:not([type])):not([aria-hidden=true])';
const TALLEST_SELECT = 120;
const SELECT_CLASS = /(^|[-_])((multi|tree)?select|dropdown|cascader|combo-?box)$/i;

const isHidden = (element: Element): boolean =>
  element.ariaHidden === 'true' || isSpeck(boxOf(element));

/** The hidden native field, in it or just beside it, for which a widget is drawn. */
export function backingOf(widget: Element, tags: string, reach: number): Element | undefined {
  return [widget, ...ancestorsOf(widget, reach)]
    .flatMap((up) => [up.firstElementChild, up.lastElementChild, up.previousElementSibling])
    .concat(widget.querySelector('select'), widget.nextElementSibling)
    .find(
      (other): other is Element =>
        other !== widget && other?.matches(tags) === true && isHidden(other),
    );
}

/** A select that declares no role, and is known only by the native one that it replaces. */
export function drawsSelect(element: Element): boolean {
  const { firstElementChild, lastElementChild, previousElementSibling } = element;
  const select = [firstElementChild, lastElementChild, previousElementSibling].find(
    (other) => other?.localName === 'select',
  );
  if (!select || !isHidden(select)) return false;
  const [, , width, height] = boxOf(element);
  const parts = descendantsOf(element, 600);
  if (height === 0 || height > TALLEST_SELECT || width === 0 || !parts) return false;
  const declares = parts.some((part) => part.matches('[role=combobox],[aria-haspopup=listbox]'));
  const wraps = select !== previousElementSibling;
  const { cursor } = getComputedStyle(element);
  // A row of a form may hold a hidden select too, and its widget beside it.
  const isWidget =
    cursor === 'pointer' || cursor === 'text' || inputOf(element)?.parentElement === element;
  return !declares && isWidget && (wraps || !element.matches('label,button,a,input'));
}

/** A select that declares no role and has no native one behind it, but is styled as one by name. */
export function isCalledSelect(element: Element): boolean {
  if (!hasClassWord(element, SELECT_CLASS)) return false;
  const [, , width, height] = boxOf(element);
  const parts = descendantsOf(element, 600);
  if (height < 16 || height > TALLEST_SELECT || width < 40 || !parts) return false;
  const isOther = (part: Element): boolean =>
    part.matches('select,[role=combobox],[aria-haspopup=listbox]') ||
    (part.matches(`${BUTTON},a[href],${TOGGLE}`) &&
      part.checkVisibility() &&
      hasWords(textOf(part)) &&
      overlaps(boxOf(part), boxOf(element)));
  // A menu is also called a dropdown, but holds no value.
  const takesValue = !hasClassWord(element, /dropdown$/) || element.querySelector('input') !== null;
  const takesFocus = [element, ...parts].some((part) => part.matches(`[tabindex],${TEXT_INPUT}`));
  return takesValue && takesFocus && !parts.some(isOther);
}

/** A select made by hand: a box that shows one of the items of the list that hangs from it. */
export function holdsOwnList({ element, style }: Spot): boolean {
  const list = element.lastElementChild;
  if (!list || list.childElementCount < 2 || style.position === 'static') return false;
  if (getComputedStyle(list).position !== 'absolute' || element.querySelector(OPERABLE))
    return false;
  const shown = textOf(element, (part) => part === list).replace(/[^\p{L}\p{N}]+$/u, '');
  const items = descendantsOf(list, 300)
    ? [...list.children].map((item) => tidy(item.textContent))
    : [];
  return shown !== '' && (items.includes(shown) || /^(select|choose|pick)\b/i.test(shown));
}

/** The text input on the face of a select; not the search box of the list that drops from it. */
export function inputOf(wrapper: Element): Element | undefined {
  const input = wrapper.querySelector(TEXT_INPUT);
  return input?.checkVisibility() && overlaps(boxOf(input), boxOf(wrapper)) ? input : undefined;
}
