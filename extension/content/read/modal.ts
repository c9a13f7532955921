import { centreOf } from '../../geometry.ts';
import { boxOf } from '../dom/box.ts';
import {
  ancestorsOf,
  elementAt,
  focusedElement,
  holds,
  rootOf,
  shadowOf,
} from '../dom/flat-tree.ts';
import { FIELD } from '../dom/selectors.ts';
import { CONTAINERS } from './role.ts';
import { flatten, type Sight } from './sight.ts';

/** The share of the viewport's width and height that a backdrop covers. */
const COVER = 0.93;

/** Everything under the middle of the viewport, topmost first. */
export function stackAtMiddle(root: Document | ShadowRoot = document): Element[] {
  return root.elementsFromPoint(innerWidth / 2, innerHeight / 2).flatMap((element) => {
    const shadow = shadowOf(element);
    const inner = shadow && element.getRootNode() === root ? stackAtMiddle(shadow) : [];
    return [
      ...inner.filter((each) => each.getRootNode() !== root && holds(element, each)),
      element,
    ];
  });
}

/** Marks the controls that a modal dialog or a backdrop keeps the user from. */
export function markModal(page: Sight, stack: Element[]): void {
  const sights = flatten(page);
  const backdrop = backdropIn(stack, sights);
  const dialog = sights.findLast(
    (each) => isModalDialog(each) && (backdrop || !isBanner(each, stack)),
  )?.node;
  // Some menus and dialogs shut the page off by this alone.
  const numbed = document.body && getComputedStyle(document.body).pointerEvents === 'none';
  const barrier = dialog ?? backdrop;
  if (!barrier && !numbed) return;

  function visit(sight: Sight, withinFree: boolean): void {
    const { node, control } = sight;
    const around = barrier !== undefined && node !== barrier && holds(node, barrier);
    const inside = barrier !== undefined && holds(barrier, node);
    const above = (backdrop || numbed || sight.floats || isLayer(sight)) && isOnTop(sight);
    const free = withinFree || inside || (!around && Boolean(above));
    if (!free && !around) control.obstacle = 'modal';
    if (free && !withinFree && !dialog && control.role === 'group') control.role = 'dialog';
    for (const child of sight.children) visit(child, free);
  }
  for (const child of page.children) visit(child, false);
}

const isLayer = ({ control: { role } }: Sight): boolean =>
  role === 'menu' || role === 'listbox' || role === 'dialog';

/** A cookie notice claims to be modal from a corner, and leaves the page in use. */
const isBanner = ({ node }: Sight, stack: Element[]): boolean =>
  !(node as Element).matches(':modal') &&
  !stack.some((each) => holds(node, each)) &&
  [node as Element, ...ancestorsOf(node, 3)].some(
    (up) => getComputedStyle(up).position === 'fixed',
  );

function isModalDialog({ node, control }: Sight): boolean {
  if (control.role !== 'dialog' || control.obstacle) return false;
  if ((node as Element).matches(':modal')) return true;
  if ((node as Element).ariaModal !== 'true') return false;
  // A calendar that drops from a field may claim to be modal while the caret stays in the field.
  const focused = focusedElement();

  // So may several parts of a panel, which lie over nothing.
  const isLifted = [node as Element, ...ancestorsOf(node, 3)].some((each) =>
    /fixed|absolute/.test(getComputedStyle(each).position),
  );
  const isAlone = rootOf(node).querySelectorAll('[aria-modal=true]').length === 1;
  return (isLifted || isAlone) && (!focused?.matches(FIELD) || holds(node, focused));
}

/** A layer over the whole viewport with something under it; the frame of an app has nothing. */
function backdropIn(stack: Element[], sights: Sight[]): Element | undefined {
  return stack.find((element, depth) => {
    if (!/fixed|absolute/.test(getComputedStyle(element).position)) return false;
    const [, , width, height] = boxOf(element);
    if (width < innerWidth * COVER || height < innerHeight * COVER) return false;
    const around = ancestorsOf(element);
    const beneath = stack.slice(depth + 1).filter((other) => !around.includes(other));
    if (beneath.some((other) => other.textContent.trim() !== '')) return true;
    const outside = sights.find(
      ({ node, control }) =>
        !control.obstacle && !CONTAINERS.has(control.role) && !holds(element, node),
    );
    if (!outside) return isTinted(element);
    const hit = hitAt(outside);
    return hit !== undefined && holds(element, hit);
  });
}

const isTinted = (element: Element): boolean =>
  /^rgba\(.*, 0\.\d+\)$/.test(getComputedStyle(element).backgroundColor);

function hitAt({ control }: Sight): Element | undefined {
  const { x, y } = centreOf(control.box);
  return control.obstacle ? undefined : elementAt(x, y);
}

function isOnTop(sight: Sight): boolean {
  const hit = hitAt(sight);
  if (!hit) return false;
  const face = sight.face instanceof Text ? sight.face.parentElement! : sight.face;
  return holds(face, hit) || holds(sight.node, hit);
}
