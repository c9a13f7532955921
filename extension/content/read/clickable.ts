import type { Box, Role } from '#vocabulary';
import { gapBetween, hasArea } from '../../geometry.ts';
import { boxOf } from '../dom/box.ts';
import { descendantsOf } from '../dom/flat-tree.ts';
import { OPERABLE } from '../dom/selectors.ts';
import { hasClassWord, hasOwnText } from '../dom/text.ts';
import type { Page } from '../page.ts';
import { boxIsTicked, knobIsOn } from './drawn-toggle.ts';
import type { Setting, Spot } from './sight.ts';
import { DISABLED } from './state.ts';

/** The most elements in something that is pressed as one. */
const LARGEST = 30;
/** Text inside these is not theirs alone: a part of it may be a control in its own right. */
const LOOSE_OWNERS = new Set<Role | undefined>(['cell', 'heading']);

const MARKED =
  '[tabindex]:not([tabindex^="-"]),[tabindex][aria-label],[draggable=true],[aria-haspopup]';

/** What declares no role is often styled as one by name. */
const CALLED: [Role, RegExp][] = [
  ['tab', /(^|[-_])tab(s?[-_]+(item|title))?$/],
  ['checkbox', /(^|[-_])checkbox$/],
  ['radio', /(^|[-_])radio$/],
];

const BUTTON_WORD = /(^|[-_])(button|btn)$/;
const isCalledButton = (element: Element): boolean =>
  (BUTTON_WORD.test(element.localName) || hasClassWord(element, BUTTON_WORD)) &&
  element.localName !== 'label';

export const invitesPress = (cursor: string): boolean =>
  cursor === 'pointer' || cursor === 'not-allowed' || cursor === 'grab' || cursor === 'move';

/** The role of an element that declares none, if it reacts to the pointer as one thing. */
export function pressedRole(page: Page, spot: Spot, setting: Setting): Role | undefined {
  const { element, style, box } = spot;
  const pointer = invitesPress(style.cursor);
  const handled = page.index.reacts(element);
  const marked = element.matches(MARKED) || (!setting.owner && isCalledButton(element));
  // A disabled button has given up its cursor and its handlers, but not its style.
  if (!setting.owner && hasClassWord(element, DISABLED) && isCalledButton(element)) return 'button';
  // An inherited cursor counts only where no control around it has claimed it.
  const inviting = pointer && (!setting.pointer || !setting.owner);
  if ((!inviting && !handled && !marked) || /resize$|^text$/.test(style.cursor)) return undefined;
  if (style.pointerEvents === 'none') return undefined;
  if (box[2] * box[3] > (innerWidth * innerHeight) / 3) return undefined;

  const parts = descendantsOf(element, LARGEST);
  if (!parts || parts.some((part) => part.matches(OPERABLE) && !part.matches('button[hidden]')))
    return undefined;
  const texts = [element, ...parts].filter(hasOwnText);
  // Within a button or an option, only an icon is a thing of its own.
  const isIcon = texts.every((text) => !/[\p{L}\p{N}]/u.test(text.textContent));
  if (setting.owner && !LOOSE_OWNERS.has(setting.owner) && !isIcon) return undefined;
  // A blank that merely inherits the cursor is a rail or a spacer.
  const isPicture = [element, ...parts].some((part) => part.matches('svg,img,i'));
  if (setting.pointer && !handled && !marked && texts.length === 0 && !isPicture) return undefined;
  if (texts.length > 1 && holdsSeveral(page, spot, parts, pointer)) return undefined;
  // A sliver with only a handler is an edge to drag, and much text with one is a region.
  if (!pointer && (texts.length > 4 || (texts.length === 0 && Math.min(box[2], box[3]) < 9)))
    return undefined;

  if (knobIsOn(spot) !== undefined) return 'switch';
  if (element.hasAttribute('aria-checked') || boxIsTicked(spot) !== undefined) return 'checkbox';
  if (element.hasAttribute('aria-selected')) return 'option';
  const called = CALLED.find(
    ([, word]) => word.test(element.localName) || hasClassWord(element, word),
  );
  if (called && !setting.owner) return called[0];
  return element.matches('[aria-expanded],[aria-haspopup],[aria-pressed]') ? 'button' : 'clickable';
}

/** A list with one handler for all its items is not itself the thing to press. */
function holdsSeveral(
  page: Page,
  { element, box }: Spot,
  parts: Element[],
  pointer: boolean,
): boolean {
  const pressable = parts.filter(
    (part) =>
      part.textContent.trim() &&
      (page.index.reacts(part) ||
        part.hasAttribute('tabindex') ||
        (!pointer && invitesPress(getComputedStyle(part).cursor))),
  );
  if (pressable.some((part) => part.textContent.trim() !== element.textContent.trim())) return true;
  const hangsOutside = (part: Element): boolean =>
    part.childElementCount > 1 && hasArea(boxOf(part)) && gapBetween(boxOf(part), shrunk(box)) > 0;
  if (parts.some(hangsOutside)) return true;
  return [element, ...parts].some(({ children }) => {
    const [first] = children;
    const isItem = (child: Element): boolean =>
      child.localName === first?.localName &&
      child.classList[0] === first.classList[0] &&
      (child.localName === 'li' || child.className !== '' || !pointer);
    // Two are enough where they are styled alike, and nothing says that they are pressed as one.
    const fewest =
      !pointer && first?.className && first.className === children[1]?.className ? 2 : 3;
    return children.length >= fewest && [...children].every(isItem);
  });
}

const shrunk = ([x, y, width, height]: Box): Box => [x, y + 2, width, height - 4];
