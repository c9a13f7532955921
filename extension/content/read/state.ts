import type { Control, Role } from '#vocabulary';
import { ancestorsOf, descendantsOf } from '../dom/flat-tree.ts';
import { TOGGLE } from '../dom/selectors.ts';
import { hasClassWord } from '../dom/text.ts';
import { levelOf } from './container.ts';
import { boxIsTicked, knobIsOn } from './drawn-toggle.ts';
import { TOGGLES } from './role.ts';
import type { Spot } from './sight.ts';

const LONGEST_URL = 500;
const SELECTED = /(^|[-_])(selected|current)$/;
const ACTIVE = /(^|[-_])(selected|current|active)$/;
const ON = /(?<!not|un)(^|[-_])(selected|current|active|checked|on)$/;
export const DISABLED = /(^|[-_])disabled$/;

const truth = (value: string | null): boolean | undefined =>
  value === null || value === 'undefined' ? undefined : value !== 'false';

/** The states of a control, apart from the value that a field holds. */
export function stateOf(spot: Spot, role: Role): Partial<Control> {
  const { element, style } = spot;
  const isDrawn =
    TOGGLES.has(role) && element.ariaChecked === null && element.localName !== 'input';
  const disabled =
    element.matches(':disabled') ||
    element.ariaDisabled === 'true' ||
    (role !== 'textbox' && role !== 'combobox' && style.cursor === 'not-allowed') ||
    hasClassWord(element, DISABLED);
  return {
    disabled: disabled || undefined,
    checked:
      (isDrawn ? (knobIsOn(spot) ?? boxIsTicked(spot)) : undefined) ?? checkedOf(element, role),
    expanded: expandedOf(element, role),
    selected: selectedOf(element, role),
    sort: role === 'columnheader' ? sortOf(element) : undefined,
    level: role === 'heading' ? levelOf(element) : undefined,
    url:
      element instanceof HTMLAnchorElement
        ? element.href.slice(0, LONGEST_URL) || undefined
        : undefined,
    submits: submits(element) || undefined,
    multiple: element.ariaMultiSelectable === 'true' || undefined,
  };
}

function checkedOf(element: Element, role: Role): Control['checked'] {
  if (element instanceof HTMLInputElement && TOGGLES.has(role)) {
    return element.indeterminate && element.type === 'checkbox' ? 'mixed' : element.checked;
  }
  const declared = element.ariaChecked ?? element.ariaPressed;
  if (declared !== null) return declared === 'mixed' ? declared : declared === 'true';
  if (!TOGGLES.has(role) && role !== 'option' && role !== 'menuitem') return undefined;
  const inner = descendantsOf(element, 20)?.find((part) => part.matches(TOGGLE));
  return inner ? checkedOf(inner, 'checkbox') : TOGGLES.has(role) ? isMarkedOn(element) : undefined;
}

const isMarkedOn = (element: Element): boolean =>
  [element, ...element.children].some(
    (part) => hasClassWord(part, ON) || part.matches('[checked],[active],[data-state=checked]'),
  );

function expandedOf(element: Element, role: Role): boolean | undefined {
  if (element.localName === 'summary') return element.parentElement?.hasAttribute('open');
  const { popoverTargetElement } = element as Partial<HTMLButtonElement>;
  if (popoverTargetElement) return popoverTargetElement.matches(':popover-open');
  if (element.ariaExpanded !== null) return truth(element.ariaExpanded);
  if (role === 'button' || role === 'clickable') {
    if (hasClassWord(element, /(^|[-_])expanded$/)) return true;
    return hasClassWord(element, /(^|[-_])collapsed$/) || dropsDown(element) ? false : undefined;
  }
  if (role !== 'combobox' || element instanceof HTMLSelectElement) return undefined;
  // In ARIA 1.1 the state is on a wrapper around the input.
  return ancestorsOf(element, 3).some((up) => up.ariaExpanded === 'true');
}

/** It shows the arrow of a menu button. */
export const dropsDown = (element: Element): boolean => /\S\s*[▾▼⌄]\s*$/.test(element.textContent);

function selectedOf(element: Element, role: Role): boolean | undefined {
  const declared = truth(element.ariaSelected) ?? truth(element.ariaCurrent);
  if (declared !== undefined) return declared;
  if (role === 'option') return element.ariaChecked === 'true' || hasClassWord(element, SELECTED);
  if (role === 'row' || role === 'cell') return hasClassWord(element, SELECTED) || undefined;
  if (role === 'tab') return isMarkedOn(element);
  const shows = role === 'clickable' || role === 'link' || role === 'button';
  return (shows && hasClassWord(element, ACTIVE)) || undefined;
}

function sortOf(header: Element): Control['sort'] {
  const sort = header.ariaSort ?? header.querySelector('[aria-sort]')?.ariaSort;
  if (sort === 'ascending' || sort === 'descending') return sort;
  if (hasClassWord(header, /(^|[-_])asc(ending)?$/)) return 'ascending';
  if (hasClassWord(header, /(^|[-_])desc(ending)?$/)) return 'descending';
  return sort ? 'none' : undefined;
}

function submits(element: Element): boolean {
  const { form, type } = element as Partial<HTMLButtonElement>;
  if (!form || type !== 'submit') return false;
  return element.matches(':default');
}
