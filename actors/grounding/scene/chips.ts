import type { Control } from '#vocabulary';
import { gapBetween, onSameLine } from './geometry.ts';
import type { Tree } from './tree.ts';

/** In pixels: the widest that a chip's button is, and the furthest it stands from the caret. */
const CHIP = { button: 32, gap: 40 };

/** Whether a text field goes on from a line of chips, each with a button that takes it off. */
export const followsChips = (field: Control, { controls }: Tree): boolean =>
  field.role === 'textbox' &&
  controls.some(
    ({ name, hints = [], box }) =>
      box[2] < CHIP.button &&
      box[0] < field.box[0] &&
      onSameLine(box, field.box) &&
      gapBetween(box, field.box)[0] < CHIP.gap &&
      /\b(remove|delete|close)\b|[×✕]/i.test([name, ...hints].join(' ')),
  );
