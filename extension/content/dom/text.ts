import { LONGEST_NAME } from '../../../actors/contract/limits.ts';
import { childrenOf, isElement, isText } from './flat-tree.ts';
import { UNDRAWN } from './selectors.ts';

/** Their content is a value, not a caption. */
const VALUES = new Set(['select', 'textarea', 'iframe']);

export const tidy = (text: string): string =>
  text
    .replace(/[\u200b\ufeff\p{Co}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, LONGEST_NAME)
    .toWellFormed();

export const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

export const isBlank = (node: Text): boolean => !/[^\s\u200b\ufeff]/.test(node.data);

/** A word that an icon font draws as a picture. */
export const isLigature = (text: string, element: Element): boolean =>
  /^\s*[a-z][a-z\d_]+\s*$/.test(text) && /icon|symbol/i.test(getComputedStyle(element).fontFamily);

/** The text that an element shows or would show, even while it is hidden itself. */
export function textOf(root: Element, leaveOut?: (element: Element) => boolean): string {
  let text = '';
  let rootShows: boolean | undefined;

  function gather(element: Element): void {
    for (const child of childrenOf(element, LONGEST_NAME * 2)) {
      if (text.length > LONGEST_NAME * 4) return;
      if (isText(child) && !isLigature(child.data, element))
        text += child.data.replace(/\s+/g, ' ');
      if (!isElement(child) || UNDRAWN.has(child.localName)) continue;
      const { display, visibility } = getComputedStyle(child);
      if (display === 'none') continue;
      if (visibility !== 'visible') {
        rootShows ??= getComputedStyle(root).visibility === 'visible';
        if (rootShows) continue;
      }
      const flows = (display === 'inline' || display === 'contents') && child.localName !== 'br';
      if (!flows) text += ' ';
      if (!VALUES.has(child.localName) && !leaveOut?.(child)) gather(child);
      if (!flows) text += ' ';
    }
  }

  gather(root);
  return tidy(text);
}

/** The first text node that is drawn, if it comes within a few elements. */
export function firstText(root: Element, budget = { steps: 24 }): Text | undefined {
  for (const child of childrenOf(root, budget.steps * 2 + 2)) {
    if (isText(child) && !isBlank(child) && !isLigature(child.data, root)) return child;
    if (!isElement(child) || UNDRAWN.has(child.localName) || child.hasAttribute('hidden')) continue;
    if (budget.steps-- <= 0) return undefined;
    const found = firstText(child, budget);
    if (found) return found;
  }
  return undefined;
}

export const hasOwnText = (element: Element): boolean =>
  childrenOf(element, LONGEST_NAME).some((child) => isText(child) && !isBlank(child));

/** Whether a class name has one of these words as a part, as in `is-disabled`. */
export const hasClassWord = (element: Element, words: RegExp): boolean =>
  (element.getAttribute('class') ?? '')
    .split(/\s+/)
    // A variant such as `disabled:opacity-50` is there in every state.
    .some((name) => !/[:[]|\b(not?|un|non)[-_]/.test(name) && words.test(name));
