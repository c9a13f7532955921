import type { Control } from '#vocabulary';
import { gapBetween, onSameLine } from './geometry.ts';
import { isPressable } from './roles.ts';
import type { Tree } from './tree.ts';

/** In pixels: the most that a chip and its button measure, and their furthest from the caret. */
const CHIP = { width: 250, height: 40, button: 32, gap: 40 };

/** Whether a text field goes on from a line of chips, each with a button that takes it off. */
export const followsChips = (field: Control, { controls }: Tree): boolean =>
  field.role === 'textbox' &&
  controls.some((each) => leadsUpTo(each, field, CHIP.gap) && isCross(each));

export const leadsUpTo = ({ box }: Control, field: Control, gap: number): boolean =>
  box[0] < field.box[0] && onSameLine(box, field.box) && gapBetween(box, field.box)[0] < gap;

/** Whether it is the cross on a chip, which takes the chip off whatever it is called. */
export function isChipButton(control: Control, tree: Tree): boolean {
  const chip = tree.byId(control.parent);
  return (
    chip !== undefined &&
    chip.box[3] < CHIP.height &&
    chip.box[2] < CHIP.width &&
    (isCross(control) ||
      (isPressable(control) &&
        control.box[2] < CHIP.button &&
        control.name === chip.name &&
        chip.role === 'row' &&
        chip.box[2] > control.box[2] * 2))
  );
}

const isCross = ({ name, hints = [], box }: Control): boolean =>
  box[2] < CHIP.button && /\b(remove|delete|close)\b|[×✕]/i.test([name, ...hints].join(' '));

/** The words on a chip are a value, and nothing's label. */
export const isOnChip = (text: Control, tree: Tree): boolean => {
  const next = tree.controls[tree.controls.indexOf(text) + 1];
  return next !== undefined && isCross(next) && leadsUpTo(text, next, CHIP.button / 2);
};
