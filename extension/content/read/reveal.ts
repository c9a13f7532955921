import type { Role } from '#vocabulary';
import { overlaps } from '../../geometry.ts';
import { viewportBox } from '../dom/box.ts';
import { descendantsOf } from '../dom/flat-tree.ts';
import type { Page } from '../page.ts';
import { type Hiding, hidingOf, veilOf } from './concealment.ts';
import { standIn } from './face.ts';
import { CONTAINERS, isTextInput, TOGGLES } from './role.ts';
import type { Setting, Spot } from './sight.ts';

export const NATIVE_FIELDS = new Set(['input', 'select', 'textarea']);

export interface Revealed {
  setting: Setting;
  /** What is drawn for the element. */
  face: Element;
}

/** How an element is seen, or would be. Nothing if it is hidden for good. */
export function reveal(
  page: Page,
  spot: Spot,
  role: Role | undefined,
  outer: Setting,
): Revealed | undefined {
  const { element, style, box } = spot;
  const hiding = hidingOf(spot, outer) ?? outer.backstage;
  const setting = positioned(spot, outer);

  if (role && NATIVE_FIELDS.has(element.localName)) {
    if (element.matches('[type=hidden]')) return undefined;
    const unseen = hiding ?? (!outer.veil && Math.min(box[2], box[3]) <= 3);
    const face = unseen ? standIn(page, spot, role, hiding) : element;
    if (face) return { setting, face };
    if (!hiding || (hiding === 'removed' && !page.showsOnHover(element))) return undefined;
  }
  if (!hiding) return { setting, face: element };
  // A switch or a select may be a clipped button, with a drawing in its place.
  const isProxy = TOGGLES.has(role) || (role === 'button' && element.hasAttribute('aria-haspopup'));
  const clipped = hiding === 'removed' && style.display !== 'none' && !element.textContent.trim();
  const drawing = role && isProxy && clipped ? standIn(page, spot, role, hiding) : undefined;
  if (drawing) return { setting, face: drawing };
  if (outer.backstage) return leadsToText(spot) ? { setting, face: element } : undefined;
  if (hidesOnlyInput(spot, hiding))
    return { setting: { ...setting, backstage: 'removed' }, face: element };

  const closedAlready = outer.veil?.obstacle === 'closed' && CONTAINERS.has(role);
  const veil = veilOf(page, spot, hiding) ?? (closedAlready ? outer.veil : undefined);
  if (veil) {
    const nested = veil.obstacle === 'hover' && outer.veil ? outer.veil : veil;
    return { setting: { ...setting, veil: nested }, face: element };
  }
  // Many pages fade things in as they are scrolled to.
  const awaitsScroll =
    hiding === 'transparent' && style.position === 'static' && !overlaps(box, setting.clip);
  // What is inside an invisible element may be visible again.
  const mayShowParts = hiding === 'invisible' && element.childElementCount > 0;
  return awaitsScroll || mayShowParts ? { setting, face: element } : undefined;
}

function positioned({ element, style: { position } }: Spot, outer: Setting): Setting {
  // What a button shows may be inert, so that the button gets the press.
  const shut = element.hasAttribute('inert') && !outer.veil && !element.closest('button');
  const setting: Setting = shut ? { ...outer, veil: { obstacle: 'modal' } } : outer;
  if (position === 'fixed') return { ...setting, clip: viewportBox() };
  return position === 'absolute' ? { ...setting, clip: outer.positionedClip } : setting;
}

/** A wrapper that keeps the real input of a drawn control out of sight, and still focusable. */
function hidesOnlyInput(spot: Spot, hiding: Hiding): boolean {
  const { element, style } = spot;
  if (hiding === 'invisible' || style.display === 'none' || element.textContent.trim())
    return false;
  const wraps =
    element.childElementCount <= 2 && element.querySelector(':scope > input, :scope > textarea');
  return Boolean(wraps) || (hiding === 'transparent' && leadsToText(spot));
}

const leadsToText = ({ element, style }: Spot): boolean =>
  style.cursor === 'text' && (descendantsOf(element, 15)?.some(isTextInput) ?? false);
