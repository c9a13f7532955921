import type { Control } from '#vocabulary';
import { onSameLine } from './geometry.ts';
import { isChoice, isField, isOperable, isPressable, isShown, isText } from './roles.ts';
import { remember, type Tree } from './tree.ts';
import { itemAfter } from './twisty.ts';

/** In pixels: how much further in than its parent a row of a tree is drawn. */
const INDENT = { least: 8, most: 50 };
const NEIGHBOURS = 3;

/** Gives the texts that say which record a control belongs to: its row's, or those on its line. */
export function recordReader(tree: Tree): (control: Control) => string[] {
  const isOffered = (control: Control): boolean => isPressable(control) || isChoice(control);
  const sameNames = Map.groupBy(tree.controls.filter(isOffered), ({ name }) => name);
  /** A button that every row has says nothing about any one of them. */
  const isAction = (control: Control): boolean =>
    isOffered(control) && (sameNames.get(control.name)?.length ?? 0) > 1;

  const textsIn = remember((row: Control): string[] => {
    const inside = tree.descendants(row);
    const own = inside.filter((each) => tree.rowOf(each) === row);
    const foreign = inside.filter((each) => each.role === 'row' || isAction(each));
    const texts = own.flatMap((each) => [each.name, isField(each) ? (each.value ?? '') : '']);
    return [...texts, row.name].map((text) =>
      foreign.reduce((rest, { name }) => (name ? rest.replace(name, ' ') : rest), text),
    );
  });

  return (control) => {
    const row = tree.rowOf(control);
    if (row) return textsIn(row);
    const holder = tree.ancestors(control).find(isOperable);
    if (holder && holder.role !== 'listbox') return [holder.name];
    return onLineWith(control, tree)
      .filter((each) => isText(each) || (!isAction(each) && isAction(control)))
      .filter(({ box }) => box[0] < control.box[0])
      .slice(-NEIGHBOURS)
      .map(({ name }) => name);
  };
}

export const onLineWith = (control: Control, { siblings }: Tree): Control[] =>
  siblings(control).filter((each) => each !== control && onSameLine(each.box, control.box));

/** A tree may be drawn as flat rows, with only their indentation to show what holds what. */
export function branchOver(control: Control, tree: Tree): Control | undefined {
  const entry = [control, ...tree.ancestors(control)].find(
    ({ role }) => role === 'treeitem' || role === 'row',
  );
  if (!entry) {
    const arrow = tree.controls.slice(0, tree.controls.indexOf(control)).findLast((each) => {
      const step = control.box[0] - (itemAfter(each, tree)?.box[0] ?? Infinity);
      return each.parent === control.parent && step > INDENT.least && step < INDENT.most;
    });
    return arrow && itemAfter(arrow, tree);
  }
  const indentOf = (each: Control): number =>
    (tree.descendants(each).find(({ name }) => name) ?? each).box[0];
  const isOpen = (each: Control): boolean =>
    [each, ...tree.descendants(each)].some(({ expanded }) => expanded);
  return tree.controls.slice(0, tree.controls.indexOf(entry)).findLast((each) => {
    if (each.role !== entry.role || !isShown(each) || !isOpen(each)) return false;
    const step = indentOf(entry) - indentOf(each);
    return step > INDENT.least && step < INDENT.most;
  });
}
