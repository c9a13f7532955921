import type { Control } from '#vocabulary';
import { followsChips, isOnChip, leadsUpTo } from './chips.ts';
import { gapBetween, inSameColumn, leastBy, onSameLine, overlap } from './geometry.ts';
import { isChoice, isField, isPressable, isShown, isText, isUnfinished } from './roles.ts';
import { remember, type Tree } from './tree.ts';

const LONGEST_CAPTION = 80;
/** In pixels: a settings row may put its switch a long way from its words. */
const REACH = { beside: 900, farSide: 2400, trailing: 40, above: 48 };

/** Finds the text that a person would take for a control's label, from where it stands. */
export function captioner(tree: Tree): (control: Control) => Control | undefined {
  const inputs = tree.controls.filter((each) => (isField(each) || isChoice(each)) && isShown(each));
  const taken = new Set(inputs.map(({ name }) => name));
  const texts = tree.controls.filter(
    (each) =>
      (isText(each) || each.role === 'cell' || each.role === 'clickable') &&
      isShown(each) &&
      !isUnfinished(each) &&
      /\p{L}/u.test(each.name) &&
      each.name.length <= LONGEST_CAPTION &&
      !taken.has(each.name),
  );

  /** It may be a slider's handle, or come after its own chips or its minus button. */
  const isIndented = remember(
    (control: Control): boolean =>
      control.role === 'slider' ||
      followsChips(control, tree) ||
      tree.controls.some((each) => isPressable(each) && leadsUpTo(each, control, 16)),
  );

  function distance(text: Control, control: Control): number {
    const [across, down] = gapBetween(text.box, control.box);
    if (text.obstacle === 'modal' && control.obstacle !== 'modal') return Infinity;
    if (tree.rowOf(text) !== tree.rowOf(control) || tree.ancestors(control).includes(text))
      return Infinity;
    if (tree.ancestors(text).includes(control)) return Infinity;
    if (!isChoice(control) && onSameLine(text.box, control.box) && isOnChip(text, tree))
      return Infinity;
    if (onSameLine(text.box, control.box)) {
      if (text.box[0] > control.box[0] - 1) {
        // A floating label lies in its field, and so does an icon.
        if (across < 0)
          return isChoice(control) || text.box[2] < text.box[3] * 1.5 || /\bicon\b/i.test(text.name)
            ? Infinity
            : 0;
        return isChoice(control) && across < REACH.trailing ? across / 100 : Infinity;
      }
      const isInterrupted = inputs.some(
        ({ box }) =>
          onSameLine(box, control.box) &&
          box[0] > text.box[0] &&
          box[0] < control.box[0] &&
          !overlap(box, text.box),
      );
      const reach = control.name ? REACH.beside : REACH.farSide;
      return (across < reach || tree.rowOf(control)) && !isInterrupted
        ? 1 + Math.min(across, REACH.beside) / 10 + across / 1e4
        : Infinity;
    }
    const isAbove = text.box[1] < control.box[1] && down < REACH.above;

    const isOverTrack =
      text.box[0] < control.box[0] && across < REACH.beside && isAbove && isIndented(control);
    if (!isAbove || !(isOverTrack || inSameColumn(text.box, control.box))) return Infinity;
    return 10 + down * 2 + Math.max(across, 0) / 20;
  }

  return (control) =>
    inputs.includes(control) ? leastBy(texts, (text) => distance(text, control)) : undefined;
}
