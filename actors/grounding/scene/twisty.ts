import type { Control } from '#vocabulary';
import { gapBetween, onSameLine } from './geometry.ts';
import { isPressable } from './roles.ts';
import type { Tree } from './tree.ts';

const ARROW = /\b(caret|chevron|arrow|triangle|expand|collapse|switcher|twisty)\b|^[▸▶►▾▼›]$/i;
/** In pixels. */
const LARGEST = 32;

/** The item that a bare arrow folds: the one that it stands just before. */
export function itemAfter(arrow: Control, { controls }: Tree): Control | undefined {
  const { name, hints = [], box } = arrow;
  if (box[2] > LARGEST || !isPressable(arrow) || /\p{L}/u.test(name)) return undefined;
  if (![name, ...hints].some((text) => ARROW.test(text))) return undefined;
  const item = controls[controls.indexOf(arrow) + 1];
  const isBeside = item && onSameLine(box, item.box) && gapBetween(box, item.box)[0] < LARGEST / 2;
  return isBeside && /\p{L}{2}/u.test(item.name) && item.role !== 'combobox' ? item : undefined;
}
