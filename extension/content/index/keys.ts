import { wordsOf } from '../../../actors/contract/words.ts';
import { isText } from '../dom/flat-tree.ts';
import { rememberPassword } from '../dom/secure.ts';
import { LAYER, OPERABLE } from '../dom/selectors.ts';

/** Only the start of a long text is indexed. */
const LONGEST_TEXT = 2000;
const CAPTIONS = ['aria-label', 'placeholder', 'title', 'alt', 'label', 'data-icon'];
const POINTERS = ['aria-controls', 'aria-owns', 'popovertarget', 'commandfor'];
const ICONS = new Set(['i', 'svg', 'use']);

/** A change to any other attribute leaves an element's keys as they were. */
export const KEYED_ATTRIBUTES = [
  ...CAPTIONS,
  ...POINTERS,
  'aria-labelledby',
  'contenteditable',
  'for',
  'href',
  'role',
];

export const KEY = {
  layer: '#layer',
  frame: '#frame',
  labelOf: (id: string): string => `#for ${id}`,
  namedBy: (id: string): string => `#named ${id}`,
  openerOf: (id: string): string => `#opens ${id}`,
};

/** The keys of an element, read without style or layout. Nothing if it is mere structure. */
export function keysOf(element: Element): string[] | undefined {
  const tag = element.localName;
  const keys: string[] = [];
  let text = '';
  for (let child = element.firstChild; child && tag !== 'textarea'; child = child.nextSibling) {
    if (isText(child)) text += ` ${child.data.slice(0, LONGEST_TEXT)}`;
  }

  for (const name of element.hasAttributes() ? element.getAttributeNames() : []) {
    const value = element.getAttribute(name)!;
    if (CAPTIONS.includes(name)) text += ` ${value}`;
    else if (name === 'for') keys.push(KEY.labelOf(value));
    else if (name === 'aria-labelledby') keys.push(...value.split(' ').map(KEY.namedBy));
    else if (POINTERS.includes(name)) keys.push(...value.split(' ').map(KEY.openerOf));
    else if (name === 'class' && ICONS.has(tag)) text += ` ${value}`;
    else if (name === 'value' && element.matches('[type=submit],[type=button]'))
      text += ` ${value}`;
    else if (value[0] === '#' && element.matches('[aria-expanded],[role=tab]')) {
      keys.push(KEY.openerOf(value.slice(1)));
    }
    if ((name === 'role' || name === 'popover') && element.matches(LAYER)) keys.push(KEY.layer);
  }
  if (tag === 'input') rememberPassword(element as HTMLInputElement);
  if (tag === 'dialog') keys.push(KEY.layer);
  if (tag === 'iframe' || tag === 'frame') keys.push(KEY.frame);

  if (/\S/.test(text)) return keys.concat(wordsOf(text));
  return keys.length > 0 || (!element.firstElementChild && element.matches(OPERABLE))
    ? keys
    : undefined;
}
