import { hasArea, overlaps } from '../../geometry.ts';
import { boxOf, isSpeck, viewportBox } from '../dom/box.ts';
import { ancestorsOf } from '../dom/flat-tree.ts';
import { ROW } from '../dom/selectors.ts';
import type { Page } from '../page.ts';
import { openerOf } from './opener.ts';
import type { Setting, Spot, Veil } from './sight.ts';

/** How an element is kept from view: it takes no room, or it does and cannot be seen. */
export type Hiding = 'removed' | 'invisible' | 'transparent';

export function hidingOf({ element, style, box }: Spot, setting: Setting): Hiding | undefined {
  const { display } = style;
  if (display === 'none') return 'removed';
  if (!setting.invisible && style.visibility !== 'visible') return 'invisible';
  // Nothing has a size inside what is hidden already.
  if (setting.veil && setting.veil.obstacle !== 'modal') return undefined;
  if (display === 'contents' || element === document.body) return undefined;
  if (isSpeck(box)) {
    const clips = style.overflow !== 'visible' && !isPortal(element);
    if (clips || style.contentVisibility === 'hidden') return 'removed';
  }
  const { position } = style;
  if (position === 'absolute' || position === 'fixed') {
    const clipped = /^rect\([01]px,? [01]px/.test(style.clip) || style.clipPath === 'inset(50%)';
    const parked = box[0] + box[2] + scrollX <= 0 || (position === 'fixed' && isOutside(box));
    if (clipped || (parked && hasArea(box) && !isAnimating(element))) return 'removed';
  }
  return style.opacity === '0' && !isAnimating(element) ? 'transparent' : undefined;
}

/** It takes no room, and all that it holds is placed from further out, where it cannot clip. */
function isPortal(holder: Element): boolean {
  const escapes = (part: Element): boolean =>
    /absolute|fixed/.test(getComputedStyle(part).position) &&
    !holder.contains((part as HTMLElement).offsetParent);
  const drawnIn = (parent: Element): Element[] =>
    [...parent.children].flatMap((child) =>
      !child.checkVisibility()
        ? []
        : escapes(child) || !isSpeck(boxOf(child))
          ? [child]
          : drawnIn(child),
    );
  const drawn = drawnIn(holder);
  return drawn.length > 0 && drawn.every(escapes);
}

const isOutside = (box: Spot['box']): boolean => !overlaps(box, viewportBox());

const isAnimating = (element: Element): boolean =>
  element.getAnimations().some(({ playState }) => playState === 'running');

/** What would show a hidden element, if anything is known to. */
export function veilOf(page: Page, { element }: Spot, hiding: Hiding): Veil | undefined {
  if (page.showsOnHover(element)) return { obstacle: 'hover' };
  const opener = openerOf(page, element);
  if (opener) return { obstacle: 'closed', opener };
  // The rule may be in a secret sheet, or be a script's. Buttons that keep their room in a row wait
  // for the pointer.
  const waits =
    hiding !== 'removed' &&
    (element.matches('button,a[href]') || element.querySelector('button,a[href]')) &&
    ancestorsOf(element, 4).some((up) => up.matches(ROW));
  return waits ? { obstacle: 'hover' } : undefined;
}
