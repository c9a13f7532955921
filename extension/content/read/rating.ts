import type { Control } from '#vocabulary';
import { ancestorsOf } from '../dom/flat-tree.ts';

const STAR = /^(star\s*)+$/i;

/** Tells the like stars of a rating apart, as "1 star", "2 stars" and so on. */
export function readStar(element: Element, control: Control): void {
  const isStar = control.name
    ? STAR.test(control.name)
    : control.hints?.some((hint) => /\bstar\b/.test(hint));
  if (!isStar || !/radio|clickable|button/.test(control.role)) return;
  const item = [element, ...ancestorsOf(element, 1)].find(
    (up) => up.parentElement!.childElementCount > 1,
  );
  const row = [...(item?.parentElement?.children ?? [])];
  const alike = row.every((each) => each.localName === item?.localName && !each.textContent.trim());
  if (!alike || row.length < 3 || row.length > 10) return;

  const rank = row.indexOf(item!) + 1;
  control.name = `${rank} ${rank === 1 ? 'star' : 'stars'}`;
  control.hints = undefined;
  // Every lit star may claim to be checked; only the last one is the rating.
  const lit = '[aria-checked=true]';
  if (row[rank]?.matches(`${lit},:has(${lit})`)) control.checked = false;
}
