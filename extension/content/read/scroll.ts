import type { Control } from '#vocabulary';
import type { Spot } from './sight.ts';

export function scrollOf(element: Element): NonNullable<Control['scroll']> {
  return {
    x: Math.round(element.scrollLeft),
    y: Math.round(element.scrollTop),
    maxX: element.scrollWidth - element.clientWidth,
    maxY: element.scrollHeight - element.clientHeight,
  };
}

export function scrolls({ element, style }: Spot): boolean {
  if (style.overflow === 'visible' || element instanceof HTMLInputElement) return false;
  // The body's overflow is the viewport's, unless the root has one of its own.
  const root = getComputedStyle(document.documentElement);
  if (element === document.body && root.overflow === 'visible') return false;
  const { maxX, maxY } = scrollOf(element);
  if (/auto|scroll/.test(style.overflowY) && maxY > 1) return true;
  if (/auto|scroll/.test(style.overflowX) && maxX > 1) return true;
  // A pane that draws its own scroll bar hides the browser's.
  return (
    style.overflowY === 'hidden' && element.clientHeight > 80 && maxY > element.clientHeight / 3
  );
}
