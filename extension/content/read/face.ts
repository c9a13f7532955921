import type { Role } from '#vocabulary';
import { boxOf, isSpeck } from '../dom/box.ts';
import { ancestorsOf, descendantsOf, focusedElement, holds, parentOf } from '../dom/flat-tree.ts';
import { FIELD, OPERABLE } from '../dom/selectors.ts';
import type { Page } from '../page.ts';
import { isCalledSelect } from './backing.ts';
import type { Hiding } from './concealment.ts';
import { labelsOf } from './name.ts';
import { TOGGLES } from './role.ts';
import type { Spot } from './sight.ts';

/** Less than this is too small to be meant for a pointer. */
const SMALLEST_TARGET = 6;
const TALLEST_FRAME = 200;
const TALLEST_OUTLINE = 160;

const isShown = (element: Element): boolean =>
  element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
  !isSpeck(boxOf(element));

/**
 * What is drawn in place of a native field that cannot be seen itself. Nothing if the field is only
 * the backing of another control, or is simply hidden.
 */
export function standIn(page: Page, spot: Spot, role: Role, hiding?: Hiding): Element | undefined {
  const { element, style, box } = spot;
  const backing = element.ariaHidden === 'true' && (element as HTMLElement).tabIndex < 0;
  if (backing) return undefined;
  const large = Math.min(box[2], box[3]) >= SMALLEST_TARGET;
  const drawnOver = hiding === 'transparent' && large && style.pointerEvents !== 'none';
  const isSelect = element instanceof HTMLSelectElement;
  const around = (): Element | undefined => ancestorsOf(element, 4).find(isShown);

  if (TOGGLES.has(role) || element.matches('[type=file]')) {
    if (drawnOver) return page.showsOnHover(element) ? undefined : element;
    const labels = labelsOf(page, element).filter(isShown);
    const drawn = style.display === 'none' ? undefined : ancestorsOf(element, 3).find(isShown);
    const isOwn = drawn && isOwnBox(drawn) && !labels.some((label) => holds(drawn, label));
    return (
      labels.find((label) => holds(label, element)) ??
      (isOwn ? drawn : (labels.at(-1) ?? drawingAfter(element)))
    );
  }
  if (style.display === 'none' || hiding === 'invisible') return undefined;
  if (isSelect) return drawnOver && (element as HTMLElement).tabIndex >= 0 ? element : undefined;
  if (role === 'slider') return drawnOver ? element : around();
  if (role === 'combobox' || role === 'button') return around();
  // A code editor or terminal takes its keys through a text area that follows the caret.
  if (element instanceof HTMLTextAreaElement && element.tabIndex >= 0) {
    const pane = ancestorsOf(element, 4).find((up) => isShown(up) && boxOf(up)[3] > 30);
    const isCode = element.matches('[autocorrect=off],[wrap=off]') || element === focusedElement();
    return isCode ? pane : undefined;
  }
  if (drawnOver && element === focusedElement()) return element;
  // A field may be clear until it has the focus, with only its outline and its label drawn.
  const outline = large && (element as HTMLElement).tabIndex >= 0 ? around() : undefined;
  const isOutline =
    outline && boxOf(outline)[3] < TALLEST_OUTLINE && getComputedStyle(outline).cursor === 'text';
  return isOutline ? element : undefined;
}

/** A script may put its own box right after the one that it hides. */
function drawingAfter({ nextElementSibling: next }: Element): Element | undefined {
  const isDrawing =
    next && isShown(next) && boxOf(next)[3] < 60 && getComputedStyle(next).cursor === 'pointer';
  return isDrawing && !next.matches(OPERABLE) && !next.querySelector(OPERABLE) ? next : undefined;
}

const isOwnBox = (element: Element): boolean =>
  boxOf(element)[3] < 80 &&
  descendantsOf(element, 10)?.filter((part) => part.matches('input')).length === 1;

/** The box that a choice field draws around its input, its chips and its arrow. */
export function frameOf(page: Page, { element, style }: Spot, hidden: boolean): Element {
  const wrapper = element.parentElement?.closest('[role=combobox]');
  if (wrapper && boxOf(wrapper)[3] <= TALLEST_FRAME) return wrapper;
  if (isCalledSelect(element)) return element;
  if (!hidden && isFramed(style)) return snugAround(element);
  const labels = labelsOf(page, element);
  let widest = element;
  for (const up of ancestorsOf(element, 6)) {
    const parts = descendantsOf(up, 150);
    const isOther = (part: Element): boolean =>
      part !== element && part.matches(FIELD) && part.ariaHidden !== 'true' && isShown(part);
    const outer = boxOf(up);
    if (!parts || parts.some(isOther) || outer[3] > TALLEST_FRAME) break;
    const drawn = getComputedStyle(up);
    // One whose border is drawn by a child or a pseudo-element still shows the text cursor.
    if (isFramed(drawn) || (drawn.position === 'relative' && drawn.cursor === 'text')) {
      // A card around a bare field is not its frame.
      const hasLabelApart = labels.some((label) => parts.includes(label)) && outer[3] > 70;
      return hasLabelApart ? widest : up;
    }
    if (!isShown(widest) || boxOf(widest)[2] < SMALLEST_TARGET * 4) widest = up;
  }
  return widest;
}

const isFramed = (style: CSSStyleDeclaration): boolean =>
  (style.borderBottomWidth !== '0px' && style.borderBottomColor !== 'rgba(0, 0, 0, 0)') ||
  style.boxShadow !== 'none';

/** The wrapper of the same size, in which an arrow may be laid over the element. */
function snugAround(element: Element): Element {
  const [, , width, height] = boxOf(element);
  const parent = parentOf(element);
  const outer = parent && boxOf(parent);
  return outer && Math.abs(outer[2] - width) <= 2 && Math.abs(outer[3] - height) <= 2
    ? parent
    : element;
}
