// What the page or app has said about itself is never guessed at from pixels.
import type { Box, Control } from '#vocabulary';
import { centreOf, isEmpty, overlap } from '../surface/boxes.ts';

const HOLDERS = /^(page|dialog|menu|table|list|listbox|row|group|image)$/;
/** A control this many times taller than a label is a canvas with a name, not that label's own. */
const ROOMY = 5;

const holds = ({ box }: Control, inner: Box): boolean =>
  !isEmpty(overlap(box, [...centreOf(inner), 1, 1]));

const isInView = ({ obstacle }: Control): boolean => !obstacle || obstacle === 'modal';

export const describes = (tree: Control[], box: Box): boolean =>
  tree.some((control) => {
    if (!isInView(control) || HOLDERS.test(control.role) || !holds(control, box)) return false;
    const isWritten = control.role === 'text' || control.secure || control.value;
    return isWritten || (control.name !== '' && control.box[3] < ROOMY * box[3]);
  });

export const isDisabled = (tree: Control[], box: Box): boolean =>
  tree.some((control) => control.disabled && isInView(control) && holds(control, box));

/** What lies around a dialog can be read, but a click there may only close the dialog. */
export function isBesideDialog(tree: Control[], box: Box): boolean {
  const dialog = tree.findLast(({ role, obstacle }) => role === 'dialog' && !obstacle);
  return dialog !== undefined && !holds(dialog, box);
}
