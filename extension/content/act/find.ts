import { elementOf } from '../dom/flat-tree.ts';
import { scrollTo } from './aim.ts';

type Finder = (text: string, matchCase: boolean, backwards: boolean, wrap: boolean) => boolean;

/** Selects the next occurrence of the text with the browser's own search. */
export function find(text: string): boolean {
  const found = (window as unknown as { find: Finder }).find(text, false, false, true);
  const start = getSelection()?.anchorNode;
  if (found && start) scrollTo(elementOf(start));
  return found;
}
