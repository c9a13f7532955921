import type { Role } from '#vocabulary';
import { overlaps } from '../../geometry.ts';
import { boxOf } from '../dom/box.ts';
import { pressedRole } from './clickable.ts';
import { claimTitle, isCard } from './container.ts';
import { CONTAINERS } from './role.ts';
import { scrolls } from './scroll.ts';
import type { Setting, Spot, Survey } from './sight.ts';

export interface Kind {
  role: Role;
  /** The heading that names a container. */
  title?: Element;
  scrolls?: boolean;
  floats?: boolean;
}

/** What an element is to a person, by what it declares or else by how it looks and behaves. */
export function classify(
  survey: Survey,
  spot: Spot,
  declared: Role | undefined,
  setting: Setting,
): Kind | undefined {
  const { element, style } = spot;
  if (style.visibility !== 'visible' && !setting.veil) return undefined;
  const role = refine(survey, spot, declared, setting);
  const isPane = scrolls(spot);
  if (role && !CONTAINERS.has(role)) return { role, scrolls: isPane };
  if (!role && (setting.owner || !(element.firstElementChild || element.shadowRoot || isPane))) {
    return isPane ? { role: 'group', scrolls: true } : undefined;
  }

  const floats = isFloating(spot);
  const mayBeCard =
    (!role || element.localName === 'article') && !setting.inRow && !floats && spot.box[3] > 0;
  if (role === 'row' || (mayBeCard && isCard(spot))) return { role: 'row', scrolls: isPane };
  const titled = !role || role === 'group' || role === 'dialog' || role === 'table';
  const title = titled ? claimTitle(survey, spot, role !== undefined || floats) : undefined;
  if (!role && !title && !isPane && !floats) return undefined;
  return { role: role ?? 'group', title, scrolls: isPane, floats };
}

function refine(
  { page }: Survey,
  spot: Spot,
  declared: Role | undefined,
  setting: Setting,
): Role | undefined {
  const { element, box } = spot;
  // In ARIA 1.1 the role is on a wrapper, and the input inside is the control.
  if (declared === 'combobox' && !element.matches('input,select') && inputOf(element))
    return undefined;
  if (declared === 'textbox' && element.localName === 'input') {
    const wrapper = element.parentElement?.closest('[role=combobox]');
    if (wrapper && inputOf(wrapper) === element) return 'combobox';
  }
  const isPlain = !declared || declared === 'heading' || element.matches('li:not([role])');
  const pressed =
    isPlain && element !== document.body ? pressedRole(page, spot, setting) : undefined;
  if (pressed || declared) return pressed ?? declared;
  const isPicture = element.matches('img[alt]:not([alt=""]),[role=img][aria-label],canvas');
  return isPicture && !setting.owner && box[2] > 1 ? 'image' : undefined;
}

/** Out of the flow and lifted off the page, as pop-ups are. */
function isFloating({ style, box }: Spot): boolean {
  const { position } = style;
  if ((position !== 'absolute' && position !== 'fixed') || box[2] < 40 || box[3] < 24) return false;
  return style.boxShadow !== 'none' || Number(style.zIndex) > 9;
}

/** Not the search box of a list that drops from the wrapper. */
function inputOf(wrapper: Element): Element | undefined {
  const input = wrapper.querySelector(
    'input:is([type=text],[type=search],:not([type])):not([aria-hidden=true])',
  );
  return input?.checkVisibility() && overlaps(boxOf(input), boxOf(wrapper)) ? input : undefined;
}
