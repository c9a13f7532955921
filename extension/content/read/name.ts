import type { Role } from '#vocabulary';
import { ancestorsOf, descendantsOf, holds, referredBy, rootOf } from '../dom/flat-tree.ts';
import { EDITOR, FIELD, ROW } from '../dom/selectors.ts';
import { hasWords, textOf, tidy } from '../dom/text.ts';
import { KEY } from '../index/keys.ts';
import type { Page } from '../page.ts';
import { backingOf } from './backing.ts';
import { CONTAINERS, FIELDS, TOGGLES } from './role.ts';

const SUBTREE = '[role=group],[role=menu],[role=treeitem],[role=listbox],[role=tooltip],ul,ol';

export interface Naming {
  name: string;
  /** Visible text that the name overrides. */
  overridden?: string;
  /** The elements that supplied the name. */
  labels: Element[];
}

/** An element's `<label>`s. Its own `labels` property searches the whole page at each change. */
export function labelsOf({ index }: Page, element: Element): Element[] {
  const labels = element.id ? index.lookUp(KEY.labelOf(element.id), element) : [];
  const around = ancestorsOf(element, 5).find((up) => up.localName === 'label');
  const wraps = around && !labels.includes(around) && referredBy(around, 'for').length === 0;
  if (wraps) return [...labels, around];
  // A label may be drawn over its sunken input, with only a script to tie the two.
  const next = labels.length === 0 ? element.nextElementSibling : null;
  const covers = next?.matches('label:not([for])') && Number(getComputedStyle(element).zIndex) < 0;
  return covers ? [next!] : labels;
}

const labelText = (label: Element): string =>
  tidy(label.ariaLabel ?? '') ||
  textOf(label, (part) => part.matches(`${FIELD},[role=listbox]`) && !holds(part, label));

/** Follows the accessible name computation, over the flat tree and with a few more sources. */
export function nameOf(page: Page, element: Element, role: Role, face: Element): Naming {
  const isField = FIELDS.has(role);
  const labelled = isField || TOGGLES.has(role) || element.matches('input,button[id]');
  // An editor replaces a text area, and leaves the label pointing at that.
  const isEditor = element.matches(`iframe,${EDITOR}`) || (role === 'textbox' && face !== element);
  const replaced = isEditor ? backingOf(element, 'textarea', 7) : undefined;
  const inherited = replaced ? labelsOf(page, replaced) : [];
  if (inherited[0]) return { name: labelText(inherited[0]), labels: inherited };

  // Form libraries point a label at a group of radios too.
  const isPointedAt = CONTAINERS.has(role) && element.id !== '' && !element.closest('label');
  const labels = labelled || isPointedAt ? labelsOf(page, element) : [];
  const fromContent = isField || CONTAINERS.has(role) ? '' : contentOf(element);
  const fromLabels = tidy(labels.map(labelText).join(' '));
  const shown = fromLabels || fromContent;

  // A select often lists itself, or what it shows, among its labels: that is its value.
  const referred = referredBy(element, 'aria-labelledby').filter(
    (part) =>
      role !== 'combobox' ||
      part.localName === 'label' ||
      !(holds(face, part) || part.closest('[role=listbox]')),
  );
  const label = tidy(element.ariaLabel ?? '');
  const echoesValue = role === 'combobox' && label !== '' && label === textOf(element);
  const given = tidy(referred.map(labelText).join(' ')) || (echoesValue ? '' : label);
  if (given) return { name: given, overridden: shown, labels: [...labels, ...referred] };
  if (shown || !labelled) return { name: shown, overridden: fromContent, labels };
  const drawn = TOGGLES.has(role) && face !== element ? textOf(face) : '';
  return drawn ? { name: drawn, labels } : borrowed(page, element, face);
}

function contentOf(element: Element): string {
  if (element instanceof HTMLInputElement) {
    const { type, value, alt } = element;
    if (type === 'submit' || type === 'reset') return tidy(value || type);
    return tidy(type === 'button' ? value : alt);
  }
  if (element instanceof HTMLImageElement) return tidy(element.alt);
  const text = textOf(element, (part) => part.matches(SUBTREE));
  if (hasWords(text)) return text;
  const pictures = descendantsOf(element, 12) ?? [];
  const described = pictures.map((part) => part.ariaLabel ?? part.getAttribute('alt') ?? '');
  return tidy(described.filter((each) => !/^(icon|image)$/i.test(each)).join(' ')) || text;
}

/** A field with no name takes that of the component around it, or of the hidden field behind it. */
function borrowed(page: Page, element: Element, face: Element): Naming {
  const { host } = rootOf(element) as Partial<ShadowRoot>;
  const wrappers = ancestorsOf(element, 5).filter(
    (up) => holds(face, up) || up === face.parentElement,
  );
  const backing = backingOf(face, 'select,input', 2);
  const alone = (wrapper: Element): boolean =>
    descendantsOf(wrapper, 60)?.filter((part) => part.matches(FIELD) && part.ariaHidden !== 'true')
      .length === 1;

  for (const donor of [
    ...(host && alone(host) ? [host] : []),
    ...wrappers.filter(alone),
    ...(backing ? [backing] : []),
  ]) {
    const labels = [...referredBy(donor, 'aria-labelledby'), ...labelsOf(page, donor)].filter(
      (label) => !holds(face, label),
    );
    const name = labels[0]
      ? labelText(labels[0])
      : tidy(donor.ariaLabel ?? donor.getAttribute('label') ?? '');
    if (name) return { name, labels };
  }
  return { name: keyBefore(element), labels: [] };
}

/** In a record that reads "key: value", the key names the value's field. */
function keyBefore(field: Element): string {
  const record = ancestorsOf(field, 4).find((up) => up.matches(ROW));
  if (!record?.contains(field)) return '';
  const before = new Range();
  before.setStart(record, 0);
  before.setEndBefore(field);
  return /^([^:=]{1,60}?) ?[:=]$/.exec(tidy(String(before)))?.[1] ?? '';
}
