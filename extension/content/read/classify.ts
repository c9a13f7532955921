import type { Role } from '#vocabulary';
import { hangs } from '../dom/box.ts';
import { ancestorsOf, shadowOf } from '../dom/flat-tree.ts';
import { drawsSelect, holdsOwnList, inputOf, isCalledSelect } from './backing.ts';
import { pressedRole } from './clickable.ts';
import { claimTitle, isCard } from './container.ts';
import { knobIsOn } from './drawn-toggle.ts';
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
  const drops =
    setting.owner === 'combobox' && style.position === 'absolute' && element.childElementCount > 1;
  const floats = element.firstElementChild !== null && (drops || isFloating(spot));
  if (!role && (setting.owner || !(element.firstElementChild || shadowOf(element)))) {
    return isPane || (floats && setting.owner === 'combobox')
      ? { role: 'group', scrolls: isPane, floats }
      : undefined;
  }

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
  // Where a select has a text input, the input is the control.
  const isSelect = declared
    ? declared === 'combobox'
    : !setting.owner && (drawsSelect(element) || holdsOwnList(spot) || isCalledSelect(element));
  if (isSelect)
    return !element.matches('input,select') && inputOf(element) ? undefined : 'combobox';
  if (declared === 'textbox' && element.localName === 'input') {
    const { parentElement: parent } = element;
    const wrapper =
      parent?.closest('[role=combobox]') ??
      (parent && drawsSelect(parent) ? parent : ancestorsOf(element, 5).find(isCalledSelect));
    if (wrapper && inputOf(wrapper) === element) return 'combobox';
  }
  const isBare = declared === 'button' && element.ariaPressed === null;
  if (isBare && knobIsOn(spot) !== undefined) return 'switch';
  const isPlain = !declared || declared === 'heading' || element.matches('li:not([role])');
  const pressed =
    isPlain && element !== document.body ? pressedRole(page, spot, setting) : undefined;
  if (pressed || declared) return pressed ?? declared;
  const isPicture = element.matches('img[alt]:not([alt=""]),[role=img][aria-label],canvas');
  return isPicture && !setting.owner && box[2] > 1 ? 'image' : undefined;
}

/** Out of the flow and lifted off the page, as pop-ups are. */
function isFloating({ element, style, box }: Spot): boolean {
  if (box[2] < 40 || box[3] < 24) return false;
  const hasShadow = style.boxShadow !== 'none';
  if (/absolute|fixed/.test(style.position)) return hasShadow || Number(style.zIndex) > 9;
  return hasShadow && hangs(element);
}
