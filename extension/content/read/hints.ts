import type { Role } from '#vocabulary';
import { ancestorsOf, descendantsOf, referredBy, rootOf } from '../dom/flat-tree.ts';
import { HEADING } from '../dom/selectors.ts';
import { hasWords, isLigature, textOf, tidy } from '../dom/text.ts';
import type { Naming } from './name.ts';
import { CONTAINERS, FIELDS, TOGGLES } from './role.ts';

const MOST_HINTS = 6;
const CAPTION = /^(title|placeholder|aria-placeholder|data-(.*-)?(title|tooltip|tip|placeholder))$/;
const ICON_NAME = /(^|-)icon(-name)?$|^(data-(testid|lucide|feather)|src)$/;
const LANDMARKS = new Map([
  ['aside', 'sidebar'],
  ['complementary', 'sidebar'],
  ['nav', 'navigation'],
  ['navigation', 'navigation'],
  ['toolbar', 'toolbar'],
  ['banner', 'header'],
  ['contentinfo', 'footer'],
  ['form', 'form'],
]);

/** Parts of names that say how an icon is drawn, not what it shows. */
const FILLER = new Set(
  (
    'icon icons ico svg png img image btn button root solid regular outline outlined filled round ' +
    'rounded sharp light dark small medium large size font text color primary secondary default ' +
    'inherit base wrapper inner content flex inline block center items justify only css material ' +
    'symbols component label start end input checkbox radio switch original hidden theme notranslate clickable'
  ).split(' '),
);

export function hintsOf(element: Element, role: Role, naming: Naming): string[] | undefined {
  const { name, overridden = '' } = naming;
  const label = !name && element.closest('label');
  const hints = [overridden, ...captionsOf(element), ...(label ? captionsOf(label) : [])];
  if (role === 'group') hints.push(LANDMARKS.get(element.role ?? element.localName) ?? '');
  if (FIELDS.has(role)) {
    // An empty editor shows its placeholder on its first paragraph.
    if (element.firstElementChild) hints.push(...captionsOf(element.firstElementChild));
  } else if (!CONTAINERS.has(role) && !/cell|columnheader|heading/.test(role)) {
    const worded = hasWords(element.textContent) && hasWords(textOf(element));
    if (!worded && !(TOGGLES.has(role) && name)) hints.push(...iconHints(element, !hasWords(name)));
    const heading = worded && element.childElementCount > 0 && element.querySelector(HEADING);
    if (heading) hints.push(textOf(heading));
  }
  const distinct = [...new Set(hints.map(tidy))].filter(
    (hint) => hint && hint !== name && hint !== 'true',
  );
  return distinct.length > 0 ? distinct.slice(0, MOST_HINTS) : undefined;
}

const valuesOf = (element: Element, names: RegExp): string[] =>
  element
    .getAttributeNames()
    .filter((name) => names.test(name))
    .map((name) => element.getAttribute(name)!);

const captionsOf = (element: Element): string[] => valuesOf(element, CAPTION);

/** What a control that shows no words might be called. */
function iconHints(control: Element, nameless: boolean): string[] {
  const parts = [control, ...(descendantsOf(control, 12) ?? [])];
  if (hasWords(textOf(control))) return [];
  const { host } = rootOf(control) as Partial<ShadowRoot>;
  // A library begins all its class names alike.
  const neighbours = [...ancestorsOf(control, 3), ...parts].flatMap((part) => [...part.classList]);
  const describe = (name: string): string => wordParts(name, neighbours);
  const drawn = parts.flatMap((part) => [
    ...captionsOf(part),
    ...(part.localName === 'svg' ? [part.querySelector('title')?.textContent ?? ''] : []),
    ...(isLigature(part.textContent, part) ? [part.textContent.replaceAll('_', ' ')] : []),
    ...['::before', '::after'].map((pseudo) => glyphOf(part, pseudo)),
  ]);
  const icons = parts.flatMap((part) => [part, ...part.querySelectorAll(':scope > use')]);
  const named = icons.flatMap((part) => [
    ...valuesOf(part, part.localName === 'use' ? /href$/ : ICON_NAME).map(lastSegment),
    ...(part.localName.includes('-') ? [part.getAttribute('name') ?? ''] : []),
    ...[...part.classList].filter((name) => isIconClass(part, name, control)),
  ]);
  const tooltips = referredBy(control, 'aria-describedby').map((tip) => textOf(tip));
  const found = [...drawn, ...tooltips, ...named.map(describe)].filter(Boolean);
  if (!nameless || found.some(hasWords)) return found;
  const lastResort = [...control.classList, control.id, ...(parts[1]?.classList ?? [])];
  return [...found, ...(host ? captionsOf(host) : []), ...lastResort.map(describe)];
}

const isIconClass = (part: Element, name: string, control: Element): boolean =>
  /icon/i.test(name) ||
  part.matches('i,svg') ||
  (part !== control && !part.firstChild && /icon/i.test(part.getAttribute('class')!));

function glyphOf(element: Element, pseudo: string): string {
  const glyph = /^"([^"]+)"/.exec(getComputedStyle(element, pseudo).content)?.[1] ?? '';
  return glyph.replaceAll('_', ' ');
}

const lastSegment = (address: string): string =>
  address.startsWith('data:')
    ? ''
    : (address.split(/[/#:]/).at(-1) ?? '').replace(/\.\w+(\?.*)?$/, '');

/** "DeleteOutlinedIcon" and "xy-icon-delete" both give "delete". Generated names give nothing. */
function wordParts(identifier: string, neighbours: string[]): string {
  if (/[:[]|^[a-z]{1,3}-[\d.]+$|\d[a-z]|[a-z]\d+[a-z]/i.test(identifier)) return '';
  const words = partsOf(identifier);
  const isPrefixed = neighbours.some(
    (other) => other !== identifier && partsOf(other)[0] === words[0],
  );
  if (neighbours.some((other) => other.startsWith(`${identifier}-`))) return '';
  // What comes before the word "icon" is the name of the icon set.
  const afterIcon = words.slice(0, -1).findLastIndex((word) => /icons?$/.test(word)) + 1;
  return words
    .slice(
      Math.max(
        afterIcon,
        isPrefixed && /[-_]/.test(identifier) ? partsOf(identifier.split(/[-_]/)[0]!).length : 0,
      ),
    )
    .filter((word) => !FILLER.has(word) && !word.endsWith('icon'))
    .filter((word) => word.length > 2 || word === 'x' || word === 'up' || word === 'ok')
    .join(' ');
}

const partsOf = (identifier: string): string[] =>
  (identifier.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((word) => word.toLowerCase());
